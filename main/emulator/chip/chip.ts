import { GTCCR, MCUSR, PRR0, PRR1, ResetCause, SMCR } from '../../../common/atmega32u2';
import { UsbController } from '../usb/controller';
import type { Core } from './core';
import { Eeprom } from './eeprom';
import { fastRun } from './fast-run';
import { PinInterrupts } from './pin-interrupts';
import { plainStep } from './plain-step';
import { Ports } from './ports';
import { SystemControl } from './system-control';
import { Timer } from './timer';
import { TIMER_0, TIMER_1 } from './timer-layouts';
import { Usart } from './usart/usart';
import { Watchdog } from './watchdog';

const [PSRSYNC, TSM] = [0x01, 0x80];
const [PRTIM1, PRTIM0, PRUSART1, PRUSB] = [0x08, 0x20, 0x01, 0x80];
/** Any sleep mode but idle stops the peripherals' clock. */
const DEEP_SLEEP = 0x0e;
const WAKE_UP_CYCLES = 4;

export type StepKind = 'code' | 'interrupt' | 'rest';

/** The ATmega32U2: a core, its peripherals, and the loop that runs them. */
export class Chip {
  readonly ports: Ports;
  readonly timer0: Timer;
  readonly usart: Usart;
  readonly eeprom: Eeprom;
  readonly usb: UsbController;
  readonly system: SystemControl;
  private readonly timer1: Timer;
  private readonly peripherals: { reset(): void }[];
  private inDeepSleep = false;

  constructor(
    readonly core: Core,
    private readonly shortcuts: boolean,
  ) {
    this.ports = new Ports(core);
    this.system = new SystemControl(core);
    this.timer0 = new Timer(core, this.ports, TIMER_0);
    this.timer1 = new Timer(core, this.ports, TIMER_1);
    this.usart = new Usart(core, this.ports);
    this.eeprom = new Eeprom(core);
    this.usb = new UsbController(core);
    const watchdog = new Watchdog(core, () => this.reset(ResetCause.watchdog));
    const { system, timer0, timer1, usart, eeprom, usb } = this;
    const pinInterrupts = new PinInterrupts(core, this.ports);
    this.peripherals = [system, pinInterrupts, timer0, timer1, usart, eeprom, usb, watchdog];

    core.afterWrite(PRR0, () => this.gateClocks());
    core.afterWrite(PRR1, () => this.gateClocks());
    core.onWrite(GTCCR, (value) => {
      if (value & TSM) core.notModelled('timer synchronisation (TSM)');
      if (value & PSRSYNC) for (const timer of [timer0, timer1]) timer.resetPrescaler();
    });
    this.reset(ResetCause.powerOn);
  }

  reset(cause: ResetCause): void {
    const { core } = this;
    const earlierCauses = core.data[MCUSR]!;
    core.restart();
    core.data[MCUSR] = earlierCauses | cause;
    this.inDeepSleep = false;
    for (const peripheral of this.peripherals) peripheral.reset();
  }

  /** Stays in reset, watchdog and all, until `reset` is called. */
  holdInReset(): void {
    const { core } = this;
    const causes = core.data[MCUSR]!;
    core.data[MCUSR] = 0;
    this.reset(ResetCause.external);
    core.data[MCUSR] = causes;
    core.state = 'halted';
  }

  /** Stops at the first instruction boundary from `time` on. */
  runUntil(time: number): void {
    const { clock } = this.core;
    while (clock.now < time) this.step(time, false);
  }

  /** Rests, enters an interrupt, or runs some instructions: as many as it can, or a single one. */
  step(until: number, isSingle: boolean): StepKind {
    const { core } = this;
    const { clock } = core;
    clock.ringAlarms();
    clock.allowUntil(until);
    const kind = core.state !== 'running' ? 'rest' : core.takesInterrupt ? 'interrupt' : 'code';
    if (kind === 'rest') this.rest();
    else if (kind === 'interrupt') core.enterInterrupt();
    else if (isSingle || core.interruptIsDue || !this.shortcuts) this.stepPlainly();
    else this.runCode();
    core.cycles += core.stallCycles;
    core.stallCycles = 0;
    while (core.deferred.length > 0) core.deferred.shift()!();
    return kind;
  }

  /** An instruction that `fastRun` leaves has a step of its own, so a debugger can stop before it. */
  private runCode(): void {
    const { core } = this;
    const { cycles } = core;
    if (!fastRun(core) && core.cycles === cycles) this.stepPlainly();
  }

  private stepPlainly(): void {
    const { core } = this;
    plainStep(core);
    if (core.state === 'sleeping' && core.data[SMCR]! & DEEP_SLEEP) {
      this.inDeepSleep = true;
      this.gateClocks();
    }
  }

  private rest(): void {
    const { core } = this;
    if (core.state === 'halted' || core.pending === 0) {
      core.cycles = this.shortcuts ? Math.max(core.cycles, core.clock.limit) : core.cycles + 1;
      return;
    }
    core.state = 'running';
    core.cycles += WAKE_UP_CYCLES;
    if (!this.inDeepSleep) return;
    this.inDeepSleep = false;
    this.gateClocks();
  }

  private gateClocks(): void {
    const isClocked = (register: number, bit: number): boolean =>
      !this.inDeepSleep && !(this.core.data[register]! & bit);
    this.timer0.setClocked(isClocked(PRR0, PRTIM0));
    this.timer1.setClocked(isClocked(PRR0, PRTIM1));
    this.usart.setClocked(isClocked(PRR1, PRUSART1));
    this.usb.setClocked(isClocked(PRR1, PRUSB));
  }
}
