// From an LED's change on the board to the frame that the app gives its window, in the board's time.
import { MATRIX_LEDS } from '../../common/kits';
import { BrightnessFilter } from '../../common/live/brightness-filter';
import type { SplicedKit } from '../../main/app/splicing/testing/spliced-kit';
import { TICKS_PER_MS } from '../../main/emulator/chip/clock';
import { FRAME_INTERVAL_MS } from '../../main/funkit/mirror/conversation';

/** A change is from dark for this long to bright for this long, or back. A scan is much quicker. */
const STEADY_MS = 100;
const BRIGHT = 0.05;

export class LatencyMeter {
  /** What the screen shows in each millisecond. */
  private readonly shown = new Map<number, number[]>();

  constructor(private readonly kit: SplicedKit) {
    const filter = new BrightnessFilter();
    let duty: number[] = [];
    let msSinceFrame = 0;
    kit.onLights = (lights) => {
      for (const { shares } of lights) filter.add(shares);
      msSinceFrame += lights.length;
      const frame =
        lights.length > 0 && msSinceFrame >= FRAME_INTERVAL_MS ? filter.changedFrame() : null;
      if (frame) [duty, msSinceFrame] = [frame.duty, 0];
      this.shown.set(kit.readings.length - 1, duty);
    };
  }

  /** An LED shows as changed once it has come half way to its new brightness. */
  read(): number[] {
    return Array.from({ length: MATRIX_LEDS }, (_, led) => this.ofLed(led)).flat();
  }

  private ofLed(led: number): number[] {
    const totals = this.kit.readings.map(({ lit }) => (lit[led] ?? 0) / TICKS_PER_MS);
    const isLitIn = (ms: number): boolean => totals[ms + 1] !== totals[ms];
    const dutyFrom = (ms: number): number =>
      ((totals[ms + STEADY_MS] ?? 0) - (totals[ms] ?? 0)) / STEADY_MS;

    const latencies: number[] = [];
    for (let ms = STEADY_MS; ms < totals.length - 2 * STEADY_MS; ms++) {
      const [before, after] = [dutyFrom(ms - STEADY_MS), dutyFrom(ms)];
      const lights = before === 0 && after > BRIGHT && isLitIn(ms);
      const darkens = after === 0 && before > BRIGHT && isLitIn(ms - 1);
      if (!lights && !darkens) continue;
      const hasChanged = (duty: number[] | undefined): boolean =>
        duty !== undefined && (duty[led] ?? 0) > (before + after) / 2 === lights;
      let delay = 0;
      while (delay < 2 * STEADY_MS && !hasChanged(this.shown.get(ms + delay))) delay++;
      latencies.push(delay);
    }
    return latencies;
  }
}
