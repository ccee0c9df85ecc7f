import { frameOf, LED_COUNT, MATRIX_LEDS, type LedFrame } from '../kits';

/** A light that repeats more slowly than this is blinking, and is shown so. */
const SLOWEST_SCAN_MS = 40;
const FASTEST_SCAN_MS = 8;
const HISTORY_MS = 2 * SLOWEST_SCAN_MS;
/** The scan's period is the longest seen in this long, or up to twice as long. */
const PERIOD_MEMORY_MS = 250;

/** A change by less than this share is ripple. */
const NOTICEABLE = 0.2;
/** Fainter than this is the ghosting of a scan; the dimmest deliberate level is 0.05%. */
const APPEARS_AT = 0.0002;
const VANISHES_AT = 0.0001;
const [BLUE_APPEARS_AT, BLUE_VANISHES_AT] = [0.6, 0.4];

/**
 * Turns scanned LEDs into steady frames. A plain average beats against the scan, and a long one
 * lags. So this finds the scan's period and averages over two of them with a Hann window, which
 * cancels that period and all its harmonics.
 */
export class BrightnessFilter {
  /** Newest first. */
  private readonly history: ArrayLike<number>[] = [];
  private readonly lastFlashMs = new Float64Array(LED_COUNT).fill(-Infinity);
  private nowMs = 0;
  private earlierPeriodMs = SLOWEST_SCAN_MS / 2;
  private recentPeriodMs = 0;
  private shown: number[] | null = null;

  /** Takes each LED's lit share of one more millisecond. */
  add(shares: ArrayLike<number>): void {
    const previous = this.history[0];
    this.nowMs++;
    for (let led = 0; led < LED_COUNT; led++) {
      if (shares[led] === 0 || previous?.[led]) continue;
      const period = this.nowMs - (this.lastFlashMs[led] ?? -Infinity);
      if (period <= SLOWEST_SCAN_MS) this.recentPeriodMs = Math.max(this.recentPeriodMs, period);
      this.lastFlashMs[led] = this.nowMs;
    }
    if (this.nowMs % PERIOD_MEMORY_MS === 0 && this.recentPeriodMs > 0) {
      this.earlierPeriodMs = this.recentPeriodMs;
      this.recentPeriodMs = 0;
    }
    if (this.history.unshift(shares) > HISTORY_MS) this.history.pop();
  }

  /** The picture, if it differs noticeably from the last one returned. */
  changedFrame(): LedFrame | null {
    const { shown } = this;
    const levels = this.average().map((share, led) => {
      const wasLit = (shown?.[led] ?? 0) > 0;
      if (led === MATRIX_LEDS) return share > (wasLit ? BLUE_VANISHES_AT : BLUE_APPEARS_AT) ? 1 : 0;
      return share > (wasLit ? VANISHES_AT : APPEARS_AT) ? Math.min(1, share) : 0;
    });
    const looksAlike = (level: number, led: number): boolean => {
      const before = shown?.[led] ?? 0;
      return Math.abs(level - before) <= NOTICEABLE * Math.max(level, before);
    };
    if (shown && levels.every(looksAlike)) return null;
    this.shown = levels;
    return frameOf(levels);
  }

  private average(): number[] {
    const windowMs = 2 * Math.max(FASTEST_SCAN_MS, this.earlierPeriodMs, this.recentPeriodMs);
    const sums = new Array<number>(LED_COUNT).fill(0);
    this.history.slice(0, windowMs).forEach((shares, age) => {
      const weight = (1 - Math.cos((2 * Math.PI * (age + 0.5)) / windowMs)) / windowMs;
      for (let led = 0; led < LED_COUNT; led++) {
        sums[led] = (sums[led] ?? 0) + weight * (shares[led] ?? 0);
      }
    });
    return sums;
  }
}
