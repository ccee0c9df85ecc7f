import type { Alarm } from '../clock';
import type { Core } from '../core';
import { TXC, UDRE } from './registers';
import type { FrameSettings, SerialFormat } from './settings';

export interface SerialFrame extends SerialFormat {
  value: number;
  /** From the start bit to the last stop bit. */
  totalBits: number;
  /** When the program wrote it to UDR1. */
  writtenAt: number;
}

/** Shifts frames out bit by bit, with one more waiting. */
export class Transmitter {
  onFrameStart: (frame: SerialFrame) => void = () => {};
  /** Called as it runs out of frames. */
  onFinished: () => void = () => {};
  lineIsHigh = true;
  /** It has run out of frames since this was last cleared. */
  hasFinished = false;

  private waiting: number | null = null;
  /** The bits still to go out, lowest first, or 0 when there are none. */
  private outgoing = 0;
  private writtenAt = 0;
  private nextBitCycle = 0;
  private readonly nextBit: Alarm;

  constructor(
    private readonly core: Core,
    private readonly settings: FrameSettings,
    private readonly changed: () => void,
  ) {
    this.nextBit = core.clock.alarm(() => this.sendBit());
  }

  get isSending(): boolean {
    return this.nextBit.isSet;
  }

  /** Its bits of UCSR1A. */
  get status(): number {
    return (this.hasFinished ? TXC : 0) | (this.waiting === null ? UDRE : 0);
  }

  reset(): void {
    this.waiting = null;
    this.outgoing = 0;
    this.hasFinished = false;
    this.lineIsHigh = true;
    this.nextBit.cancel();
  }

  write(value: number): void {
    if (this.waiting !== null) return;
    this.waiting = value;
    this.writtenAt = this.core.clock.now;
    if (this.isSending) return this.changed();
    this.nextBitCycle = this.core.cycles;
    this.sendBit();
  }

  private loadFrame(waiting: number): void {
    const { settings } = this;
    const { dataBits, parityBits, stopBits } = settings;
    const value = waiting & ((1 << dataBits) - 1);
    const tail = (((1 << stopBits) - 1) << parityBits) | (parityBits & settings.parityOf(value));
    this.outgoing = ((tail << dataBits) | value) << 1;
    this.waiting = null;
    const totalBits = 1 + dataBits + parityBits + stopBits;
    this.onFrameStart({ ...settings.format, value, totalBits, writtenAt: this.writtenAt });
  }

  private sendBit(): void {
    if (this.outgoing === 0 && this.waiting !== null) this.loadFrame(this.waiting);
    if (this.outgoing === 0) {
      this.hasFinished = true;
      this.onFinished();
    } else {
      this.lineIsHigh = (this.outgoing & 1) === 1;
      this.outgoing >>= 1;
      this.nextBitCycle += this.settings.bitCycles;
      this.nextBit.atCycle(this.nextBitCycle);
    }
    this.changed();
  }
}
