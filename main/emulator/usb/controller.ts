import { Vector } from '../../../common/atmega32u2';
import { TICKS_PER_MS, TICKS_PER_US, type Alarm } from '../chip/clock';
import type { Core } from '../chip/core';
import { Endpoint, type Handshake } from './endpoint';
import { isMisplaced, reallocate } from './endpoint-memory';

const [PLLCSR, REGCR, USBCON] = [0x49, 0x63, 0xd8];
const [UDCON, UDINT, UDIEN, UDADDR, UDFNUML, UDFNUMH] = [0xe0, 0xe1, 0xe2, 0xe3, 0xe4, 0xe5];
const [UEINTX, UENUM, UERST, UECONX, UECFG0X, UECFG1X] = [0xe8, 0xe9, 0xea, 0xeb, 0xec, 0xed];
const [UESTA0X, UEIENX, UEDATX, UEBCLX, UEINT] = [0xee, 0xf0, 0xf1, 0xf2, 0xf4];

const [PLOCK, PLLE, PLL_PRESCALER] = [0x01, 0x02, 0x1c];
const REGDIS = 0x01;
const [FRZCLK, USBE] = [0x20, 0x80];
const [DETACH, RMWKUP, RSTCPU] = [0x01, 0x02, 0x04];
const [SUSPI, SOFI, EORSTI, WAKEUPI] = [0x01, 0x04, 0x08, 0x10];
const [ADDRESS, ADDEN] = [0x7f, 0x80];

const ENDPOINT_COUNT = 5;
const PLL_LOCK_TICKS = 500 * TICKS_PER_US;
const SUSPEND_TICKS = 3 * TICKS_PER_MS;

/** The chip's USB device controller and its PLL. Where firmware breaks a rule, it says which. */
export class UsbController {
  /** Tells the user of a rule of USB that the program has broken. */
  readonly notice = (detail: string): void => this.core.notice({ code: 'usb', detail });
  /** Called when the pull-up on D+ comes or goes. */
  onAttachChange: () => void = () => {};
  attached = false;

  private readonly endpoints: Endpoint[];
  private readonly pllLocks: Alarm;
  private readonly busGoesIdle: Alarm;
  private clocked = true;

  constructor(private readonly core: Core) {
    const { clock, data } = core;
    this.endpoints = Array.from({ length: ENDPOINT_COUNT }, (_, n) => new Endpoint(n, this.notice));
    this.pllLocks = clock.alarm(() => (data[PLLCSR]! |= PLOCK));
    this.busGoesIdle = clock.alarm(() => this.raise(SUSPI));
    this.attachDeviceRegisters();
    this.attachEndpointRegisters();
  }

  reset(): void {
    this.clocked = true;
    this.pllLocks.cancel();
    this.core.data[USBCON] = FRZCLK;
    this.disable();
  }

  setClocked(clocked: boolean): void {
    this.clocked = clocked;
  }

  /** Why the controller cannot take part in bus traffic, or null if it can. */
  get clockProblem(): string | null {
    const { data } = this.core;
    if (!this.clocked) return 'its clock is stopped by sleep or by PRUSB';
    if ((data[USBCON]! & (USBE | FRZCLK)) !== USBE) return 'its clock is frozen (FRZCLK)';
    if (!(data[PLLCSR]! & PLOCK)) return 'the PLL is not locked';
    return data[PLLCSR]! & PLL_PRESCALER ? 'the PLL is not set for an 8 MHz crystal' : null;
  }

  /** The host starts to signal a reset, which wakes even a controller with no clock. */
  startBusReset(): void {
    this.busGoesIdle.cancel();
    this.raise(WAKEUPI);
  }

  endBusReset(): void {
    this.noteActivity();
    if (this.clockProblem) return;
    this.core.data[UDADDR] = 0;
    for (const endpoint of this.endpoints) endpoint.deconfigure();
    this.raise(EORSTI);
  }

  startFrame(frameNumber: number): void {
    this.noteActivity();
    if (this.clockProblem) return;
    this.core.data[UDFNUML] = frameNumber;
    this.core.data[UDFNUMH] = (frameNumber >> 8) & 7;
    this.raise(SOFI);
  }

  setup(address: number, packet: number[]): Handshake {
    return this.published(this.addressed(address, 0)?.acceptSetup(packet));
  }

  out(address: number, endpoint: number, packet: number[]): Handshake {
    return this.published(this.addressed(address, endpoint)?.acceptOut(packet));
  }

  in(address: number, endpoint: number): number[] | Handshake {
    return this.published(this.addressed(address, endpoint)?.answerIn());
  }

  private published<Answer>(answer: Answer | undefined): Answer | 'silence' {
    this.publish();
    return answer ?? 'silence';
  }

  private addressed(address: number, number: number): Endpoint | undefined {
    const register = this.core.data[UDADDR]!;
    const ownAddress = register & ADDEN ? register & ADDRESS : 0;
    const endpoint = this.endpoints[number];
    if (this.clockProblem || address !== ownAddress || !endpoint?.isReady) return undefined;
    if (!isMisplaced(this.endpoints, endpoint)) return endpoint;
    this.notice(
      `USB endpoint ${number} shares its memory with another. Allocate endpoints in ascending order.`,
    );
    return undefined;
  }

