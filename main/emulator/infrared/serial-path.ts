import type { Alarm } from '../chip/clock';
import type { Core } from '../chip/core';
import type { SerialFrame } from '../chip/usart';
import type { Fate, Medium } from './medium';

/** Carries the light of the USART's frames, and damages whole bytes as their fate says. */
export class SerialPath {
  private frame: (SerialFrame & { start: number }) | null = null;
  /** Drawn at the frame's first light, since a frame with no carrier is not sent at all. */
  private fate: Fate | null = null;
  private emitting = false;
  private inverted = false;
  private readonly frameEnds: Alarm;
  private readonly inversion: Alarm;

  constructor(
    private readonly core: Core,
    private readonly medium: Medium,
  ) {
    this.frameEnds = core.clock.alarm(() => this.endFrame());
    this.inversion = core.clock.alarm(() => {
      this.inverted = !this.inverted;
      if (this.inverted) this.inversion.after(this.frame!.bitTicks);
      this.carry();
    });
  }

  get isSending(): boolean {
    return this.frame !== null;
  }

  startFrame(frame: SerialFrame): void {
    if (this.frame) this.endFrame();
    this.frame = { ...frame, start: this.core.clock.now };
    this.frameEnds.after(frame.totalBits * frame.bitTicks);
  }

  setEmitting(emitting: boolean): void {
    const { frame } = this;
    this.emitting = emitting;
    if (frame && emitting && !this.fate) {
      const fate = this.medium.drawFate(Math.min(8, frame.dataBits));
      this.fate = fate;
      this.medium.log(frame.start, frame.value & 0xff, fate);
      if (fate.flippedBit !== null) {
        this.inversion.atTime(frame.start + (1 + fate.flippedBit) * frame.bitTicks);
      }
    }
    this.carry();
  }

  private carry(): void {
    this.medium.carry(!this.fate?.lost && this.emitting !== this.inverted);
  }

  private endFrame(): void {
    if (!this.fate) {
      this.core.notice(
        'A byte left the USART with no 36 kHz carrier on PD0, so no kit could receive it. Start the carrier on timer 0 first.',
      );
    }
    this.frame = this.fate = null;
    this.emitting = this.inverted = false;
    this.inversion.cancel();
    this.carry();
  }
}
