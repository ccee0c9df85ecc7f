import { INFRARED_ANODE, INFRARED_CATHODE } from '../../../common/wiring';
import type { Chip } from '../chip/chip';
import { TICKS_PER_MS, TICKS_PER_US, type Alarm } from '../chip/clock';

/** A 36 kHz receiver's pass band, taken generously: 28 to 46 kHz. */
const SHORTEST_PERIOD = TICKS_PER_MS / 46;
const LONGEST_PERIOD = TICKS_PER_MS / 28;
/** A receiver needs many cycles to see a gap, so it rides over those that an interrupt leaves out. */
const LONGEST_PAUSE = 90 * TICKS_PER_US;

const isCarrier = (period: number): boolean =>
  period >= SHORTEST_PERIOD && period <= LONGEST_PERIOD;

/**
 * Tells when a kit's infrared LED is flashing at a rate that a receiver responds to. Flashes made
 * by software are timed one by one. Timer 0's are known from its settings, which spares 72,000
 * events a second.
 */
export class CarrierDetector {
  private emitting = false;
  private ledWasOn = false;
  private lastFlash = -Infinity;
  private readonly flashesStop: Alarm;

  constructor(
    private readonly chip: Chip,
    private readonly changed: (emitting: boolean) => void,
  ) {
    const update = (): void => this.update();
    this.flashesStop = chip.core.clock.alarm(update);
    chip.timer0.unwatchedPins = INFRARED_ANODE;
    chip.timer0.onReconfigured = update;
    chip.system.onClockChange = update;
    chip.ports.watch(INFRARED_ANODE | INFRARED_CATHODE, update);
  }

  private update(): void {
    const { ports, timer0, core } = this.chip;
    const { clock } = core;
    const canLight =
      (ports.driven & INFRARED_ANODE && ports.driven & ~ports.levels & INFRARED_CATHODE) !== 0;
    const timerPeriod = timer0.outputPeriod(INFRARED_ANODE) * clock.divider;

    const ledIsOn = canLight && timerPeriod === 0 && (ports.levels & INFRARED_ANODE) !== 0;
    if (ledIsOn && !this.ledWasOn) {
      const continues = this.flashesStop.isSet || isCarrier(clock.now - this.lastFlash);
      if (continues) this.flashesStop.after(LONGEST_PAUSE);
      this.lastFlash = clock.now;
    }
    this.ledWasOn = ledIsOn;

    const emitting = this.flashesStop.isSet || (canLight && isCarrier(timerPeriod));
    if (emitting === this.emitting) return;
    this.emitting = emitting;
    this.changed(emitting);
  }
}
