import type { Alarm } from '../clock';
import type { Core } from '../core';
import { DOR, FE, RXC, UPE } from './registers';
import type { FrameSettings } from './settings';

/** Two frames wait in the buffer, and a third in the shift register. */
const CAPACITY = 3;

/** One frame as the receiver takes it in. Its times are those of its start bit and its stop bit. */
export interface ReceivedFrame {
  start: number;
  end: number;
  value: number;
  /** It got as far as its stop bit. */
  isComplete: boolean;
  /** It has a framing error or a parity error. */
  isFaulty: boolean;
  /** When the instruction that read it began. */
  readAt: number | null;
  /** The program read it only to drop it. The receiver cannot tell: `onFrame` may set this. */
  isTakenForEcho?: boolean;
  state: 'arriving' | 'buffered' | 'read' | 'overrun' | 'discarded';
}

/** Samples the line in the middle of each bit, and holds the frames until they are read. */
export class Receiver {
  /** Called as a frame starts to arrive, and whenever its state changes. */
  onFrame: (frame: ReceivedFrame) => void = () => {};

  private readonly buffer: { frame: ReceivedFrame; errors: number }[] = [];
  private arriving: ReceivedFrame | null = null;
  private overrun = false;
  private incoming = 0;
  private bitsSampled = 0;
  private nextSampleCycle = 0;
  private readonly nextSample: Alarm;

  constructor(
    private readonly core: Core,
    private readonly settings: FrameSettings,
    private readonly readLine: () => number,
    private readonly changed: () => void,
  ) {
    this.nextSample = core.clock.alarm(() => this.sampleBit());
  }

  /** Its bits of UCSR1A. */
  get status(): number {
    const next = this.buffer[0];
    return next ? RXC | next.errors : 0;
  }

  /** The ninth bit of the frame that will be read next. */
  get hasNinthBit(): boolean {
    return (this.buffer[0]?.frame.value ?? 0) > 0xff;
  }

  /** This may be a start bit. */
  lineFell(): void {
    if (this.nextSample.isSet) return;
    this.incoming = this.bitsSampled = 0;
    this.nextSampleCycle = this.core.cycles + this.settings.bitCycles / 2;
    this.nextSample.atCycle(this.nextSampleCycle);
  }

  /** The oldest frame's value, or null if none is waiting. */
  take(): number | null {
    const frame = this.buffer.shift()?.frame;
    if (!frame) return null;
    // A load reads in its second cycle.
    frame.readAt = this.core.clock.now - this.core.clock.divider;
    this.moveOn(frame, 'read');
    return frame.value;
  }

  flush(): void {
    for (const { frame } of this.buffer.splice(0)) this.moveOn(frame, 'discarded');
    if (this.arriving) this.moveOn(this.arriving, 'discarded');
    this.arriving = null;
    this.overrun = false;
    this.nextSample.cancel();
  }

  private sampleBit(): void {
    const { dataBits, parityBits, bitCycles } = this.settings;
    const bit = this.readLine();
    if (this.bitsSampled === 0) {
      if (bit) return;
      this.startFrame();
    }
    if (this.bitsSampled > dataBits + parityBits) return this.endFrame(bit);
    this.incoming |= bit << this.bitsSampled++;
    this.nextSampleCycle += bitCycles;
    this.nextSample.atCycle(this.nextSampleCycle);
  }

  private startFrame(): void {
    // A new frame shifts in over the third.
    if (this.buffer.length === CAPACITY) {
      this.moveOn(this.buffer.pop()!.frame, 'overrun');
      this.overrun = true;
    }
    this.arriving = {
      start: this.core.clock.now - this.settings.format.bitTicks / 2,
      end: Infinity,
      value: 0,
      isComplete: false,
      isFaulty: false,
      readAt: null,
      state: 'arriving',
    };
    this.onFrame(this.arriving);
  }

  private endFrame(stopBit: number): void {
    const { settings, incoming } = this;
    const { dataBits, parityBits } = settings;
    const value = (incoming >> 1) & ((1 << dataBits) - 1);
    const badParity = parityBits && incoming >> (1 + dataBits) !== settings.parityOf(value);
    const faults = (stopBit ? 0 : FE) | (badParity ? UPE : 0);
    const frame = Object.assign(this.arriving!, {
      value,
      isComplete: true,
      isFaulty: faults !== 0,
    });
    this.buffer.push({ frame, errors: faults | (this.overrun ? DOR : 0) });
    this.arriving = null;
    this.overrun = false;
    this.moveOn(frame, 'buffered');
    this.changed();
  }

  private moveOn(frame: ReceivedFrame, state: ReceivedFrame['state']): void {
    frame.end = Math.min(frame.end, this.core.clock.now);
    frame.state = state;
    this.onFrame(frame);
  }
}
