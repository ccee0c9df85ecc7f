import type { BenchSlot } from '../../common/kits';
import { InfraredLink } from './infrared/link';
import { RECEIVER_LAG_TICKS } from './infrared/receiver';
import type { EmulatedKit } from './kit/emulated-kit';

/**
 * The whole state of a bench. At any time, each chip stands at its first instruction boundary from
 * that time on, and the state does not depend on the steps in which the time was reached.
 */
export class Simulation {
  /** In ticks. */
  now = 0;
  readonly kits = new Map<BenchSlot, EmulatedKit>();
  readonly link: InfraredLink;

  constructor(seed: number) {
    this.link = new InfraredLink(seed);
  }

  get canBeCopied(): boolean {
    return [...this.kits.values()].every(({ usb }) => !usb.isMidRequest);
  }

  /** Neither kit can affect the other sooner than the receiver's lag, so turns that long are exact. */
  get turnTicks(): number {
    return this.kits.size > 1 ? RECEIVER_LAG_TICKS : Infinity;
  }

  runUntil(end: number): true {
    const { turnTicks } = this;
    const chips = [...this.kits.values()].map(({ chip }) => chip);
    while (this.now < end) {
      const time = Math.min(end, this.now + turnTicks);
      for (const chip of chips) chip.runUntil(time);
      this.endTurn(time);
    }
    return true;
  }

  /** Every chip has been run until this time. */
  endTurn(time: number): void {
    this.now = time;
    this.link.endTurn();
  }

  /** Drops the text and the bytes that wait to be taken. */
  discardOutput(): void {
    for (const kit of this.kits.values()) kit.console.take();
    this.link.takeLog();
    this.link.takeRelayed(this.now);
  }
}
