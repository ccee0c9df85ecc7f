import type { Alarm } from '../chip/clock';
import type { Core } from '../chip/core';
import type { SerialFrame } from '../chip/usart/transmitter';
import type { Damage, Medium } from './medium';

/** Carries the light of the USART's frames, and damages whole bytes as the link says. */
export class SerialPath {
  private frame: (SerialFrame & { start: number }) | null = null;
  /** Drawn at the frame's first light, since a frame with no carrier is not sent at all. */
  private damage: Damage | null = null;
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
    if (frame && emitting && !this.damage) {
      const damage = this.medium.drawDamage(Math.min(8, frame.dataBits));
      this.damage = damage;
      const { start, value, totalBits, bitTicks } = frame;
      const end = start + totalBits * bitTicks;
      this.medium.send({ byte: value & 0xff, start, end, frame, damage });
      if (damage.flippedBit !== null) {
        this.inversion.atTime(start + (1 + damage.flippedBit) * bitTicks);
      }
    }
    this.carry();
  }

  private carry(): void {
    this.medium.carry(!this.damage?.lost && this.emitting !== this.inverted);
  }

  private endFrame(): void {
    if (!this.damage) {
      this.core.notice({ code: 'no-carrier' });
    }
    this.frame = this.damage = null;
    this.emitting = this.inverted = false;
    this.inversion.cancel();
    this.carry();
  }
}
