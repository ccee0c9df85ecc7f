import { TICKS_PER_US, type Alarm, type Clock } from '../chip/clock';
import type { Ports } from '../chip/ports';

const DISCHARGE_TICKS = 2 * TICKS_PER_US;
const PULL_UP_TICKS = 10 * TICKS_PER_US;

/**
 * One direction of the navswitch. Its pin also feeds the gate of a column's MOSFET, which holds
 * charge: so a pin that is read too soon, or was not driven high first, gives the wrong answer.
 */
export class NavswitchContact {
  private pressed = false;
  private readonly settle: Alarm;

  constructor(
    clock: Clock,
    private readonly ports: Ports,
    private readonly pin: number,
  ) {
    this.settle = clock.alarm(() => ports.setOutside(pin, ~ports.levels));
    ports.setOutside(pin, pin);
    ports.watch(pin, () => this.update());
  }

  setPressed(pressed: boolean): void {
    this.pressed = pressed;
    this.update();
  }

  private update(): void {
    const { ports, pin, pressed, settle } = this;
    if (ports.driven & pin) {
      settle.cancel();
      ports.setOutside(pin, ports.levels);
      return;
    }
    const isDrifting = ports.levels & pin ? pressed : !pressed && (ports.pulledUp & pin) !== 0;
    if (!isDrifting) settle.cancel();
    else if (!settle.isSet) settle.after(pressed ? DISCHARGE_TICKS : PULL_UP_TICKS);
  }
}
