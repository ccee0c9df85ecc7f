import { EventEmitter } from 'node:events';
import type { Events } from '../../../common/api';
import type { BenchOutput, ConsoleLine } from '../../../common/api/views/bench';
import type { InfraredByte } from '../../../common/infrared';
import { BENCH_SLOTS, type BenchSlot } from '../../../common/kits';
import { EMPTY_TIMELINE } from '../../../common/timeline';
import type { PrintedLine } from '../../emulator/kit/console';
import type { BenchNews } from '../../emulator/live/protocol';
import { BenchLog } from './bench-log';

type Output = Omit<BenchOutput, 'script'>;

/** What the virtual kits send by infrared, print and sound, and where they are in time. */
export class KitOutput extends EventEmitter<{ [Name in keyof Output]: [Events[Name]] }> {
  readonly infrared = new BenchLog<InfraredByte>((update) => this.emit('infrared', update));
  readonly console = new BenchLog<ConsoleLine>((update) => this.emit('console', update));
  private tones: Output['tones'] = {};
  timeline = EMPTY_TIMELINE;
  /** Each kit's latest line, which may yet grow. */
  private readonly lastLines = new Map<BenchSlot, { number: number; id: number }>();
  private lastLineId = 0;

  view(): Output {
    const { tones, timeline } = this;
    return { infrared: this.infrared.shown(), console: this.console.shown(), tones, timeline };
  }

  hear({ kits, infrared = [], resumedFromMs, timeline }: Omit<BenchNews, 'load'>): void {
    if (resumedFromMs !== undefined) {
      for (const log of [this.infrared, this.console]) log.discardFrom(resumedFromMs);
      this.dropGoneLines();
    }
    for (const byte of infrared) this.infrared.put(byte);
    BENCH_SLOTS.flatMap((from) => kits[from]?.printed?.map((line) => ({ from, line })) ?? [])
      .sort((a, b) => a.line.atMs - b.line.atMs)
      .forEach(({ from, line }) => this.notePrinted(from, line));
    for (const slot of BENCH_SLOTS) {
      const tone = kits[slot]?.tone;
      if (tone !== undefined) this.noteTone(slot, tone);
    }
    if (!timeline) return;
    if ([timeline, this.timeline].some(({ nowMs, latestMs }) => nowMs < latestMs)) {
      for (const log of [this.infrared, this.console]) log.showAround(timeline.nowMs);
    }
    this.emit('timeline', (this.timeline = timeline));
  }

  noteTone(slot: BenchSlot, hz: number | null): void {
    this.tones = { ...this.tones, [slot]: hz ?? undefined };
    this.emit('tones', this.tones);
  }

  clearConsole(): void {
    this.console.clear();
    this.dropGoneLines();
  }

  restart(): void {
    this.infrared.restart();
    this.clearConsole();
  }

  forget(): void {
    this.restart();
    this.emit('tones', (this.tones = {}));
  }

  private dropGoneLines(): void {
    for (const [slot, { id }] of this.lastLines) {
      if (!this.console.has(id)) this.lastLines.delete(slot);
    }
  }

  private notePrinted(from: BenchSlot, { number, text, atMs }: PrintedLine): void {
    const last = this.lastLines.get(from);
    if (last && number > last.number + 1) {
      const gap = `[Too fast to show: ${number - last.number - 1} lines left out]`;
      this.console.put({ id: ++this.lastLineId, from, text: gap, atMs });
    }
    const id = last?.number === number ? last.id : ++this.lastLineId;
    this.lastLines.set(from, { number, id });
    this.console.put({ id, from, text, atMs });
  }
}
