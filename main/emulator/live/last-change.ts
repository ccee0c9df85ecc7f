import type { Inspection } from '../../../common/debugging';
import type { BenchSlot } from '../../../common/kits';
import type { VariableChange, VariableName } from '../../../common/timeline';
import type { Bench } from '../bench';
import { TICKS_PER_MS } from '../chip/clock';

/** Each step back is this share of the way already gone, so ten minutes take some seventy. */
const STEP_SHARE = 0.2;
/** How long to wait for a variable that is out of scope, or optimised away, to show again. */
const PATIENCE_TICKS = 50 * TICKS_PER_MS;

function valueIn({ globals, stack }: Inspection, wanted: VariableName): string | null {
  if ('address' in wanted) {
    return globals.find(({ address }) => address === wanted.address)?.value ?? null;
  }
  const frame = stack.findLast((each) => each.function === wanted.function);
  return frame?.variables.find(({ name }) => name === wanted.name)?.value ?? null;
}

/**
 * Finds the instruction that gave a variable the value that it has now, and leaves the bench
 * anywhere. It steps back until the value differs and then bisects, which takes a second where a
 * replay would take a minute. It can step over a change that was soon undone.
 */
export function findLastChange(
  bench: Bench,
  slot: BenchSlot,
  variable: VariableName,
): VariableChange | null {
  const [start, earliest] = [bench.nowMs, bench.earliestMs].map((ms) =>
    Math.round(ms * TICKS_PER_MS),
  ) as [number, number];

  function valueFrom(tick: number): string | null {
    for (let wait = 0; wait <= PATIENCE_TICKS; wait = 2 * wait + 1) {
      bench.seek(Math.min(tick + wait, start) / TICKS_PER_MS);
      const value = valueIn(bench.kit(slot).diagnostics.inspect(), variable);
      if (value !== null) return value;
    }
    return null;
  }

  const to = valueFrom(start);
  if (to === null) return null;
  let [before, after] = [start, start];
  let from: string | null = to;
  while (from === to) {
    if (before === earliest) return null;
    after = before;
    const step = Math.max(TICKS_PER_MS, Math.round((start - after) * STEP_SHARE));
    before = Math.max(earliest, after - step);
    from = valueFrom(before);
  }
  while (after - before > 1) {
    const middle = Math.floor((before + after) / 2);
    const value = valueFrom(middle);
    if (value === to) after = middle;
    else [before, from] = [middle, value];
  }
  return from === null ? null : { atMs: before / TICKS_PER_MS, from, to };
}
