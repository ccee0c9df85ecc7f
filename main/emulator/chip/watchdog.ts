import { MCUSR, ResetCause, Vector } from '../../../common/atmega32u2';
import { TICKS_PER_MS, type Alarm } from './clock';
import type { Core } from './core';

const WDTCSR = 0x60;
const [WDE, WDCE, WDIE, WDIF] = [0x08, 0x10, 0x40, 0x80];
const PRESCALER = 0x27;
const UNLOCKED_CYCLES = 4;
/**
 * On this chip, the 2,048 cycles at 128 kHz that avr-libc calls WDTO_15MS bring only an early
 * warning. The reset or the interrupt comes after as many again (datasheet 7799, table 10-1).
 */
const SHORTEST_TIMEOUT = 32 * TICKS_PER_MS;

export class Watchdog {
  private readonly timeout: Alarm;
  private unlockedUntil = -1;
  private fedAt = 0;

  constructor(
    private readonly core: Core,
    private readonly resetChip: () => void,
  ) {
    this.timeout = core.clock.alarm(() => this.expire());
    core.onWatchdogReset = () => this.feed();
    core.onWrite(WDTCSR, (value) => this.control(value));
    core.onInterruptEntry(Vector.WDT, () => {
      // With both actions enabled, the interrupt is a last warning: the next timeout resets.
      const settings = core.data[WDTCSR]!;
      this.apply(settings & ~(settings & WDE ? WDIF | WDIE : WDIF));
    });
  }

  reset(): void {
    this.unlockedUntil = -1;
    this.timeout.cancel();
    this.apply(0);
  }

  private feed(): void {
    this.fedAt = this.core.clock.now;
    this.apply(this.core.data[WDTCSR]!);
  }

  private control(value: number): void {
    const { core } = this;
    const old = core.data[WDTCSR]!;
    const unlocks = (value & (WDCE | WDE)) === (WDCE | WDE);
    const isUnlocked = core.cycles <= this.unlockedUntil && !unlocks;
    const guarded = isUnlocked
      ? value & (WDE | PRESCALER)
      : (old & (WDE | PRESCALER)) | (value & WDE);
    this.unlockedUntil = unlocks ? core.cycles + UNLOCKED_CYCLES : -1;
    this.apply(guarded | (value & WDIE) | (old & ~value & WDIF));
  }

  private expire(): void {
    const settings = this.core.data[WDTCSR]!;
    const warned = settings & WDE && settings & WDIF;
    if (!(settings & WDIE) || warned) return this.resetChip();
    this.apply(settings | WDIF);
  }

  private apply(requested: number): void {
    const { core } = this;
    // The watchdog cannot be turned off until its reset flag has been cleared.
    const settings = requested | (core.data[MCUSR]! & ResetCause.watchdog ? WDE : 0);
    core.data[WDTCSR] = settings;
    core.requestInterrupt(Vector.WDT, (settings & (WDIF | WDIE)) === (WDIF | WDIE));
    if (!(settings & (WDE | WDIE))) return this.timeout.cancel();
    if (!this.timeout.isSet) this.fedAt = core.clock.now;
    const doublings = (settings & 7) | ((settings >> 2) & 8);
    this.timeout.atTime(this.fedAt + SHORTEST_TIMEOUT * 2 ** doublings);
  }
}
