import { pinB, pinC, pinD, Vector } from '../../../common/atmega32u2';
import type { Core } from './core';
import type { Ports } from './ports';

const PCIFR = 0x3b;
const EIFR = 0x3c;
const EIMSK = 0x3d;
const PCICR = 0x68;
const EICRA = 0x69;
const EICRB = 0x6a;
const PCMSK0 = 0x6b;

/** INT0 to INT7. */
const EXTERNAL_PINS = [pinD(0), pinD(1), pinD(2), pinD(3), pinC(7), pinD(4), pinD(6), pinD(7)];
/** PCINT0 to PCINT7, and PCINT8 to PCINT12. */
const CHANGE_GROUPS = [
  [0, 1, 2, 3, 4, 5, 6, 7].map(pinB),
  [pinC(6), pinC(5), pinC(4), pinC(2), pinD(5)],
];
const Sense = { low: 0, anyEdge: 1, falling: 2, rising: 3 } as const;

/** External and pin-change interrupts. */
export class PinInterrupts {
  private levels = 0;
  /** The pins that the program has asked about. Most ask about none. */
  private armed = 0;
  /** For each group, those that its mask lets through. */
  private masked = [0, 0];

  constructor(
    private readonly core: Core,
    private readonly ports: Ports,
  ) {
    for (const register of [EIMSK, PCICR, EICRA, EICRB, PCMSK0, PCMSK0 + 1]) {
      core.afterWrite(register, () => this.configure());
    }
    for (const [flags, firstVector, count] of [
      [EIFR, Vector.INT0, EXTERNAL_PINS.length],
      [PCIFR, Vector.PCINT0, CHANGE_GROUPS.length],
    ] as const) {
      const clear = (bits: number): void => {
        core.data[flags]! &= ~bits;
        this.requestInterrupts();
      };
      core.onWrite(flags, (value, mask) => clear(value & mask));
      for (let bit = 0; bit < count; bit++) {
        core.onInterruptEntry(firstVector + bit, () => clear(1 << bit));
      }
    }
    ports.watch(~0, () => this.sense());
  }

  reset(): void {
    this.configure();
  }

  private senseOf(line: number): number {
    return (this.core.data[EICRA + (line >> 2)]! >> (2 * (line & 3))) & 3;
  }

  private maskedPins(group: number): number {
    const mask = this.core.data[PCMSK0 + group]!;
    return CHANGE_GROUPS[group]!.reduce((all, pin, bit) => all | ((mask >> bit) & 1 ? pin : 0), 0);
  }

  private configure(): void {
    this.masked = [this.maskedPins(0), this.maskedPins(1)];
    this.armed = this.masked[0]! | this.masked[1]!;
    EXTERNAL_PINS.forEach((pin, line) => {
      const enabled = (this.core.data[EIMSK]! >> line) & 1;
      if (enabled || this.senseOf(line) !== Sense.low) this.armed |= pin;
    });
    this.requestInterrupts();
  }

  private sense(): void {
    const { data } = this.core;
    const changed = (this.levels ^ this.ports.levels) & this.armed;
    this.levels = this.ports.levels;
    if (changed === 0) return;
    for (let line = 0; line < EXTERNAL_PINS.length; line++) {
      const pin = EXTERNAL_PINS[line]!;
      if (!(changed & pin)) continue;
      const edge = this.levels & pin ? Sense.rising : Sense.falling;
      const sense = this.senseOf(line);
      if (sense === Sense.anyEdge || sense === edge) data[EIFR]! |= 1 << line;
    }
    if (changed & this.masked[0]!) data[PCIFR]! |= 1;
    if (changed & this.masked[1]!) data[PCIFR]! |= 2;
    if (data[EIMSK] !== 0 || data[PCICR] !== 0) this.requestInterrupts();
  }

  private requestInterrupts(): void {
    const { core } = this;
    const { data } = core;
    EXTERNAL_PINS.forEach((pin, line) => {
      const byLevel = this.senseOf(line) === Sense.low;
      const active = byLevel ? !(this.levels & pin) : (data[EIFR]! & (1 << line)) !== 0;
      core.requestInterrupt(Vector.INT0 + line, active && (data[EIMSK]! & (1 << line)) !== 0);
    });
    for (const group of [0, 1]) {
      const requested = (data[PCIFR]! & data[PCICR]! & (1 << group)) !== 0;
      core.requestInterrupt(Vector.PCINT0 + group, requested);
    }
  }
}
