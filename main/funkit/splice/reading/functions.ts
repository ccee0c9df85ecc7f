// Walks each function once for each set of constant arguments that it is called with, to find how
// much stack it takes, what it calls through pointers, and what it writes where.
import { SPL, Z } from '../../../../common/atmega32u2';
import type { Code } from './code';
import { operandOf, type Instruction, type Operation } from './instructions';
import { Paths, type Step } from './paths';
import {
  addressOf,
  AT_FUNCTION_START,
  pairValue,
  RETURN_ADDRESS_BYTES,
  valueIn,
  valueWritten,
  type Registers,
} from './registers';
import { byteIn, type Value } from './values';

export interface Write {
  at: number;
  address: number;
  value: Value;
}

/** Why the RAM that a program needs cannot be worked out. */
export interface Unbounded {
  /** 'unexplained' is for a stack that went deeper on the emulator than the code accounts for. */
  cause: 'heap' | 'variable-array' | 'recursion' | 'stack-pointer' | 'unexplained';
  /** The instruction, and then the calls that lead to it, innermost first. */
  trail: number[];
}

/** A call through a pointer whose value is not known. */
export interface PointerCall {
  at: number;
  /** Where the pointer came from. */
  pointer: Value;
  /** The bytes of stack in use, short of the return address. */
  depth: number;
}

/** A function, with all that it calls directly. */
export interface FunctionSummary {
  /** In bytes, with its return address. */
  deepest: number;
  /** The deepest call for each source of pointers. */
  pointerCalls: Map<string, PointerCall>;
  unbounded: Unbounded | null;
  /** It pops more than it has pushed, so its entry is really the middle of another function. */
  isFragment: boolean;
}

const ARGUMENT_REGISTERS = Array.from({ length: 18 }, (_, index) => 8 + index);
/** Past this many sets of arguments, a function is walked once more with none of them known. */
const MAX_WALKS_EACH = 16;

/** How avr-libc's malloc and realloc find the top of the heap: the stack pointer less a margin. */
const HEAP_LIMIT: Operation[] = ['in', 'in', 'lds', 'lds', 'subtract'];

function readsStackPointer(instruction: Instruction): boolean {
  const operand = operandOf(instruction);
  return operand?.pointer === null && operand.offset === SPL && !operand.writes;
}

function findsHeapLimit({ all }: Code, first: Instruction): boolean {
  let at = first.at;
  return HEAP_LIMIT.every((operation) => {
    const instruction = all.get(at);
    at = instruction?.next ?? at;
    return instruction?.operation === operation;
  });
}

/** Whether it is known which variable, table or member the pointer was read from. */
export const hasKnownSource = ({ pointer: { kind } }: PointerCall): boolean =>
  kind === 'loaded' || kind === 'element' || kind === 'member';

/** Calls count as one if their pointers have the same source. */
function addPointerCall({ pointerCalls }: FunctionSummary, call: PointerCall): void {
  const { pointer, at, depth } = call;
  const key = JSON.stringify(hasKnownSource(call) ? pointer : at);
  if (depth > (pointerCalls.get(key)?.depth ?? -Infinity)) pointerCalls.set(key, call);
}

export class FunctionWalker {
  /** Every write to a known address, in all that has been walked. */
  readonly writes: Write[] = [];
  /** For each instruction that has been walked, the most that its function had on the stack. */
  readonly depths = new Map<number, number>();
  readonly paths: Paths;
  private readonly summaries = new Map<number, Map<string, FunctionSummary>>();
  private readonly underWay = new Set<number>();

  constructor(private readonly code: Code) {
    this.paths = new Paths(code);
  }

  summarize(entry: number, caller: Registers = AT_FUNCTION_START): FunctionSummary {
    const known = this.summaries.get(entry) ?? new Map<string, FunctionSummary>();
    this.summaries.set(entry, known);
    const bytes = ARGUMENT_REGISTERS.map((register) => byteIn(valueIn(caller, register)));
    const earlier = known.get(bytes.join());
    if (earlier) return earlier;
    if (known.size >= MAX_WALKS_EACH && caller !== AT_FUNCTION_START) return this.summarize(entry);

    const registers = AT_FUNCTION_START.map((value, register) =>
      typeof bytes[ARGUMENT_REGISTERS.indexOf(register)] === 'number'
        ? valueIn(caller, register)
        : value,
    );
    this.underWay.add(entry);
    const summary = this.walk(entry, registers);
    this.underWay.delete(entry);
    known.set(bytes.join(), summary);
    return summary;
  }

  private walk(entry: number, atEntry: Registers): FunctionSummary {
    const steps = this.paths.stepsFrom(entry, atEntry);
    const stackReads = steps.map(({ instruction }) => instruction).filter(readsStackPointer);
    const lost = steps.find(({ depth }) => depth === null)?.instruction;
    const heap = stackReads.find((instruction) => findsHeapLimit(this.code, instruction));
    const summary: FunctionSummary = {
      deepest: 0,
      pointerCalls: new Map(),
      unbounded: heap ? { cause: 'heap', trail: [heap.at] } : null,
      isFragment: steps.some(({ depth }) => (depth === null ? stackReads.length === 0 : depth < 0)),
    };
    if (lost) {
      const cause = stackReads.length > 0 ? 'variable-array' : 'stack-pointer';
      summary.unbounded = { cause, trail: [lost.at - 1] };
    }
    for (const step of steps) this.addStep(summary, step);
    return summary;
  }

  private addStep(summary: FunctionSummary, { instruction, registers, depth }: Step): void {
    if (depth === null) return;
    const { at, operation, target } = instruction;
    const used = RETURN_ADDRESS_BYTES + depth;
    summary.deepest = Math.max(summary.deepest, used);
    this.depths.set(at, Math.max(depth, this.depths.get(at) ?? 0));

    const operand = operandOf(instruction);
    const address = operand?.writes ? addressOf(operand, registers) : null;
    if (address !== null) {
      this.writes.push({ at, address, value: valueWritten(instruction, address, registers) });
    }

    const isIndirect = operation === 'icall' || operation === 'ijmp';
    const callee = isIndirect ? pairValue(registers, Z) : target;
    if (isIndirect && callee === null) {
      // A function that is jumped to takes over this one's return address.
      const before = operation === 'ijmp' ? depth : used;
      addPointerCall(summary, { at, pointer: valueIn(registers, Z), depth: before });
    } else if (callee !== null && (operation === 'call' || operation === 'icall')) {
      this.addCall(summary, at, used, callee, registers);
    }
  }

  private addCall(
    summary: FunctionSummary,
    at: number,
    used: number,
    entry: number,
    registers: Registers,
  ): void {
    if (this.underWay.has(entry)) {
      summary.unbounded ??= { cause: 'recursion', trail: [at] };
      return;
    }
    const { deepest, pointerCalls, unbounded } = this.summarize(entry, registers);
    summary.deepest = Math.max(summary.deepest, used + deepest);
    summary.unbounded ??= unbounded && { ...unbounded, trail: [...unbounded.trail, at] };
    for (const call of pointerCalls.values()) {
      addPointerCall(summary, { ...call, depth: used + call.depth });
    }
  }
}
