import type { InfraredByte } from '../../../common/infrared';
import { frameOf, type BenchSlot } from '../../../common/kits';
import { SAMPLE_MS, type KitSignal } from '../../../common/live/signals';
import type { Bench } from '../bench';
import { sharesBetween, type LedTotals } from '../kit/leds';

/** A byte takes just over 4 ms at 2400 baud. */
const BYTE_SPACING_MS = 5;
/** About 20 s of them. A main thread that is further behind than that loses the oldest. */
const MAX_WAITING_SIGNALS = 1000;

/** Does for a virtual kit what the mirror agent does on a board: reports signals, and takes bytes. */
export class SignalTap {
  private readonly signals: KitSignal[] = [];
  private readonly incoming: number[] = [];
  private ledTotals: LedTotals;
  private ms = 0;

  constructor(
    private readonly bench: Bench,
    private readonly slot: BenchSlot,
  ) {
    this.ledTotals = bench.kit(slot).leds.read();
  }

  /** The byte reaches the kit unharmed, whatever the link's faults. */
  sendInfrared(byte: number): void {
    this.incoming.push(byte);
  }

  /** `infrared` is what either kit began to send in that millisecond. */
  afterMillisecond(infrared: InfraredByte[]): void {
    const { bench, slot } = this;
    for (const { from, byte, arrived } of infrared) {
      if (from === slot) this.note({ kind: 'sent', byte });
      else if (arrived !== null) this.note({ kind: 'arrived', byte: arrived });
    }
    if (++this.ms % BYTE_SPACING_MS === 0 && this.incoming.length > 0) {
      bench.sendInfrared(slot, this.incoming.splice(0, 1));
    }
    if (this.ms % SAMPLE_MS !== 0) return;
    const totals = bench.kit(slot).leds.read();
    this.note({ kind: 'lights', duty: frameOf(sharesBetween(this.ledTotals, totals)).duty });
    this.ledTotals = totals;
  }

  take(): KitSignal[] {
    return this.signals.splice(0);
  }

  private note(signal: KitSignal): void {
    if (this.signals.push(signal) > MAX_WAITING_SIGNALS) this.signals.shift();
  }
}
