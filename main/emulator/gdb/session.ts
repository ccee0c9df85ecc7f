import { FLASH_BYTES, GNU_DATA_START, RAM_END } from '../../../common/atmega32u2';
import { describeStack } from '../../../common/debugging';
import type { Attachment, CodeRange, Stop } from '../debugger/attachment';
import type { Search } from '../debugger/backward-search';
import type { Watchpoint } from '../debugger/breakpoints';
import type { Debugger } from '../debugger/debugger';
import { MAX_PACKET_LENGTH, toHex } from './packets';
import { stopReply } from './stop-reply';
import { Target } from './target';

export interface GdbConnection {
  send(data: string): void;
  end(): void;
}

/** Takes the parts of a packet that its pattern captured. Returns the reply, unless that comes later. */
type Command = [pattern: RegExp, obey: (...parts: string[]) => string | undefined];

const [OK, FAILED, UNSUPPORTED] = ['OK', 'E01', ''];
const FEATURES = `PacketSize=${MAX_PACKET_LENGTH.toString(16)};QStartNoAckMode+;ReverseStep+;ReverseContinue+`;
/** By their numbers in a `Z` packet. 0 and 1 are breakpoints. */
const WATCH_KINDS: Record<string, Watchpoint['kind']> = { 2: 'write', 3: 'read', 4: 'access' };
const NO_RANGE: CodeRange = { start: 0, end: 0 };

const fromHex = (digits: string): number => parseInt(digits, 16);
const bytesOf = (digits: string): Buffer => Buffer.from(digits, 'hex');
const outcome = (succeeded: boolean): string => (succeeded ? OK : FAILED);

/** Answers one gdb about one kit. gdb itself judges a breakpoint's condition, and steps by lines. */
export class GdbSession {
  /** gdb turns acknowledgements off, since TCP needs none. */
  acknowledges = true;
  private readonly target: Target;
  private isCtrlCPending = false;
  private search: NodeJS.Immediate | undefined;

  private readonly commands: Command[] = [
    [/^qSupported/, () => FEATURES],
    [/^QStartNoAckMode$/, () => this.stopAcknowledging()],
    [/^qAttached/, () => '1'],
    [/^H/, () => OK],
    [/^\?$/, () => stopReply({ reason: 'step' })],

    [/^g$/, () => toHex(this.target.readRegisters())],
    [/^G(\p{AHex}*)$/u, (all) => outcome(this.target.writeRegisters(bytesOf(all)))],
    [
      /^P(\p{AHex}+)=(\p{AHex}+)$/u,
      (number, value) => outcome(this.target.writeRegister(fromHex(number), bytesOf(value))),
    ],
    [
      /^m(\p{AHex}+),(\p{AHex}+)$/u,
      (address, length) =>
        toHex(this.target.readMemory(fromHex(address), fromHex(length))) || FAILED,
    ],
    [
      /^M(\p{AHex}+),\p{AHex}+:(\p{AHex}*)$/u,
      (address, bytes) => outcome(this.target.writeMemory(fromHex(address), bytesOf(bytes))),
    ],

    [/^([Zz])[01],(\p{AHex}+),/u, (verb, address) => this.setBreakpoint(verb === 'Z', address)],
    [
      /^([Zz])([234]),(\p{AHex}+),(\p{AHex}+)$/u,
      (verb, kind, address, size) => this.setWatchpoint(verb === 'Z', kind, address, size),
    ],

    // A signal that gdb passes back after a crash means nothing to the chip.
    [/^vCont\?$/, () => 'vCont;c;C;s;S;r'],
    [/^(?:vCont;)?[cC]/, () => void this.resume(null)],
    [/^(?:vCont;)?[sS]/, () => void this.resume(NO_RANGE)],
    [
      /^vCont;r(\p{AHex}+),(\p{AHex}+)/u,
      (start, end) => void this.resume({ start: fromHex(start) / 2, end: fromHex(end) / 2 }),
    ],
    [/^bc$/, () => void this.reverse(this.host.backwards(this.attachment).continue())],
    [/^bs$/, () => void this.reverse(this.host.backwards(this.attachment).step())],

    [/^(?:D|vKill)/, () => void this.leave(OK)],
    [/^k$/, () => void this.leave()],
  ];

