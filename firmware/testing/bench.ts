import type { BenchSlot, InfraredFaults, KitKey } from '../../common/kits';
import { Bench } from '../../main/emulator/bench';
import { readImage } from '../../main/testing/firmware-image';

/** Two display frames: long enough for the debounce, and for a steady measurement. */
export const GLANCE_MS = 20;

/** Kits on the shipped image, just switched on. */
export function benchWith(
  slots: BenchSlot[],
  faults: Partial<InfraredFaults> = {},
  seed = 1,
): Bench {
  const bench = new Bench({ seed });
  for (const slot of slots) bench.load(slot, readImage());
  bench.setFaults(faults);
  bench.run(50);
  return bench;
}

export function hold(bench: Bench, slot: BenchSlot, key: KitKey, ms: number): void {
  bench.kit(slot).setControl(key, true);
  bench.run(ms);
  bench.kit(slot).setControl(key, false);
}

export function tap(bench: Bench, slot: BenchSlot, ...keys: KitKey[]): void {
  for (const key of keys) {
    hold(bench, slot, key, GLANCE_MS);
    bench.run(GLANCE_MS);
  }
}

/** Repeats `look`, which must let time pass, until it finds something. */
export function waitFor<Found>(
  bench: Bench,
  what: string,
  look: () => Found | undefined | false,
  limitMs = 30_000,
): Found {
  const deadline = bench.nowMs + limitMs;
  while (bench.nowMs < deadline) {
    const found = look();
    if (found !== undefined && found !== false) return found;
  }
  throw new Error(`No ${what} within ${limitMs} emulated ms`);
}
