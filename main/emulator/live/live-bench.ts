import type { BenchSlot, InfraredByte } from '../../../common/kits';
import { Bench } from '../bench';
import { LiveKit } from './live-kit';
import type { BenchCommand, BenchEvent } from './messages';

/** Twice what both kits can send at 2400 baud. The log drops the excess; the link does not. */
const LOGGED_BYTES_PER_MS = 1;
const MAX_WAITING_BYTES = 256;

/** All that the worker does, apart from keeping time: commands in, events out. */
export class LiveBench {
  private readonly bench: Bench;
  private readonly kits = new Map<BenchSlot, LiveKit>();
  private infrared: InfraredByte[] = [];
  private logAllowance = MAX_WAITING_BYTES;

  constructor(seed: number) {
    this.bench = new Bench({ seed });
  }

  handle(command: BenchCommand): void {
    switch (command.type) {
      case 'load':
        for (const { slot, kit, image } of command.kits) {
          this.kits.set(slot, new LiveKit(kit, this.bench.load(slot, image)));
        }
        return;
      case 'remove':
        this.kits.delete(command.slot);
        return this.bench.remove(command.slot);
      case 'control':
        return this.kits.get(command.slot)?.setControl(command.control, command.down);
      case 'faults':
        return this.bench.setFaults(command.faults);
      default:
        return this.kits.get(command.slot)?.handleSerial(command);
    }
  }

  advance(wholeMs: number): void {
    for (let ms = 0; ms < wholeMs; ms++) {
      for (const kit of this.kits.values()) kit.beforeMillisecond();
      this.bench.run(1);
      for (const kit of this.kits.values()) kit.afterMillisecond();
    }
    this.logAllowance = Math.min(
      this.logAllowance + wholeMs * LOGGED_BYTES_PER_MS,
      MAX_WAITING_BYTES - this.infrared.length,
    );
    const bytes = this.bench.takeInfrared().slice(0, this.logAllowance);
    this.logAllowance -= bytes.length;
    this.infrared.push(...bytes);
  }

  takeEvents(): BenchEvent[] {
    const events: BenchEvent[] = [...this.kits].flatMap(([slot, kit]) =>
      kit.takeNews().map((news) => ({ ...news, slot, kit: kit.number })),
    );
    if (this.infrared.length > 0) events.push({ type: 'infrared', bytes: this.infrared });
    this.infrared = [];
    return events;
  }
}