  constructor(
    private readonly host: Debugger,
    private readonly attachment: Attachment,
    private readonly connection: GdbConnection,
  ) {
    this.target = new Target(attachment.kit, host);
  }

  private get isStopped(): boolean {
    return this.attachment.motion.type === 'stopped';
  }

  obey(packet: string): void {
    if (!this.isStopped) return;
    for (const [pattern, obey] of this.commands) {
      const match = pattern.exec(packet);
      if (!match) continue;
      const reply = obey(...match.slice(1));
      if (reply !== undefined) this.connection.send(reply);
      if (this.isCtrlCPending) this.pressCtrlC();
      return;
    }
    this.connection.send(UNSUPPORTED);
  }

  /** It can cross with a stop that gdb goes straight on from, and is then kept for the next move. */
  pressCtrlC(): void {
    this.isCtrlCPending = this.isStopped;
    this.interrupt();
  }

  /** Stops a kit that is moving. */
  interrupt(message?: string): void {
    if (this.isStopped) return;
    clearImmediate(this.search);
    if (message) this.say(message);
    this.host.stop(this.attachment, { reason: 'interrupted' });
  }

  reportStop(stop: Stop): void {
    if (stop.reason === 'fault') {
      // These callers were recorded as the calls were made. gdb's come from a stack that may be damaged.
      const { message, stack } = stop.notice;
      this.say([message, ...describeStack(stack)].join('\n   '));
    }
    this.connection.send(stopReply(stop));
  }

  /** Ends the session from this side. A gdb that is waiting hears that its program has exited. */
  end(message: string): void {
    if (this.isStopped) return this.leave();
    this.say(message);
    this.leave('W00');
  }

  detach(): void {
    clearImmediate(this.search);
    this.host.detach(this.attachment);
  }

  private stopAcknowledging(): string {
    this.acknowledges = false;
    return OK;
  }

  private leave(lastReply?: string): void {
    this.detach();
    if (lastReply) this.connection.send(lastReply);
    this.connection.end();
  }

  /** gdb prints this, but takes it only while its kit is moving. */
  private say(message: string): void {
    this.connection.send(`O${toHex(`${message}\n`)}`);
  }

  private get otherHolder(): string | undefined {
    return this.host.holdingSlots.find((slot) => slot !== this.attachment.slot);
  }

  private resume(range: CodeRange | null): void {
    const { attachment, otherHolder } = this;
    attachment.motion = range
      ? { type: 'stepping', range, depth: attachment.interruptDepth }
      : { type: 'continuing' };
    if (otherHolder) this.say(`Waiting until kit ${otherHolder} is continued in its own gdb.`);
  }

  private reverse(search: Search): void {
    const { attachment, otherHolder } = this;
    attachment.motion = { type: 'reversing' };
    // The other gdb would go on showing a moment that is no longer the present.
    if (otherHolder) {
      return this.interrupt(`To go back, first continue kit ${otherHolder} in its own gdb.`);
    }
    const searchOn = (): void => {
      const progress = search.next();
      if (progress.done) this.host.stop(attachment, progress.value);
      else this.search = setImmediate(searchOn);
    };
    searchOn();
  }

  private setBreakpoint(isSet: boolean, digits: string): string {
    const { breakpoints } = this.attachment;
    const address = fromHex(digits);
    if (address >= FLASH_BYTES) return FAILED;
    if (isSet) breakpoints.addBreakpoint(address >> 1);
    else breakpoints.removeBreakpoint(address >> 1);
    return OK;
  }

  private setWatchpoint(isSet: boolean, kind: string, start: string, length: string): string {
    const { breakpoints } = this.attachment;
    const [address, size] = [fromHex(start) - GNU_DATA_START, fromHex(length)];
    if (address < 0 || address + size > RAM_END + 1) return FAILED;
    const watchpoint = { kind: WATCH_KINDS[kind]!, address, size };
    if (isSet) breakpoints.addWatchpoint(watchpoint);
    else breakpoints.removeWatchpoint(watchpoint);
    return OK;
  }
}
