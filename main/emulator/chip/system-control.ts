import { MCUSR, SPMCSR } from '../../../common/atmega32u2';
import type { Core } from './core';

const CLKPR = 0x61;
const CLKSEL0 = 0xd0;
const CLKSTA = 0xd2;
const CHANGE_ENABLE = 0x80;
const UNLOCKED_CYCLES = 4;
/** The CKDIV8 fuse is programmed, so the chip starts at 1 MHz. */
const POWER_UP_HALVINGS = 3;
const MAX_HALVINGS = 8;
/** CLKS and EXTE: running from the crystal. */
const CRYSTAL_SELECTED = 0x05;
const CRYSTAL_RUNNING = 0x01;
/** BLBSET and SPMEN. */
const READ_FUSES = 0x09;

/** Setting any of `bits` in the register at `address` puts the feature to use. */
const UNMODELLED = [
  { address: 0x4c, bits: 0x40, feature: 'SPI' },
  { address: 0x50, bits: 0x4c, feature: 'the analog comparator' },
  { address: 0x62, bits: 0x07, feature: "the watchdog's divider or early warning" },
  { address: CLKSEL0, bits: 0x08, feature: 'the RC oscillator' },
  { address: 0xfa, bits: 0x01, feature: 'the PS/2 pads' },
  { address: 0xfb, bits: 0xf0, feature: 'the USB pins as plain outputs' },
];

/** The clock prescaler, the reset flags and the door to the signature row. */
export class SystemControl {
  onClockChange: () => void = () => {};
  private unlockedUntil = -1;

  constructor(private readonly core: Core) {
    const { data, clock } = core;
    core.onWrite(CLKPR, (value) => {
      const isUnlocked = core.cycles <= this.unlockedUntil;
      this.unlockedUntil = value === CHANGE_ENABLE ? core.cycles + UNLOCKED_CYCLES : -1;
      if (isUnlocked && value <= MAX_HALVINGS) this.setHalvings(value);
    });
    core.onWrite(MCUSR, (value) => (data[MCUSR]! &= value));

    const closeSignatureRow = clock.alarm(() => (data[SPMCSR] = 0));
    core.afterWrite(SPMCSR, (value) => {
      if (value === READ_FUSES) core.notModelled('reading of the fuses and lock bits');
      closeSignatureRow.atCycle(core.cycles + UNLOCKED_CYCLES);
    });

    for (const { address, bits, feature } of UNMODELLED) {
      core.afterWrite(address, (value) => {
        if (value & bits) core.notModelled(feature);
      });
    }
  }

  reset(): void {
    this.unlockedUntil = -1;
    this.core.data[CLKSEL0] = CRYSTAL_SELECTED;
    this.core.data[CLKSTA] = CRYSTAL_RUNNING;
    this.setHalvings(POWER_UP_HALVINGS);
  }

  private setHalvings(halvings: number): void {
    this.core.data[CLKPR] = halvings;
    this.core.clock.setDivider(1 << halvings);
    this.onClockChange();
  }
}
