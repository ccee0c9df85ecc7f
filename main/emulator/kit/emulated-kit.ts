import { ResetCause } from '../../../common/atmega32u2';
import { BUTTON_PIN, NAVSWITCH_PINS } from '../../../common/wiring';
import type { KitControl } from '../../../common/kits';
import { Chip } from '../chip/chip';
import { Core } from '../chip/core';
import { Diagnostics } from '../diagnostics/diagnostics';
import type { Inputs } from '../history/history';
import { leaveOutOfSnapshots } from '../history/snapshot';
import { InfraredReceiver } from '../infrared/receiver';
import type { Program } from '../program/program';
import { UsbHost } from '../usb/host';
import { ProgramConsole } from './console';
import { Leds } from './leds';
import { NavswitchContact } from './navswitch-contact';
import { Piezo } from './piezo';

export interface EmulatedKitOptions {
  /** Ten bytes, which firmware can read from the signature row. */
  chipSerialNumber: Uint8Array;
  startTime: number;
  shortcuts: boolean;
  inputs: Inputs;
}

const SERIAL_NUMBER_OFFSET = 0x0e;

function signatureRow(serialNumber: Uint8Array): Uint8Array {
  const row = new Uint8Array(32).fill(0xff);
  // The device signature takes the even addresses, and the oscillator's calibration address 1.
  row.set([0x1e, 0x80, 0x95, 0xff, 0x8a]);
  row.set(serialNumber, SERIAL_NUMBER_OFFSET);
  return row;
}

/** A UCFK4, with the computer at the other end of its USB cable. */
export class EmulatedKit {
  readonly chip: Chip;
  readonly leds: Leds;
  readonly infrared: InfraredReceiver;
  readonly usb: UsbHost;
  readonly piezo: Piezo;
  readonly console: ProgramConsole;
  readonly diagnostics: Diagnostics;

  private readonly contacts = new Map<string, NavswitchContact>();
  private readonly inputs: Inputs;
  private inReset = false;

  constructor(
    program: Program,
    { chipSerialNumber, startTime, shortcuts, inputs }: EmulatedKitOptions,
  ) {
    this.inputs = inputs;
    if (program.symbols) leaveOutOfSnapshots(program.symbols);
    const core = new Core(program.image, signatureRow(chipSerialNumber), startTime, (cause) =>
      this.diagnostics.warn(cause),
    );
    this.chip = new Chip(core, shortcuts);
    if (program.eeprom) this.chip.eeprom.bytes.set(program.eeprom);
    const { ports } = this.chip;
    this.diagnostics = new Diagnostics(this.chip, program);
    this.console = new ProgramConsole(core);
    this.piezo = new Piezo(core.clock, ports);
    this.leds = new Leds(core.clock, ports);
    this.infrared = new InfraredReceiver(core.clock, ports);
    this.usb = new UsbHost(core.clock, this.chip.usb, this.chip.usb.notice, inputs);
    for (const [key, pin] of Object.entries(NAVSWITCH_PINS)) {
      this.contacts.set(key, new NavswitchContact(core.clock, ports, pin));
    }
    ports.setOutside(BUTTON_PIN, 0);
  }

  /** The sentences of `diagnostics.notices`. */
  get notices(): string[] {
    return this.diagnostics.notices.map(({ message }) => message);
  }

  /** The whole data space, live, by the addresses in a symbol table: RAM starts at 0x100. */
  get memory(): Uint8Array {
    return this.chip.core.data;
  }

  get eeprom(): Uint8Array {
    return this.chip.eeprom.bytes;
  }

  /** Since power-up. The stack pointer names the first free byte. */
  get lowestStackPointer(): number {
    return this.chip.core.lowestStackPointer;
  }

  setControl(control: KitControl, down: boolean): void {
    this.inputs.record(() => this.moveControl(control, down));
  }

  private moveControl(control: KitControl, down: boolean): void {
    if (control === 'reset') this.setReset(down);
    else if (control === 'button') this.chip.ports.setOutside(BUTTON_PIN, down ? BUTTON_PIN : 0);
    else this.contacts.get(control)?.setPressed(down);
  }

  private setReset(down: boolean): void {
    if (down === this.inReset) return;
    this.inReset = down;
    if (!down) return this.chip.reset(ResetCause.external);
    this.chip.holdInReset();
    this.diagnostics.startAfresh();
  }
}
