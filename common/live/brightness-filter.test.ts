import { describe, expect, it } from 'vitest';
import { LED_COUNT, type LedFrame } from '../kits';
import { BrightnessFilter } from './brightness-filter';

type Scene = (ms: number) => number[];

/** Scans five LEDs in turn, each at its duty, and notes the frames with the times they came. */
function watch(scanHz: number, ms: number, scene: Scene): (LedFrame & { ms: number })[] {
  const filter = new BrightnessFilter();
  const period = 1000 / scanHz;
  const frames = [];
  for (let now = 0; now < ms; now++) {
    const shares = new Float64Array(LED_COUNT);
    for (const scan of [Math.floor(now / period), Math.floor(now / period) + 1]) {
      scene(scan * period).forEach((duty, led) => {
        const start = (scan + led / 5) * period;
        shares[led]! += Math.max(
          0,
          Math.min(now + 1, start + duty * period) - Math.max(now, start),
        );
      });
    }
    filter.add(shares);
    const frame = filter.changedFrame();
    if (frame) frames.push({ ...frame, ms: now });
  }
  return frames;
}

describe('the brightness filter', () => {
  const STILL = [0.2, 0.0005, 0, 0.003, 0.19];

  it.each([30, 40, 50, 60, 73, 100, 130, 200, 997])(
    'sees a still picture scanned at %i Hz as still',
    (hz) => {
      const frames = watch(hz, 3000, () => STILL);
      const last = frames.at(-1)!;
      expect(last.ms).toBeLessThan(150);
      STILL.forEach((duty, led) =>
        expect(Math.abs(last.duty[led]! - duty)).toBeLessThanOrEqual(duty / 4),
      );
    },
  );

  it.each([100, 200])('has settled on a change within 30 ms at %i Hz', (hz) => {
    const last = watch(hz, 2000, (ms) => (ms < 1000 ? [0.2, 0, 0.2] : [0, 0.2, 0.0005])).at(-1)!;
    expect(last.ms).toBeLessThan(1030);
    expect(last.duty.slice(0, 3)).toEqual([0, expect.closeTo(0.2, 1), expect.closeTo(0.0005, 3)]);
  });

  it('sees a blink as a blink', () => {
    const frames = watch(100, 1000, (ms) => [ms % 100 < 50 ? 0.2 : 0]);
    expect(frames.filter(({ duty, ms }) => ms > 0 && duty[0] === 0)).toHaveLength(10);
  });

  it('ignores the ghosts of a scan', () => {
    expect(watch(100, 500, () => [0.00005]).map(({ duty }) => duty[0])).toEqual([0]);
  });
});
