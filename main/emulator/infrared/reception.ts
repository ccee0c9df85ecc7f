import { EIMSK } from '../../../common/atmega32u2';
import type { InfraredByte, InfraredOutcome } from '../../../common/infrared';
import { INFRARED_INPUT } from '../../../common/wiring';
import type { EmulatedKit } from '../kit/emulated-kit';
import { TICKS_PER_MS, TICKS_PER_US, type Alarm } from '../chip/clock';
import type { ReceivedFrame } from '../chip/usart/receiver';
import type { SerialFormat } from '../chip/usart/settings';
import { EchoCheck } from './echo-check';
import type { Transmission } from './medium';
import { RECEIVER_LAG_TICKS, type LightSource } from './receiver';

/** The USART can follow a sender whose rate differs by about this much. */
const BAUD_TOLERANCE = 0.04;
/** Edges reach the pin between instructions, so a little after their time. */
const PULSE_SLACK_TICKS = 50 * TICKS_PER_US;
/** Longer than any byte in the pulse-width code, which is announced only when it ends. */
const MEMORY_TICKS = 50 * TICKS_PER_MS;
/** A program that leaves the pin alone for longer than this is not polling it. */
const SLOWEST_POLL_TICKS = 100 * TICKS_PER_MS;
const INT2 = 0x04;

const OUTCOMES: Record<ReceivedFrame['state'], InfraredOutcome> = {
  arriving: { fate: 'waiting', cause: null },
  buffered: { fate: 'waiting', cause: null },
  read: { fate: 'read', cause: null },
  overrun: { fate: 'overrun', cause: null },
  discarded: { fate: 'unheard', cause: 'discarded' },
};

/** A byte that has not been judged yet. Its times are those at the receiver's pin. */
interface Arrival extends Transmission {
  source: LightSource;
  logged: InfraredByte;
}

const settle = (logged: InfraredByte, outcome: InfraredOutcome): unknown =>
  Object.assign(logged, outcome);

function settleAs(logged: InfraredByte, { state, readAt, isTakenForEcho }: ReceivedFrame): void {
  settle(logged, isTakenForEcho ? { fate: 'taken-for-echo', cause: null } : OUTCOMES[state]);
  logged.readAtMs = readAt === null ? null : readAt / TICKS_PER_MS;
}

function mismatch(sent: SerialFormat, heard: SerialFormat): 'baud-rate' | 'format' | null {
  if (Math.abs(sent.bitTicks / heard.bitTicks - 1) > BAUD_TOLERANCE) return 'baud-rate';
  return sent.dataBits === heard.dataBits && sent.parity === heard.parity ? null : 'format';
}

/** Finds out what one kit makes of each byte sent to it, and writes that into the log. */
export class Reception {
  private arrivals: Arrival[] = [];
  /** What the USART has taken in lately, oldest first. */
  private readonly frames: ReceivedFrame[] = [];
  /** Bytes that arrived whole, and are in the USART's buffer. */
  private readonly buffered = new Map<ReceivedFrame, InfraredByte>();
  private readonly echoCheck: EchoCheck;
  /** Since the light last changed. */
  private pinWasRead = false;
  private lastPoll = -Infinity;
  /** The end of the latest pulse or gap during which the program never looked at the pin. */
  private lastMissed = -Infinity;
  private readonly nextEnd: Alarm;

  constructor(private readonly kit: EmulatedKit) {
    const { core, ports, usart } = kit.chip;
    this.nextEnd = core.clock.alarm(() => this.judgeEnded());
    this.echoCheck = new EchoCheck(kit.chip);
    usart.receiver.onFrame = (frame) => this.follow(frame);
    ports.onRead((pins) => {
      if (!(pins & INFRARED_INPUT)) return;
      this.pinWasRead = true;
      this.lastPoll = core.clock.now;
    });
    kit.infrared.onEdge = () => {
      if (!this.pinWasRead && !(core.data[EIMSK]! & INT2)) this.lastMissed = core.clock.now;
      this.pinWasRead = false;
    };
  }

  expect(transmission: Transmission, source: LightSource, logged: InfraredByte): void {
    const start = transmission.start + RECEIVER_LAG_TICKS;
    const end =
      transmission.end + RECEIVER_LAG_TICKS + (transmission.frame ? 0 : PULSE_SLACK_TICKS);
    this.arrivals.push({ ...transmission, start, end, source, logged });
    if (end < this.nextEnd.time) this.nextEnd.atTime(end);
  }

