import { describe, expect, test } from 'vitest';
import type { InfraredFaults } from '../../common/kits';
import type { Bench } from '../../main/emulator/bench';
import { seededRandom } from '../../main/engine/random';
import { benchWith, hold, tap, waitFor } from '../testing/bench';
import { LETTERS, look, patternOf, THREE_DOTS } from '../testing/display';
import { Player, playOut } from '../testing/player';

const FIRST_SHIP = patternOf([30, 31, 32, 33]);

function seat(bench: Bench, seed = 1): [Player, Player] {
  const random = seededRandom(seed);
  return [new Player(bench, 'A', random), new Player(bench, 'B', random)];
}

function placed(faults: Partial<InfraredFaults> = {}, seed = 1): [Bench, Player, Player] {
  const bench = benchWith(['A', 'B'], faults, seed);
  const [a, b] = seat(bench, seed);
  a.placeFleet();
  b.placeFleet();
  return [bench, a, b];
}

describe('whole games, by keys and LEDs alone', () => {
  test('on a clean link every result shows within 150 ms, and the button gives a rematch', () => {
    const [bench, a, b] = placed();
    const game = playOut(a, b);
    expect(game.falseResults).toBe(0);
    expect(Math.max(...game.resultMs)).toBeLessThanOrEqual(150);

    bench.run(3000);
    tap(bench, 'A', 'button');
    tap(bench, 'B', 'button');
    expect([look(bench, 'A'), look(bench, 'B')]).toEqual([FIRST_SHIP, FIRST_SHIP]);
    const [second, first] = seat(bench, 2);
    first.placeFleet();
    second.placeFleet();
    expect(playOut(first, second).falseResults).toBe(0);
    expect([...bench.kit('A').notices, ...bench.kit('B').notices]).toEqual([]);
  });

  test.each([
    { echo: false, seed: 3 },
    { echo: true, seed: 4 },
  ])('at 20% loss and 5% flips, with echo $echo', ({ echo, seed }) => {
    const [bench, a, b] = placed({ loss: 0.2, flip: 0.05, echo }, seed);
    // Both calls may have been lost. A second press puts the fleet view away.
    bench.run(1000);
    if (!a.hasTurn()) tap(bench, 'A', 'button', 'button');
    expect(playOut(a, b).falseResults).toBe(0);
    const damaged = bench.takeInfrared().filter(({ byte, arrived }) => arrived !== byte);
    expect(damaged.length).toBeGreaterThan(200);
  });
});

test('kits placed out of sight meet when either calls again, and the earlier goes first', () => {
  const [bench, a, b] = placed({ blocked: true });
  bench.run(200);
  bench.setFaults({ blocked: false });
  bench.run(2000);
  expect(bench.takeInfrared().map(({ byte }) => byte)).toEqual([0x01, 0x01]);

  tap(bench, 'B', 'button');
  waitFor(bench, 'turn', () => a.hasTurn(), 500);
  b.awaitSight(THREE_DOTS);
});

test('kits that finish in the same instant agree on an order', () => {
  const bench = benchWith(['A', 'B'], { echo: true });
  const [a, b] = seat(bench);
  a.arrangeFleet();
  b.arrangeFleet();
  for (const down of [true, false]) {
    for (const board of bench.kits.values()) board.setControl('button', down);
    bench.run(500);
  }
  expect([a.hasTurn(), b.hasTurn()].toSorted()).toEqual([false, true]);
});

test('a shot fired into a blocked link is answered when it clears', () => {
  const [bench, a, b] = placed();
  const cell = a.aim(b.fleet);
  bench.setFaults({ blocked: true });
  tap(bench, 'A', 'push');
  bench.run(3000);
  expect(look(bench, 'B')).toBe(THREE_DOTS);
  bench.setFaults({ blocked: false });
  expect(a.awaitSight(LETTERS.H, LETTERS.M) === LETTERS.H).toBe(b.fleet.includes(cell));
});

test('the defender sees where the shot fell, and then its fleet on request', () => {
  const [bench, a, b] = placed();
  const cell = a.aim(b.fleet);
  expect(a.fire().hit).toBe(true);
  expect(look(bench, 'B').replaceAll('o', '.')).toBe(patternOf([cell]));
  tap(bench, 'B', 'button');
  const afloat = b.fleet.filter((other) => other !== cell);
  expect(look(bench, 'B')).toBe(patternOf(afloat, [cell]));
});

test.each(['A', 'B'] as const)('when %s is reset, the other says so and offers a game', (slot) => {
  const [bench, a, b] = placed();
  b.awaitSight(THREE_DOTS);
  bench.press(slot, 'reset');
  const other = slot === 'A' ? b : a;
  other.awaitSight(LETTERS.G);
  tap(bench, other.slot, 'button');
  expect(look(bench, other.slot)).toBe(LETTERS['?']);
  tap(bench, other.slot, 'button');
  expect([look(bench, 'A'), look(bench, 'B')]).toEqual([FIRST_SHIP, FIRST_SHIP]);
});

describe('against the original protocol', () => {
  const sent = (bench: Bench): number[] => bench.takeInfrared().map(({ byte }) => byte);

  function alone(): [Bench, Player] {
    const bench = benchWith(['A'], { echo: true });
    return [bench, seat(bench)[0]];
  }

  test('moving first, it sends one call and then bare moves', () => {
    const [bench, a] = alone();
    a.placeFleet();
    bench.run(2000);
    expect(sent(bench)).toEqual([0x01]);

    bench.sendInfrared('A', [0x00]);
    const cell = a.aim([0]);
    bench.kit('A').setControl('push', true);
    // The original starts its answer the moment that the shot has arrived.
    const shot = waitFor(bench, 'shot', () => (bench.run(0.1), bench.takeInfrared()[0]));
    bench.run(shot.atMs + 4.1 - bench.nowMs);
    bench.sendInfrared('A', [0x01]);
    expect(shot.byte).toBe(cell);
    a.awaitSight(LETTERS.H);
  });

  test('moving second, it offers frames, yields, and answers', () => {
    const [bench, a] = alone();
    bench.sendInfrared('A', [0x01]);
    a.placeFleet();
    bench.run(1000);
    const opening = sent(bench);
    expect(opening.pop()).toBe(0x00);
    expect(Math.min(...opening)).toBeGreaterThanOrEqual(0xc0);

    bench.sendInfrared('A', [a.fleet[0]!]);
    bench.run(2000);
    expect(sent(bench)).toEqual([0x01]);
  });

  test('holding the push gives way to an original whose call was missed', () => {
    const [bench, a] = alone();
    a.placeFleet();
    hold(bench, 'A', 'push', 3100);
    a.awaitSight(THREE_DOTS);
    expect(sent(bench).at(-1)).toBe(0x00);
  });
});
