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

  /**
   * Returns false if `lead` stopped it short. That is called before each turn, and may run any chip
   * until the turn's end itself. It returns the time at which all are to stop, if they are.
   */
  runUntil(end: number, lead?: (turnEnd: number) => number | null): boolean {
    const chips = [...this.kits.values()].map(({ chip }) => chip);
    // Neither kit can affect the other sooner than the receiver's lag, so turns that long are exact.
    const turnTicks = chips.length > 1 ? RECEIVER_LAG_TICKS : Infinity;
    while (this.now < end) {
      const turnEnd = Math.min(end, this.now + turnTicks);
      const stopTime = lead?.(turnEnd) ?? null;
      this.now = stopTime ?? turnEnd;
      for (const chip of chips) chip.runUntil(this.now);
      this.link.endTurn();
      if (stopTime !== null) return false;
    }
    return true;
  }

  /** Drops the text and the bytes that wait to be taken. */
  discardOutput(): void {
    for (const kit of this.kits.values()) kit.console.take();
    this.link.takeLog();
    this.link.takeRelayed(this.now);
  }

  /** Returns a function that drops the text and the logged bytes that have come since now. */
  markOutput(): () => void {
    const marks = [
      this.link.markLog(),
      ...[...this.kits.values()].map((kit) => kit.console.mark()),
    ];
    return () => marks.forEach((dropSince) => dropSince());
  }
}
