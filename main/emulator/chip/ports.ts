import { MCUCR } from '../../../common/atmega32u2';
import type { Core } from './core';

/** Each port has PIN, DDR and PORT registers in a row, starting with port B's. */
const PINB = 0x23;
const REGISTERS_PER_PORT = 3;
const PULL_UP_DISABLE = 0x10;
const VECTOR_SELECT = 0x02;

/** A peripheral's hold on pins, in place of the PORT register. */
export interface PinOverride {
  pins: number;
  high: number;
  /** Pins that it makes outputs, or inputs, whatever DDR says. */
  outputs: number;
  inputs: number;
}

/** Ports B, C and D. Every field is a set of pins: see `pinB`. */
export class Ports {
  levels = 0;
  driven = 0;
  pulledUp = 0;
  /** Pins whose level, when they are inputs, is set by the circuit outside. */
  private wired = 0;
  private outside = 0;

  private readonly overrides: PinOverride[] = [];
  private readonly listeners: { pins: number; changed: () => void }[] = [];
  private readonly beforeRead: ((pins: number) => void)[] = [];

  constructor(private readonly core: Core) {
    const { data } = core;
    for (let port = 0; port < 3; port++) {
      const pin = PINB + REGISTERS_PER_PORT * port;
      core.onRead(pin, () => {
        for (const refresh of this.beforeRead) refresh(0xff << (8 * port));
        return (this.levels >> (8 * port)) & 0xff;
      });
      core.onWrite(pin, (value, mask) => {
        data[pin + 2]! ^= value & mask;
        this.update();
      });
      core.afterWrite(pin + 1, () => this.update());
      core.afterWrite(pin + 2, () => this.update());
    }
    core.afterWrite(MCUCR, (value) => {
      if (value & VECTOR_SELECT) core.notModelled('a moved interrupt vector table');
      this.update();
    });
  }

  /** The owner changes the override as it likes, then calls `update`. */
  addOverride(): PinOverride {
    const override = { pins: 0, high: 0, outputs: 0, inputs: 0 };
    this.overrides.push(override);
    return override;
  }

  /** Called when the level, direction or pull-up of any of these pins changes. */
  watch(pins: number, changed: () => void): void {
    this.listeners.push({ pins, changed });
  }

  /** For an override that is brought up to date only when someone looks. */
  onRead(refresh: (pins: number) => void): void {
    this.beforeRead.push(refresh);
  }

  setOutside(pins: number, high: number): void {
    this.wired |= pins;
    this.outside = (this.outside & ~pins) | (high & pins);
    if (pins & ~this.driven) this.update();
  }

  update(): void {
    const written = this.gather(PINB + 2);
    let driven = this.gather(PINB + 1);
    let high = written;
    for (const override of this.overrides) {
      driven = (driven | override.outputs) & ~override.inputs;
      high = (high & ~override.pins) | (override.high & override.pins);
    }
    const pulledUp = this.core.data[MCUCR]! & PULL_UP_DISABLE ? 0 : written & ~driven;
    // A pin with nothing attached keeps its charge.
    const undriven = this.outside | (~this.wired & (pulledUp | this.levels));
    const levels = (driven & high) | (~driven & undriven);

    const changes = (levels ^ this.levels) | (driven ^ this.driven) | (pulledUp ^ this.pulledUp);
    if (changes === 0) return;
    this.levels = levels;
    this.driven = driven;
    this.pulledUp = pulledUp;
    for (const { pins, changed } of this.listeners) if (pins & changes) changed();
  }

  private gather(portBRegister: number): number {
    const { data } = this.core;
    return (
      data[portBRegister]! |
      (data[portBRegister + REGISTERS_PER_PORT]! << 8) |
      (data[portBRegister + 2 * REGISTERS_PER_PORT]! << 16)
    );
  }
}
