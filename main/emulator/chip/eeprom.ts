import { EECR, EEPROM_BYTES, Vector } from '../../../common/atmega32u2';
import { TICKS_PER_US, type Alarm } from './clock';
import type { Core } from './core';

const EEDR = 0x40;
const EEARL = 0x41;
const EEARH = 0x42;
const [EERE, EEPE, EEMPE, EERIE, ERASE_ONLY, WRITE_ONLY] = [1, 2, 4, 8, 16, 32];
const MODE = ERASE_ONLY | WRITE_ONLY;

const UNLOCKED_CYCLES = 4;
const READ_STALL_CYCLES = 4;
const WRITE_STALL_CYCLES = 2;
const ERASE_AND_WRITE_TICKS = 3400 * TICKS_PER_US;
const SINGLE_OPERATION_TICKS = 1800 * TICKS_PER_US;

export class Eeprom {
  readonly bytes = new Uint8Array(EEPROM_BYTES).fill(0xff);
  private readonly relock: Alarm;
  private readonly finish: Alarm;

  constructor(private readonly core: Core) {
    this.relock = core.clock.alarm(() => this.publish());
    this.finish = core.clock.alarm(() => this.publish());
    core.onWrite(EECR, (value, mask) => this.control(value, value & mask));
  }

  /** A write in progress carries on through a reset. */
  reset(): void {
    this.relock.cancel();
    this.publish();
  }

  private control(value: number, strobes: number): void {
    const { core, bytes } = this;
    const { data } = core;
    const busy = this.finish.isSet;
    const address = ((data[EEARH]! << 8) | data[EEARL]!) % EEPROM_BYTES;
    const mode = (busy ? data[EECR]! : value) & MODE;
    data[EECR] = mode | (value & EERIE);

    if (!busy && strobes & EEPE && this.relock.isSet) {
      if (!(mode & WRITE_ONLY)) bytes[address] = 0xff;
      if (!(mode & ERASE_ONLY)) bytes[address]! &= data[EEDR]!;
      this.finish.after(mode ? SINGLE_OPERATION_TICKS : ERASE_AND_WRITE_TICKS);
      core.stall(WRITE_STALL_CYCLES);
    } else if (!busy && strobes & EERE) {
      data[EEDR] = bytes[address]!;
      core.stall(READ_STALL_CYCLES);
    } else if (strobes & EEMPE && !this.relock.isSet) {
      this.relock.atCycle(core.cycles + UNLOCKED_CYCLES + 1);
    }
    this.publish();
  }

  private publish(): void {
    const { core } = this;
    const settings = core.data[EECR]! & (MODE | EERIE);
    core.data[EECR] = settings | (this.finish.isSet ? EEPE : 0) | (this.relock.isSet ? EEMPE : 0);
    core.requestInterrupt(Vector.EE_READY, (settings & EERIE) !== 0 && !this.finish.isSet);
  }
}
