// Joins the functions up, to find the deepest stack or why that cannot be known.
import { findReached, withinInterrupts, type Code } from './code';
import { FunctionWalker, type FunctionSummary, type Unbounded, type Write } from './functions';
import type { Layout } from './layout';
import { findPointerRecursion, findPointerTargets } from './pointer-targets';
import { RETURN_ADDRESS_BYTES } from './registers';

export interface CallGraph {
  /** The stack at its deepest. If `unbounded` is set, the program can take more than this. */
  stackBytes: number;
  unbounded: Unbounded | null;
  /** Every write to a known address that the program can reach. */
  writes: Write[];
}

const sum = (numbers: number[]): number => numbers.reduce((total, each) => total + each, 0);
const most = (numbers: number[]): number => Math.max(0, ...numbers);

const sourcesIn = (functions: FunctionSummary[]): string[] => [
  ...new Set(functions.flatMap(({ pointerCalls }) => [...pointerCalls.keys()])),
];

/** Without recursion, at most one call through each source of pointers is under way at a time. */
function deepestThroughPointers(targets: FunctionSummary[]): number {
  const nested = sourcesIn(targets).map((source) =>
    most(targets.map(({ pointerCalls }) => pointerCalls.get(source)?.depth ?? 0)),
  );
  return sum(nested) + most(targets.map(({ deepest }) => deepest));
}

export function readCallGraph(code: Code, layout: Layout): CallGraph {
  const walker = new FunctionWalker(code);
  const startUp = walker.summarize(layout.afterOpening);
  const handlers = [...layout.handlers.values()].map((entry) => walker.summarize(entry));
  const roots = [startUp, ...handlers];
  const targets = sourcesIn(roots).length > 0 ? findPointerTargets(code, walker) : [];
  const sources = sourcesIn([...roots, ...targets]);
  const recursion = findPointerRecursion(code, layout, walker.writes, targets, sources);

  // A function that uses every pointer cannot be called through one, except by recursion.
  const callees = targets.filter(({ pointerCalls }) => pointerCalls.size < sources.length);
  const beyondPointer = deepestThroughPointers(callees);
  const deepestOf = ({ deepest, pointerCalls }: FunctionSummary): number =>
    most([deepest, ...[...pointerCalls.values()].map(({ depth }) => depth + beyondPointer)]);

  const inHandlers = withinInterrupts(code, layout);
  const handlersNest = findReached(code, 'sei').some(({ at }) => inHandlers.has(at));
  const handlerBytes = (handlersNest ? sum : most)(handlers.map(deepestOf));
  const unbounded = [...roots, ...targets].find((each) => each.unbounded)?.unbounded;
  return {
    // Nothing calls the start-up code.
    stackBytes: deepestOf(startUp) - RETURN_ADDRESS_BYTES + handlerBytes,
    unbounded: unbounded ?? (recursion ? { cause: 'recursion', trail: [recursion.at] } : null),
    writes: walker.writes,
  };
}
