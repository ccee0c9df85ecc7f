import { allOf, BLUE_LED_PIN, COLUMN_PINS, ROW_PINS } from '../../../common/wiring';
import { LED_COUNT, MATRIX_LEDS } from '../../../common/kits';
import type { Clock } from '../chip/clock';
import type { Ports } from '../chip/ports';

const MATRIX_PINS = allOf([...COLUMN_PINS, ...ROW_PINS]);

/** How many ticks each LED has been lit for, up to a time. */
export interface LedTotals {
  time: number;
  lit: Float64Array;
}

/** The share of the time between two readings for which each LED was lit. */
export const sharesBetween = (from: LedTotals, to: LedTotals): Float64Array =>
  to.lit.map((ticks, led) => (ticks - from.lit[led]!) / (to.time - from.time || 1));

/** Measures the light from the matrix and the blue LED, at the pins. */
export class Leds {
  private readonly lit = new Float64Array(LED_COUNT);
  private activePins = 0;
  private countedUntil: number;

  constructor(
    private readonly clock: Clock,
    ports: Ports,
  ) {
    this.countedUntil = clock.now;
    ports.watch(MATRIX_PINS | BLUE_LED_PIN, () => {
      this.count();
      this.activePins = ports.driven & (ports.levels ^ MATRIX_PINS);
    });
  }

  read(): LedTotals {
    this.count();
    return { time: this.countedUntil, lit: this.lit.slice() };
  }

  private count(): void {
    const { activePins, lit } = this;
    const elapsed = this.clock.now - this.countedUntil;
    this.countedUntil += elapsed;
    if (activePins & BLUE_LED_PIN) lit[MATRIX_LEDS]! += elapsed;
    for (let column = 0; column < COLUMN_PINS.length; column++) {
      if (!(activePins & COLUMN_PINS[column]!)) continue;
      for (let row = 0; row < ROW_PINS.length; row++) {
        if (activePins & ROW_PINS[row]!) lit[row * COLUMN_PINS.length + column]! += elapsed;
      }
    }
  }
}
