// Which functions a call through a pointer may lead to, and whether one may so call itself.
import { RAM_START } from '../../../../common/atmega32u2';
import type { Code } from './code';
import {
  hasKnownSource,
  type FunctionSummary,
  type FunctionWalker,
  type PointerCall,
  type Write,
} from './functions';
import type { Layout } from './layout';
import { byteIn } from './values';

/** A function whose address appears as a number in the program. */
export interface PointerTarget extends FunctionSummary {
  entry: number;
  /** If so, the number may well be something else that happens to equal its address. */
  isCalledDirectly: boolean;
}

/** The sizes of struct that a table of function pointers is looked for in. */
const TABLE_STRIDES = [2, 3, 4, 5, 6, 7, 8, 10, 12];

/** The walker must have walked `main` and the interrupt handlers. */
export function findPointerTargets(code: Code, walker: FunctionWalker): PointerTarget[] {
  const withinFunctions = new Set(
    [...code.all.values()]
      .filter(({ at, operation }) => operation !== 'jmp' || code.switches.has(at))
      .flatMap((instruction) => walker.paths.successors(instruction)),
  );
  const { stored, loaded } = code.pointers;
  return [...new Set([...stored, ...loaded])]
    .sort((a, b) => a - b)
    .flatMap((entry) => {
      const depth = walker.depths.get(entry);
      if (withinFunctions.has(entry) || depth) return [];
      const summary = walker.summarize(entry);
      return summary.isFragment ? [] : { ...summary, entry, isCalledDirectly: depth === 0 };
    });
}

/** The targets whose addresses the start-up code, or any other, is seen to put at `address`. */
type TargetsAt = (address: number) => PointerTarget[];

function storedTargets(targets: PointerTarget[], layout: Layout, writes: Write[]): TargetsAt {
  const holds = (address: number, byte: number): boolean =>
    layout.initialData[address - RAM_START] === byte ||
    writes.some((write) => write.address === address && byteIn(write.value) === byte);
  return (address) =>
    targets.filter(({ entry }) => holds(address, entry & 0xff) && holds(address + 1, entry >> 8));
}

function targetsInTable(start: number, targetsAt: TargetsAt): PointerTarget[] {
  const stride = TABLE_STRIDES.find((bytes) => targetsAt(start + bytes).length > 0) ?? 2;
  const found = targetsAt(start);
  for (let address = start + stride; targetsAt(address).length > 0; address += stride) {
    found.push(...targetsAt(address));
  }
  return found;
}

/**
 * A call through a pointer that may lead back to the function that makes it.
 *
 * Machine code does not say what a struct's member holds. A scheduler calls tasks through one
 * member, and a task plays a tune through another, so to assume the worst would refuse every such
 * program. A function is therefore taken to be called through a pointer that it uses itself only if
 * it is seen to be stored there, or no other pointer could account for its address.
 */
export function findPointerRecursion(
  code: Code,
  layout: Layout,
  writes: Write[],
  targets: PointerTarget[],
  sources: string[],
): PointerCall | undefined {
  const targetsAt = storedTargets(targets, layout, writes);
  const calleesOf = (call: PointerCall): PointerTarget[] => {
    const { pointer } = call;
    const stored = [
      ...(pointer.kind === 'loaded' ? targetsAt(pointer.address) : []),
      ...(pointer.kind === 'element' ? targetsInTable(pointer.address, targetsAt) : []),
    ];
    return targets.filter((target) => {
      const { entry, isCalledDirectly, pointerCalls } = target;
      if (stored.includes(target)) return true;
      if (!hasKnownSource(call)) return !isCalledDirectly || code.pointers.loaded.includes(entry);
      return !isCalledDirectly && sources.every((source) => pointerCalls.has(source));
    });
  };
  const leadsTo = (call: PointerCall, caller: PointerTarget): boolean => {
    const called = new Set(calleesOf(call));
    // A Set's iterator also visits what is added on the way.
    for (const { pointerCalls } of called) {
      for (const callee of [...pointerCalls.values()].flatMap(calleesOf)) called.add(callee);
    }
    return called.has(caller);
  };
  return targets
    .flatMap((caller) => [...caller.pointerCalls.values()].filter((call) => leadsTo(call, caller)))
    .at(0);
}