  waiting(): InfraredByte[] {
    const unjudged = this.arrivals.filter(({ source }) => source === 'peer');
    return [...this.buffered.values(), ...unjudged.map(({ logged }) => logged)];
  }

  /** The kit has been taken away. */
  close(): void {
    for (const { logged } of this.arrivals) settle(logged, { fate: 'unheard', cause: 'no-kit' });
    for (const logged of this.buffered.values()) settle(logged, OUTCOMES.discarded);
  }

  private follow(frame: ReceivedFrame): void {
    const { frames } = this;
    if (frame.state === 'arriving') {
      const needed = Math.min(frame.start - MEMORY_TICKS, this.arrivals[0]?.start ?? Infinity);
      while (frames[0] && frames[0].end < needed) frames.shift();
      frames.push(frame);
      return;
    }
    if (frame.state === 'read') frame.isTakenForEcho = this.echoCheck.byteRead();
    const logged = this.buffered.get(frame);
    if (logged) settleAs(logged, frame);
    this.buffered.delete(frame);
    // A slow receiver is still taking in a byte after it has ended.
    if (this.arrivals.some(({ end }) => end <= frame.end)) this.judgeEnded();
  }

  private judgeEnded(): void {
    const { now } = this.kit.chip.core.clock;
    this.arrivals = this.arrivals.filter((arrival) => arrival.end > now || !this.judge(arrival));
    const ends = this.arrivals.map(({ end }) => end).filter((end) => end > now);
    if (ends.length > 0) this.nextEnd.atTime(ends.reduce((a, b) => Math.min(a, b)));
  }

  /** False if it is too soon to say. */
  private judge(arrival: Arrival): boolean {
    const { start, end, frame, logged } = arrival;
    const slack = frame ? frame.bitTicks / 2 : PULSE_SLACK_TICKS;
    if (!frame && this.lastMissed < start + slack) {
      const cause = this.interference(arrival, start);
      logged.received = cause === 'collision' ? null : logged.arrived;
      settle(logged, cause ? { fate: 'garbled', cause } : OUTCOMES.read);
      // The program reads this code from the pin, so it is still at it as the last pulse ends.
      if (!cause) logged.readAtMs = (end - PULSE_SLACK_TICKS) / TICKS_PER_MS;
      return true;
    }

    const overlapping = this.frames.filter(
      (it) => it.end > start + slack && it.start < end - slack,
    );
    if (overlapping.some(({ state }) => state === 'arriving')) return false;
    const [first, second] = overlapping.filter((it) => it.start > start - slack);
    if (first?.isComplete) logged.received = first.value & 0xff;
    if (first && !first.isComplete) {
      settle(logged, OUTCOMES.discarded);
    } else if (frame && first && !second && !first.isFaulty && logged.received === arrival.byte) {
      if (first.state === 'buffered') this.buffered.set(first, logged);
      settleAs(logged, first);
    } else {
      settle(logged, this.explain(arrival, overlapping[0]));
    }
    return true;
  }

  private interference(
    { source, damage }: Arrival,
    since: number,
  ): 'collision' | 'flipped-bit' | null {
    if (this.kit.infrared.sawOtherLight(source, since)) return 'collision';
    return damage.flippedBit === null ? null : 'flipped-bit';
  }

  /** Why a byte did not reach the USART's buffer whole. */
  private explain(arrival: Arrival, heard: ReceivedFrame | undefined): InfraredOutcome {
    const { usart } = this.kit.chip;
    const { frame, start } = arrival;
    const missed = this.lastPoll > start - SLOWEST_POLL_TICKS ? 'between-polls' : 'not-watching';
    const unheard = { fate: 'unheard', cause: frame ? 'receiver-off' : missed } as const;
    if (!heard && !usart.isListening) return unheard;
    const cause =
      (frame ? mismatch(frame, usart.settings.format) : 'format') ??
      this.interference(arrival, Math.min(start, heard?.start ?? start));
    return cause || heard ? { fate: 'garbled', cause: cause ?? 'partial' } : unheard;
  }
}
