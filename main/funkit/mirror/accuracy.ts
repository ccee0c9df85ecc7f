import type { Light } from './decoder';

const WINDOW_MS = 1000;
/** A program within the budget still loses a few milliseconds now and then, which do not show. */
const APPROXIMATE_FROM_MS = 100;
const EXACT_AGAIN_AT_MS = 50;

/** Judges by the last second whether to call a mirror approximate, so that the notice is steady. */
export class Accuracy {
  isApproximate = false;
  private readonly recent: boolean[] = [];
  private approximateMs = 0;
  private nextFrame: number | null = null;

  /** Takes the next of the board's milliseconds to be reported. Any that were skipped count too. */
  note({ frame, approximate }: Pick<Light, 'frame' | 'approximate'>): void {
    for (let skipped = this.nextFrame ?? frame; skipped < frame; skipped++) this.count(true);
    this.count(approximate);
    this.nextFrame = frame + 1;
  }

  private count(approximate: boolean): void {
    if (approximate) this.approximateMs++;
    if (this.recent.push(approximate) > WINDOW_MS && this.recent.shift()) this.approximateMs--;
    if (this.approximateMs >= APPROXIMATE_FROM_MS) this.isApproximate = true;
    if (this.approximateMs <= EXACT_AGAIN_AT_MS) this.isApproximate = false;
  }
}