  private attachDeviceRegisters(): void {
    const { core } = this;
    const { data } = core;
    core.onWrite(PLLCSR, (value) => {
      const settings = value & (PLLE | PLL_PRESCALER);
      if (settings === (data[PLLCSR]! & ~PLOCK)) return;
      data[PLLCSR] = settings;
      if (settings & PLLE) this.pllLocks.after(PLL_LOCK_TICKS);
      else this.pllLocks.cancel();
    });
    core.afterWrite(REGCR, () => this.publish());
    core.afterWrite(USBCON, (value) => (value & USBE ? this.publish() : this.disable()));

    const whileEnabled = (register: number, update: (value: number) => number): void =>
      core.onWrite(register, (value) => {
        if (!(data[USBCON]! & USBE)) return;
        data[register] = update(value);
        this.publish();
      });
    whileEnabled(UDIEN, (value) => value);
    whileEnabled(UDINT, (value) => (this.clockProblem ? data[UDINT]! : data[UDINT]! & value));
    whileEnabled(UDCON, (value) => {
      if (value & (RMWKUP | RSTCPU)) core.notModelled('USB remote wake-up or RSTCPU');
      return value & DETACH;
    });
    whileEnabled(UDADDR, (value) => {
      const old = data[UDADDR]!;
      if (!(value & ADDEN) || (value & ADDRESS) === (old & ADDRESS)) return value;
      this.notice(
        'The USB address and ADDEN were written together. Set ADDEN after the status stage.',
      );
      return value & ADDRESS;
    });
  }

  private attachEndpointRegisters(): void {
    const { core, endpoints } = this;
    const selected = (): Endpoint | undefined => endpoints[core.data[UENUM]! & 7];
    const onRead = (register: number, read: (endpoint: Endpoint) => number): void =>
      core.onRead(register, () => {
        const endpoint = selected();
        return endpoint ? read(endpoint) : 0;
      });
    const onWrite = (register: number, write: (endpoint: Endpoint, value: number) => void): void =>
      core.onWrite(register, (value) => {
        const endpoint = selected();
        const problem = this.clockProblem;
        if (problem && register === UECFG1X && value !== 0) {
          this.notice(`A USB endpoint was not configured, because ${problem}.`);
        }
        if (!endpoint || problem) return;
        write(endpoint, value);
        this.publish();
      });

    onRead(UEINTX, (endpoint) => endpoint.events);
    onRead(UECONX, (endpoint) => endpoint.control);
    onRead(UECFG0X, (endpoint) => endpoint.typeConfig);
    onRead(UECFG1X, (endpoint) => endpoint.memoryConfig);
    onRead(UESTA0X, (endpoint) => endpoint.status);
    onRead(UEIENX, (endpoint) => endpoint.interruptEnables);
    onRead(UEBCLX, (endpoint) => endpoint.byteCount);
    onRead(UEDATX, (endpoint) => {
      core.clock.disturb();
      return endpoint.readByte();
    });

    onWrite(UEINTX, (endpoint, value) => endpoint.writeEvents(value));
    onWrite(UECONX, (endpoint, value) => endpoint.writeControl(value));
    onWrite(UECFG0X, (endpoint, value) => (endpoint.typeConfig = value));
    onWrite(UEIENX, (endpoint, value) => (endpoint.interruptEnables = value));
    onWrite(UEDATX, (endpoint, value) => endpoint.writeByte(value));
    onWrite(UECFG1X, (endpoint, value) => {
      endpoint.memoryConfig = value;
      const refusal = reallocate(endpoints, endpoint);
      if (refusal) this.notice(`USB endpoint ${endpoint.number} was given no memory: ${refusal}.`);
    });
    core.afterWrite(UERST, (value) => {
      for (const endpoint of endpoints) if (value & (1 << endpoint.number)) endpoint.empty();
      this.publish();
    });
  }

  private disable(): void {
    this.core.data.fill(0, UDCON, UEINT + 1);
    this.core.data[UDCON] = DETACH;
    for (const endpoint of this.endpoints) endpoint.deconfigure();
    this.publish();
  }

  private noteActivity(): void {
    this.busGoesIdle.after(SUSPEND_TICKS);
    this.raise(WAKEUPI);
  }

  private raise(flag: number): void {
    if (flag !== WAKEUPI && this.clockProblem) return;
    // Each of this pair clears the other. LUFA, which is proven on the chip, works only if they do.
    const opposite = flag === SUSPI ? WAKEUPI : flag === WAKEUPI ? SUSPI : 0;
    this.core.data[UDINT] = (this.core.data[UDINT]! & ~opposite) | flag;
    this.publish();
  }

  /** Shows the state on the interrupt lines and on the bus. */
  private publish(): void {
    const { core } = this;
    const { data } = core;
    let requests = 0;
    for (const endpoint of this.endpoints) {
      if (endpoint.requestsInterrupt) requests |= 1 << endpoint.number;
    }
    data[UEINT] = requests;
    core.requestInterrupt(Vector.USB_COM, requests !== 0);
    core.requestInterrupt(Vector.USB_GEN, (data[UDINT]! & data[UDIEN]!) !== 0);

    const attached = !(data[UDCON]! & DETACH) && !(data[REGCR]! & REGDIS);
    if (attached === this.attached) return;
    this.attached = attached;
    if (attached) this.busGoesIdle.after(SUSPEND_TICKS);
    else this.busGoesIdle.cancel();
    this.onAttachChange();
  }
}
