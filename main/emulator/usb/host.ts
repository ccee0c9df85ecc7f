import { TICKS_PER_MS, TICKS_PER_US, type Alarm, type Clock } from '../chip/clock';
import type { Inputs } from '../history/history';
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

/** A device that has been enumerated as a serial port. */
interface Connection {
  pipe: ControlPipe;
  serial: SerialFunction;
  dtrIsRaised: boolean;
}

/** The computer that a kit is plugged into: it enumerates the kit and drives its serial port. */
export class UsbHost {
  /** Who the serial port belongs to, while there is one. It is a new object each time it appears. */
  port: UsbIdentity | null = null;

  private isReading = true;
  private plugged = true;
  private wantsOpen = false;
  /** A close followed at once by an open must still be seen by the device. */
  private mustHangUp = false;
  private unsent: number[] = [];
  private unread: number[] = [];
  private partialRead: number[] = [];

  private awaitsEnumeration = false;
  private connection: Connection | null = null;
  private task: BusTask<void> | null = null;
  private frameNumber = 0;
  private frameStart = 0;
  private readonly resume: Alarm;
  private readonly nextFrame: Alarm;

  constructor(
    clock: Clock,
    private readonly device: UsbController,
    private readonly notice: (message: string) => void,
    private readonly inputs: Inputs,
  ) {
    this.resume = clock.alarm(() => {
      const wait = this.work();
      if (wait !== null) this.resume.after(wait);
    });
    this.nextFrame = clock.alarm(() => {
      device.startFrame(++this.frameNumber);
      this.frameStart = clock.now;
      this.nextFrame.after(TICKS_PER_MS);
    });
    device.onAttachChange = () => this.restart();
  }

  /** A control request or an enumeration is under way, in a generator that no snapshot can copy. */
  get isMidRequest(): boolean {
    return this.task !== null;
  }

  /** False leaves the port open but takes nothing from it, like a program that has hung. */
  get reading(): boolean {
    return this.isReading;
  }

  set reading(reading: boolean) {
    if (reading !== this.isReading) this.inputs.record(() => (this.isReading = reading));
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
    this.inputs.record(() => {
      this.plugged = plugged;
      this.restart();
    });
  }

  /** Raises DTR and starts reading, as soon as there is a port. The port closes if it goes. */
  open(): void {
    this.inputs.record(() => (this.wantsOpen = true));
  }

  close(): void {
    this.inputs.record(() => {
      this.hangUp();
      this.unread = [];
    });
  }

  write(bytes: Uint8Array): void {
    if (!this.wantsOpen) return;
    const copy = Buffer.from(bytes);
    this.inputs.record(() => copy.forEach((byte) => this.unsent.push(byte)));
  }

  /** What has arrived since the last call. Nothing in the past, whose bytes were read at the time. */
  read(): Uint8Array {
    if (this.unread.length === 0 || this.inputs.isInPast) return new Uint8Array();
    return Uint8Array.from(this.inputs.record(() => this.unread.splice(0)));
  }

  /** What had already arrived can still be read. */
  private hangUp(): void {
    this.wantsOpen = false;
    this.mustHangUp = true;
    this.unsent = [];
    this.partialRead = [];
  }

  private restart(): void {
    if (this.port) this.hangUp();
    this.port = this.connection = this.task = null;
    this.nextFrame.cancel();
    this.awaitsEnumeration = this.plugged && this.device.attached;
    this.resume.after(ATTACH_DEBOUNCE);
  }

  /** Does what is next on the bus. Returns the ticks until there is more to do, if there will be. */
  private work(): number | null {
    while ((this.task ??= this.nextTask())) {
      const step = this.task.next();
      if (!step.done) return step.value;
      this.task = null;
    }
    if (!this.connection) return null;
    const { pipe, serial, dtrIsRaised } = this.connection;
    if (!dtrIsRaised) return TICKS_PER_MS;
    this.device.in(pipe.address, serial.notifications.endpoint);
    const sent = this.send(pipe.address, serial);
    const received = this.receive(pipe.address, serial);
    return sent || received ? TRANSACTION_TICKS : IDLE_POLL_TICKS;
  }

  private nextTask(): BusTask<void> | null {
    const { connection } = this;
    if (!connection) return this.awaitsEnumeration ? this.connect() : null;
    const mustChange = connection.dtrIsRaised ? this.mustHangUp : this.wantsOpen;
    return mustChange ? this.toggleDtr(connection) : null;
  }

  private *connect(): BusTask<void> {
    this.awaitsEnumeration = false;
    let firstFailure: string | undefined;
    for (let attempt = 0; attempt < ENUMERATION_ATTEMPTS; attempt++) {
      const pipe = new ControlPipe(this.device);
      const outcome = yield* enumerate(pipe, () => this.resetBus());
      if (outcome.ok) {
        const { identity, serial } = outcome.value;
        if (!serial) return this.notice('The USB device is not a serial port, so nothing uses it.');
        this.port = identity;
        this.connection = { pipe, serial, dtrIsRaised: false };
        return;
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

  private *toggleDtr(connection: Connection): BusTask<void> {
    const raised = (connection.dtrIsRaised = !connection.dtrIsRaised);
    if (raised) this.mustHangUp = false;
    const reply = yield* connection.pipe.transfer(setControlLines(connection.serial, raised));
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
    if (!this.isReading || this.unread.length >= UNREAD_LIMIT) return false;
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
