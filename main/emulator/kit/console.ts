import { TICKS_PER_MS } from '../chip/clock';
import type { Core } from '../chip/core';
import { leaveOutOfSnapshots } from '../history/snapshot';

/** A general-purpose register, so writing to it does nothing on a real kit. */
const GPIOR2 = 0x4b;
const MAX_UNREAD_BYTES = 65_536;
const MAX_UNREAD_LINES = 200;
/** A longer line is broken, so that a program that never ends one cannot fill the memory. */
export const MAX_LINE_BYTES = 200;
const NEWLINE = 0x0a;

/** Anything that could drive a terminal. */
const CONTROLS = /[^\P{Cc}\n\t]/gu;

export interface PrintedLine {
  /** Counts from 0 at power-up. */
  number: number;
  text: string;
  /** When its latest byte was written. */
  atMs: number;
}

const harmless = (text: string): string => text.replaceAll('\r', '').replace(CONTROLS, '\ufffd');

const startsCharacter = (byte: number): boolean => (byte & 0xc0) !== 0x80;

/** Collects the bytes that a program writes to GPIOR2, as UTF-8 text. */
export class ProgramConsole {
  /** What waits to be taken is no part of the run, so going back does not bring it back. */
  private readonly unread = leaveOutOfSnapshots({
    decoder: new TextDecoder(),
    bytes: [] as number[],
    dropped: 0,
    lines: [] as PrintedLine[],
  });
  private line = { number: 0, bytes: [] as number[], time: 0 };

  constructor(core: Core) {
    core.afterWrite(GPIOR2, (byte) => this.write(byte, core.clock.now));
  }

  /** The line that has been begun and not ended, if any. */
  get unfinished(): PrintedLine[] {
    return this.line.bytes.length > 0 ? [this.lineSoFar()] : [];
  }

  /** What has been printed since this or `takeLines` was last called. */
  take(): string {
    const { unread } = this;
    if (unread.bytes.length === 0) return '';
    const text = unread.decoder.decode(Uint8Array.from(unread.bytes), { stream: true });
    const gap = unread.dropped > 0 ? `\n[${unread.dropped} more bytes were left out]\n` : '';
    Object.assign(unread, { bytes: [], dropped: 0, lines: [] });
    return harmless(text) + gap;
  }

  /** The same, as the lines that have grown. Of a flood, only the latest lines are kept. */
  takeLines(): PrintedLine[] {
    const { lines } = this.unread;
    return this.take() === '' ? [] : [...lines, ...this.unfinished];
  }

  /** Returns a function that forgets what has been printed since now. */
  mark(): () => void {
    const { unread } = this;
    const [{ length }, dropped, lines] = [unread.bytes, unread.dropped, [...unread.lines]];
    return () => Object.assign(unread, { bytes: unread.bytes.slice(0, length), dropped, lines });
  }

  private write(byte: number, time: number): void {
    const { unread } = this;
    if (unread.bytes.length < MAX_UNREAD_BYTES) unread.bytes.push(byte);
    else unread.dropped++;

    const isFull = this.line.bytes.length >= MAX_LINE_BYTES + (startsCharacter(byte) ? 0 : 3);
    if (isFull && byte !== NEWLINE) this.endLine();
    this.line.time = time;
    if (byte === NEWLINE) this.endLine();
    else this.line.bytes.push(byte);
  }

  private endLine(): void {
    const { lines } = this.unread;
    if (lines.push(this.lineSoFar()) > MAX_UNREAD_LINES) lines.shift();
    this.line = { number: this.line.number + 1, bytes: [], time: 0 };
  }

  private lineSoFar(): PrintedLine {
    const { number, bytes, time } = this.line;
    return { number, text: harmless(Buffer.from(bytes).toString()), atMs: time / TICKS_PER_MS };
  }
}
