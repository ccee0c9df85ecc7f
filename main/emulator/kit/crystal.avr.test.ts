import { beforeAll, describe, expect, it } from 'vitest';
import { Bench } from '../bench';
import { Clock } from '../chip/clock';
import { boot, program } from '../testing/programs';

describe("the second kit's clock", () => {
  let ticker: Uint8Array;
  beforeAll(() => {
    const source = 'OCR1A = 31249; TCCR1B = 12; TIMSK1 = 2; sei(); for (;;) sleep_mode();';
    ticker = program(source, 'ISR(TIMER1_COMPA_vect) { report(0); }');
  });

  /** How far B is behind A, in milliseconds, at each of their first eleven seconds. */
  function lags(bench: Bench, prepare = () => {}): number[] {
    const [a, b] = [boot(ticker, bench, 'A'), boot(ticker, bench, 'B')];
    prepare();
    bench.run(11_500);
    return b.times.map((time, second) => time - a.times[second]!);
  }

  it.each([0, 1, 2, 3])('starts later and runs slower: seed %i', (seed) => {
    const lag = lags(new Bench({ seed }));
    expect(Math.abs(lag[0]! - 1.52)).toBeLessThan(0.52);
    const partsPerMillion = 100 * (lag[10]! - lag[0]!);
    expect(Math.abs(partsPerMillion - 20)).toBeLessThan(10.1);
  });

  it('follows the seed, even one given after loading', () => {
    const reseeded = new Bench({ seed: 6 });
    expect(lags(reseeded, () => reseeded.reseed(5))).toEqual(lags(new Bench({ seed: 5 })));
    expect(lags(new Bench({ seed: 6 }))).not.toEqual(lags(new Bench({ seed: 5 })));
  });

  it.each([1, 8])('gives the first cycle from any time on, with a divider of %i', (divider) => {
    const counter = { cycles: 0 };
    const clock = new Clock(counter, 100);
    clock.crystal = { startDelay: 7, ticksPerSlip: 5 };
    counter.cycles = 3;
    clock.setDivider(divider);
    for (let time = 111; time < 300; time += 0.5) {
      while (clock.now < time) counter.cycles++;
      expect(clock.cycleAt(time)).toBe(counter.cycles);
    }
  });
});
