import { TICKS_PER_MS, TICKS_PER_US, type Alarm, type Clock } from '../chip/clock';
import { ControlPipe, TRANSACTION_TICKS, type BusTask } from './control-pipe';
import type { UsbController } from './controller';
import type { SerialFunction } from './descriptors';
import { enumerate, setControlLines, type UsbIdentity } from './enumerate';

const ATTACH_DEBOUNCE = 100 * TICKS_PER_MS;
const RESET_TICKS = 10 * TICKS_PER_MS;
const RESET_RECOVERY = 10 * TICKS_PER_MS;
const IDLE_POLL_TICKS = 250 * TICKS_PER_US;
const ENUMERATION_ATTEMPTS = 3;
/** A driver sees nothing of a read until a short packet ends it, or it fills. */
const READ_REQUEST_BYTES = 1024;
/** With this much unread, the host stops reading, as a terminal driver does. */
const UNREAD_LIMIT = 64 * 1024;

/** The computer that a kit is plugged into: it enumerates the kit and drives its serial port. */
export class UsbHost {
  /** Who the serial port belongs to, while there is one. It is a new object each time it appears. */
  port: UsbIdentity | null = null;
  /** False leaves the port open but takes nothing from it, like a program that has hung. */
  reading = true;

  private plugged = true;
  private wantsOpen = false;
  /** A close followed at once by an open must still be seen by the device. */
  private mustHangUp = false;
  private unsent: number[] = [];
  private unread: number[] = [];
  private partialRead: number[] = [];

  private task: BusTask<void> | null = null;
  private frameNumber = 0;
  private frameStart = 0;
  private readonly resume: Alarm;
  private readonly nextFrame: Alarm;

  constructor(
    clock: Clock,
    private readonly device: UsbController,
    private readonly notice: (message: string) => void,
  ) {
    this.resume = clock.alarm(() => {
      const step = this.task?.next();
      if (step && !step.done) this.resume.after(step.value);
    });
    this.nextFrame = clock.alarm(() => {
      device.startFrame(++this.frameNumber);
      this.frameStart = clock.now;
      this.nextFrame.after(TICKS_PER_MS);
    });
    device.onAttachChange = () => this.restart();
  }

  /** Bytes written that the device has not yet taken. */
  get backlog(): number {
    return this.unsent.length;
  }

  /** When the latest frame began whose number is this one, modulo 256. */
  startOfFrameMs(frame: number): number {
    return this.frameStart / TICKS_PER_MS - ((this.frameNumber - frame) & 0xff);
  }

  /** False leaves the kit powered, but with no host. */
  setPlugged(plugged: boolean): void {
    if (plugged === this.plugged) return;
    this.plugged = plugged;
    this.restart();
  }

  /** Raises DTR and starts reading, as soon as there is a port. The port closes if it goes. */
  open(): void {
    this.wantsOpen = true;
  }

  close(): void {
    this.wantsOpen = false;
    this.mustHangUp = true;
    this.unsent = [];
    this.unread = [];
    this.partialRead = [];
  }

  write(bytes: Uint8Array): void {
    if (this.wantsOpen) for (const byte of bytes) this.unsent.push(byte);
  }

  /** What has arrived since the last call. */
  read(): Uint8Array {
    return Uint8Array.from(this.unread.splice(0));
  }

  private restart(): void {
    if (this.port) {
      // What had already arrived can still be read.
      const { unread } = this;
      this.close();
      this.unread = unread;
    }
    this.port = null;
    this.nextFrame.cancel();
    this.task = this.plugged && this.device.attached ? this.attend() : null;
    this.resume.after(ATTACH_DEBOUNCE);
  }

  private *attend(): BusTask<void> {
    let firstFailure: string | undefined;
    for (let attempt = 0; attempt < ENUMERATION_ATTEMPTS; attempt++) {
      const pipe = new ControlPipe(this.device);
      const outcome = yield* enumerate(pipe, () => this.resetBus());
      if (outcome.ok) {
        const { identity, serial } = outcome.value;
        if (!serial) return this.notice('The USB device is not a serial port, so nothing uses it.');
        this.port = identity;
        return yield* this.serve(pipe, serial);
      }
      firstFailure ??= outcome.error;
    }
    this.notice(`The USB device could not be enumerated: ${firstFailure}.`);
  }

  private *resetBus(): BusTask<void> {
    this.nextFrame.cancel();
    this.device.startBusReset();
    yield RESET_TICKS;
    this.device.endBusReset();
    this.nextFrame.after(TICKS_PER_MS);
    yield RESET_RECOVERY;
  }

  private *serve(pipe: ControlPipe, serial: SerialFunction): BusTask<never> {
    for (;;) {
      while (!this.wantsOpen) yield TICKS_PER_MS;
      this.mustHangUp = false;
      yield* this.setDtr(pipe, serial, true);
      while (!this.mustHangUp) {
        this.device.in(pipe.address, serial.notifications.endpoint);
        const sent = this.send(pipe.address, serial);
        const received = this.receive(pipe.address, serial);
        yield sent || received ? TRANSACTION_TICKS : IDLE_POLL_TICKS;
      }
      yield* this.setDtr(pipe, serial, false);
    }
  }

  private *setDtr(pipe: ControlPipe, serial: SerialFunction, raised: boolean): BusTask<void> {
    const reply = yield* pipe.transfer(setControlLines(serial, raised));
    if (!reply.ok) this.notice(`The USB request ${reply.error.description}.`);
  }

  private send(address: number, { toDevice }: SerialFunction): boolean {
    if (this.unsent.length === 0) return false;
    const packet = this.unsent.slice(0, toDevice.packetSize);
    if (this.device.out(address, toDevice.endpoint, packet) !== 'ack') return false;
    this.unsent.splice(0, packet.length);
    return true;
  }

  private receive(address: number, { fromDevice }: SerialFunction): boolean {
    if (!this.reading || this.unread.length >= UNREAD_LIMIT) return false;
    const packet = this.device.in(address, fromDevice.endpoint);
    if (!Array.isArray(packet)) return false;
    if (packet.length > fromDevice.packetSize) {
      this.notice(`USB endpoint ${fromDevice.endpoint} sent more than its descriptor allows.`);
      return true;
    }
    const length = this.partialRead.push(...packet);
    if (packet.length < fromDevice.packetSize || length >= READ_REQUEST_BYTES) {
      this.unread.push(...this.partialRead.splice(0));
    }
    return true;
  }
}
