// Follows every path through one function, stepping over its calls.
import { RAM_END, RAM_START, Z } from '../../../../common/atmega32u2';
import type { Code } from './code';
import { successorsOf, type Instruction } from './instructions';
import type { Value } from './values';
import {
  after,
  AT_FUNCTION_START,
  merge,
  pairValue,
  STACK_POINTER,
  valueIn,
  type Registers,
} from './registers';

/** An instruction, with what is known as it begins. */
export interface Step {
  instruction: Instruction;
  registers: Registers;
  /** The bytes that the function has on the stack. Null if that cannot be told. */
  depth: number | null;
}

/** What a call does, as its caller sees it. */
interface CallEffect {
  mayReturn: boolean;
  /** Compilers know which registers libgcc's helpers leave alone, and keep constants in them. */
  untouched: Set<number>;
}

/** A value of its own in each register, to show which of them an instruction writes. */
const MARKED = AT_FUNCTION_START.map((_, offset): Value => ({
  kind: 'member',
  offset: -1 - offset,
}));

export class Paths {
  private readonly effects = new Map<number, CallEffect>();

  constructor(private readonly code: Code) {}

  /** A path ends where its depth is lost or has fallen below 0. */
  stepsFrom(entry: number, atEntry: Registers): Step[] {
    const steps = new Map<string, Step>();
    const waiting: [step: Step, cameBy: number | null][] = [];
    // Functions jump to libgcc's shared prologue and epilogue with their own frame sizes. So what
    // follows a jump is kept apart from other ways there, as far as the next branch or call.
    const arrive = (at: number, registers: Registers, cameBy: number | null): void => {
      const instruction = this.code.all.get(at);
      const depth = depthOf(registers);
      const key = `${at} ${depth} ${cameBy}`;
      const known = steps.get(key);
      const merged = known ? merge(known.registers, registers) : registers;
      if (!instruction || merged === known?.registers) return;
      const step = { instruction, registers: merged, depth };
      steps.set(key, step);
      if (depth !== null && depth >= 0) waiting.push([step, cameBy]);
    };

    arrive(entry, atEntry, null);
    for (let next = waiting.pop(); next; next = waiting.pop()) {
      const [{ instruction, registers }, cameBy] = next;
      const { at, operation, target } = instruction;
      const isStraight = target === null && operation !== 'ijmp';
      const jump = operation === 'jmp' ? at : isStraight ? cameBy : null;
      const knownTarget = operation === 'ijmp' ? pairValue(registers, Z) : null;
      const onward = knownTarget === null ? this.successors(instruction) : [knownTarget];
      const changed = this.after(instruction, registers);
      for (const to of onward) arrive(to, changed, jump);
    }
    return [...steps.values()];
  }

  /** What follows a call that never returns is often the next function. */
  successors(instruction: Instruction): number[] {
    const { at, operation, target } = instruction;
    if (operation === 'call' && !this.effectOf(target ?? 0).mayReturn) return [];
    return this.code.switches.get(at) ?? successorsOf(instruction);
  }

  private after(instruction: Instruction, before: Registers): Registers {
    const registers = after(instruction, before);
    if (instruction.operation !== 'call') return registers;
    const { untouched } = this.effectOf(instruction.target ?? 0);
    return registers.map((value, n) => (untouched.has(n) ? valueIn(before, n) : value));
  }

  private effectOf(entry: number): CallEffect {
    const known = this.effects.get(entry);
    if (known) return known;
    // A recursive call finds this.
    this.effects.set(entry, { mayReturn: true, untouched: new Set() });

    const effect = { mayReturn: false, untouched: new Set(MARKED.keys()) };
    const addresses = new Set([entry]);
    // A Set's iterator also visits what is added on the way.
    for (const at of addresses) {
      const instruction = this.code.all.get(at);
      if (!instruction) continue;
      const { operation } = instruction;
      effect.mayReturn ||= operation === 'ret' || operation === 'ijmp';
      if (operation === 'ijmp') effect.untouched.clear();
      this.after(instruction, MARKED).forEach((value, register) => {
        if (value !== MARKED[register]) effect.untouched.delete(register);
      });
      for (const to of this.successors(instruction)) addresses.add(to);
    }
    this.effects.set(entry, effect);
    return effect;
  }
}

function depthOf(registers: Registers): number | null {
  const pointer = valueIn(registers, STACK_POINTER);
  // A loop that pushes would otherwise be followed for ever.
  const limit = 4 * (RAM_END - RAM_START);
  return pointer.kind === 'stack' && pointer.depth < limit ? pointer.depth : null;
}
