import { PIEZO_MINUS, PIEZO_PLUS } from '../../../common/wiring';
import { TICKS_PER_MS, type Clock } from '../chip/clock';
import type { Ports } from '../chip/ports';

const [LOWEST_HZ, HIGHEST_HZ] = [20, 20_000];
/** Software makes uneven cycles, so the pitch is their average over about this long. */
const AVERAGE_TICKS = 30 * TICKS_PER_MS;
const REMEMBERED_CYCLES = 128;

/** Measures the pitch of the voltage across the piezo. */
export class Piezo {
  /** When the latest cycles began, in a ring. */
  private readonly starts = new Float64Array(REMEMBERED_CYCLES);
  private count = 0;
  private voltage = 0;
  private rising = false;

  constructor(
    private readonly clock: Clock,
    ports: Ports,
  ) {
    ports.watch(PIEZO_PLUS | PIEZO_MINUS, () => {
      const high = ports.driven & ports.levels;
      const voltage = (high & PIEZO_PLUS ? 1 : 0) - (high & PIEZO_MINUS ? 1 : 0);
      if (voltage === this.voltage) return;
      // In antiphase the pins change one after the other, so a rise may come in two steps.
      const rising = voltage > this.voltage;
      if (rising && !this.rising) this.starts[this.count++ % REMEMBERED_CYCLES] = clock.now;
      this.voltage = voltage;
      this.rising = rising;
    });
  }

  /** The note that is sounding, or null. A lone click is no note. */
  get hz(): number | null {
    const startOf = (age: number): number =>
      this.starts[(this.count - 1 - age) % REMEMBERED_CYCLES]!;
    const remembered = Math.min(this.count, REMEMBERED_CYCLES);
    if (remembered < 3) return null;
    const latest = startOf(0) - startOf(1);
    if (this.clock.now - startOf(0) > 2 * latest) return null;

    let cycles = 1;
    while (
      cycles + 1 < remembered &&
      (cycles < 2 || startOf(0) - startOf(cycles) < AVERAGE_TICKS)
    ) {
      const period = startOf(cycles) - startOf(cycles + 1);
      // A cycle so unlike the latest belongs to another note, or to a rest.
      if (period > 2 * latest || period < latest / 2) break;
      cycles++;
    }
    const hz = (1000 * TICKS_PER_MS * cycles) / (startOf(0) - startOf(cycles));
    return cycles > 1 && hz >= LOWEST_HZ && hz <= HIGHEST_HZ ? hz : null;
  }
}
