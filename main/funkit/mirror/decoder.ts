import type { Greeting } from '../../../common/mirror';
import { sharesOfFrame } from './durations';
import { PacketSplitter, type Packet, type PinsRecord } from './packets';
import { litBetween, type PinState } from './pins';
import { GREETING_BYTES, parseGreeting, saysApproximate } from './program';

/** One millisecond of the board's LEDs. */
export interface Light {
  kind: 'light';
  /** Counts up, and skips over a gap. Modulo 256, it is the number of the USB frame. */
  frame: number;
  /** The share of the time that each LED was lit: the matrix row by row, then the blue one. */
  shares: Float64Array;
  /** What the pins did, in order. */
  states: PinState[];
  approximate: boolean;
}

export type MirrorEvent =
  | ({ kind: 'program' } & Greeting)
  | Light
  /** The program has begun to send this infrared byte, or has read it from its receiver. */
  | { kind: 'sent' | 'read'; byte: number };

const FRAME_NUMBERS = 256;
/** More than the processor has time to record. */
const MAX_RECORDS_IN_FRAME = 256;
/**
 * A display that keeps changing faster than this has pulses so short that the timer's rounding
 * moves their brightness by a percent or more. The rate is averaged, so that bursts do not count.
 */
const [EXACT_RECORDS_PER_FRAME, FRAMES_AVERAGED] = [9, 32];

/** Turns the bytes from one connection to the agent into events. It skips what it cannot read. */
export class MirrorDecoder {
  private readonly splitter = new PacketSplitter();
  private readonly greeting = new Uint8Array(GREETING_BYTES);
  /** The greeting comes last byte first. */
  private lastPlace = 0;

  /** The frame under way, and its records so far. There are none after a gap. */
  private frame = 0;
  private records: PinsRecord[] = [];
  private approximate = false;
  private recordsPerFrame = 0;

  push(bytes: Uint8Array): MirrorEvent[] {
    return this.splitter.push(bytes).flatMap((packet) => this.readPacket(packet));
  }

  private readPacket(packet: Packet): MirrorEvent[] {
    const starts = packet.records.filter((record) => record.kind === 'pins' && record.startsFrame);
    const missed = (packet.frame - this.frame - starts.length) & (FRAME_NUMBERS - 1);
    this.frame += missed;
    if (missed > 0 || this.records.length > MAX_RECORDS_IN_FRAME) this.records = [];

    return packet.records.flatMap((record): MirrorEvent[] => {
      if (record.kind === 'pins') return this.readPins(record, packet);
      return record.kind === 'greeting' ? this.readGreeting(record.byte, record.place) : [record];
    });
  }

  private readGreeting(byte: number, place: number): MirrorEvent[] {
    const follows = place === GREETING_BYTES - 1 || place === this.lastPlace - 1;
    this.lastPlace = follows ? place : 0;
    if (!follows) return [];
    this.greeting[place] = byte;
    const greeting = place === 0 && parseGreeting(this.greeting);
    return greeting ? [{ kind: 'program', ...greeting }] : [];
  }

  private readPins(record: PinsRecord, { incomplete, timerClock }: Packet): Light[] {
    this.approximate ||= incomplete;
    if (this.records.length > 0) this.records.push(record);
    if (!record.startsFrame) return [];

    const lights = this.records.length > 0 ? [this.measureFrame(timerClock)] : [];
    this.frame++;
    this.records = [record];
    this.approximate = false;
    return lights;
  }

  private measureFrame(timerClock: number): Light {
    const { frame, records } = this;
    const counts = records.map(({ count }) => count);
    const timed = sharesOfFrame(counts, timerClock);
    // With no time to go by, the start of the frame serves as a sample.
    const states = (timed ?? [1]).map((share, at) => ({ active: records[at]?.active ?? 0, share }));
    this.recordsPerFrame += (states.length - this.recordsPerFrame) / FRAMES_AVERAGED;
    const isTooFast = this.recordsPerFrame > EXACT_RECORDS_PER_FRAME;
    const approximate = this.approximate || !timed || isTooFast || saysApproximate(this.greeting);
    return { kind: 'light', frame, shares: litBetween(states, 0, 1), states, approximate };
  }
}
