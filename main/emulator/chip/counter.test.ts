import { expect, it } from 'vitest';
import { pick, randomBelow, seededRandom } from '../../engine/random';
import { Counter } from './counter';
import { TIMER_0, TIMER_1 } from './timer-layouts';

it.each([TIMER_0, TIMER_1])('$name leaps to where single clocks would take it', (layout) => {
  const random = seededRandom(2);
  const modes = layout.modes.filter((mode) => mode !== null);
  const value = (): number => randomBelow(random, pick(random, [3, 40, 256]));

  for (let trial = 0; trial < 400; trial++) {
    const counters = [0, 1].map(() => new Counter(layout.max, layout.channels.length));
    const [leaping, ticking] = counters as [Counter, Counter];
    for (let round = 0; round < 4; round++) {
      const [mode, count, capture] = [pick(random, modes), value(), value()];
      const settings = layout.channels.map(() => ({
        compare: value(),
        action: randomBelow(random, 4),
      }));
      for (const counter of counters) {
        counter.setMode(mode);
        Object.assign(
          counter,
          { flags: 0, capture },
          round % 2 ? { count, matchBlocked: true } : {},
        );
        counter.channels.forEach((channel, index) => {
          counter.setCompare(channel, settings[index]!.compare);
          channel.action = settings[index]!.action;
        });
      }
      const clocks = randomBelow(random, pick(random, [300, 5000, 80_000]));
      leaping.advance(clocks);
      for (let clock = 0; clock < clocks; clock++) ticking.tick();
      expect(leaping).toEqual(ticking);
    }
  }
});
