// One recorded game of the original, played again on two kits that run lookalike.c.
import { beforeAll, expect, test } from 'vitest';
import { BENCH_SLOTS, PRESS_MS, type BenchSlot, type KitKey } from '../../../common/kits';
import { shipCells, type Fleet } from '../../../common/ships';
import { Bench } from '../../emulator/bench';
import { SignalTap } from '../../emulator/live/signal-tap';
import recorded from './fixtures/original-game.json';
import { Original } from './original';
import { lookalike, QUICK } from './testing/lookalike';

/** Enough for the pauses of a `QUICK` build, and for the next screen to be read. */
const DEAF_MS = 160;
const TEXT_MS = 320;

const bench = new Bench();
const unwired = () => new Original({ setKey() {}, sendInfrared() {} });
const watchers = { A: unwired(), B: unwired() };
const seen: unknown[] = [];
const expected: unknown[] = [];

function pictureOn(slot: BenchSlot): string[] {
  const rows = Array.from({ length: 7 }, () => [...'.....']);
  for (const { row, col } of watchers[slot].screen.dim) rows[row]![col] = 'o';
  for (const { row, col } of watchers[slot].screen.bright) rows[row]![col] = '#';
  return rows.map((row) => row.join(''));
}

beforeAll(() => {
  const program = lookalike(QUICK);
  const taps = BENCH_SLOTS.map((slot) => (bench.load(slot, program), new SignalTap(bench, slot)));
  const sent: { from: string; byte: number }[] = [];
  function run(ms: number): void {
    for (; ms > 0; ms -= 4) {
      bench.run(4);
      const bytes = bench.takeInfrared();
      sent.push(...bytes.map(({ from, byte }) => ({ from, byte })));
      taps.forEach((tap, index) => {
        for (const taken of [bytes, [], [], []]) tap.afterMillisecond(taken);
        for (const signal of tap.take()) watchers[BENCH_SLOTS[index]!].receive(signal);
      });
    }
  }

  run(500);
  for (const step of recorded.steps) {
    for (const down of [true, false]) {
      bench.setControl(step.kit as BenchSlot, step.key as KitKey, down);
      run(PRESS_MS);
    }
    if (step.text) run(DEAF_MS + TEXT_MS);
    else if (step.key === 'button') run(DEAF_MS);
    // Which column stays lit during the handshake is a matter of timing.
    const slots = BENCH_SLOTS.filter(
      (slot) => step[slot].frame && step[slot].phase !== 'handshake',
    );
    const shown = step.n === recorded.steps.length - 1 ? [] : slots;
    const blue = (slot: BenchSlot) => bench.kit(slot).leds.read().lit[35]!;
    const blueBefore = shown.map(blue);
    run(4);
    seen.push([
      step.n,
      sent.splice(0),
      shown.map((slot, at) => [pictureOn(slot), blue(slot) > blueBefore[at]!]),
    ]);
    expected.push([step.n, step.ir, shown.map((slot) => [step[slot].frame, step[slot].blue])]);
  }
  run(DEAF_MS + TEXT_MS);
});

test('after each key, the lookalike shows and sends what the original did', () => {
  expect(seen).toEqual(expected);
});

test.each(BENCH_SLOTS)('the game of kit %s is read from its lights and its bytes', (slot) => {
  const { phase, first, fleet, moves } = watchers[slot].game;
  const cells = (fleet as Fleet).map((ship) => shipCells(ship).map(({ row, col }) => [row, col]));
  expect(cells).toEqual(recorded.fleets[slot]);
  expect([phase, first]).toEqual(slot === recorded.winner ? ['won', 'me'] : ['lost', 'them']);
  expect(
    moves.flatMap(({ cell, hit }) => [
      `shot row ${cell.row} col ${cell.col}`,
      hit ? 'hit' : 'miss',
    ]),
  ).toEqual(recorded.ir.slice(2).map(({ meaning }) => meaning));
});
