import { MATRIX_LEDS } from '../../../common/kits';
import { SAMPLE_MS, type KitSignal } from '../../../common/live/signals';

/** Averages the LEDs' milliseconds into samples. */
export class LightSampler {
  private readonly sums = new Float64Array(MATRIX_LEDS);
  private ms = 0;

  /** Takes each LED's lit share of one more millisecond. Returns a sample if that completes one. */
  see(shares: ArrayLike<number>): KitSignal | undefined {
    for (let led = 0; led < MATRIX_LEDS; led++)
      this.sums[led] = (this.sums[led] ?? 0) + (shares[led] ?? 0);
    if (++this.ms < SAMPLE_MS) return undefined;
    const duty = Array.from(this.sums, (sum) => sum / SAMPLE_MS);
    this.sums.fill(0);
    this.ms = 0;
    return { kind: 'lights', duty };
  }
}
