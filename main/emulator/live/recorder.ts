import { CLEAN_LINK, type BenchSlot, type KitControl } from '../../../common/kits';
import type { Bench } from '../bench';
import { LOOK_MS, pictureOf } from '../picture';
import { SEND_MS } from '../script-command';
import type { BenchInput } from './input';

export interface Recording {
  /** For `battleships emulate`, on the same programs. */
  script: string;
  /** A person pressed some of its keys, so it is more than a copy of a script that was played. */
  hasOwnKeys: boolean;
  /** Something has reached a kit that a script cannot play. */
  outsider: 'app' | 'physical-kit' | null;
}

interface Entry {
  atMs: number;
  input: BenchInput;
  isOwn: boolean;
}

/** Keeps what is done to a bench, in the bench's own time, and writes it down as a script. */
export class Recorder {
  outsider: Recording['outsider'] = null;
  private entries: Entry[] = [];

  /** `seed` is null if the kits did not start together, so that no script can repeat their run. */
  constructor(
    private readonly bench: Bench,
    private readonly seed: number | null,
  ) {}

  note(input: BenchInput, isOwn: boolean): void {
    this.entries.push({ atMs: this.bench.nowMs, input, isOwn });
  }

  discardFuture(): void {
    this.entries = this.entriesUntil(this.bench.nowMs);
  }

  heldKeys(): { slot: BenchSlot; control: KitControl }[] {
    const moves = this.entriesUntil(this.bench.nowMs).flatMap(({ input }) =>
      'control' in input ? [input] : [],
    );
    const latest = new Map(moves.map((move) => [move.slot + move.control, move]));
    return [...latest.values()].filter(({ type }) => type === 'hold');
  }

  /** From power-up to a moment. `withPictures` ends it with an `expect` for each kit, and seeks. */
  write(endMs: number, withPictures: boolean): Recording | null {
    const { bench, seed } = this;
    if (seed === null) return null;
    const entries = this.entriesUntil(endMs);
    const lines = [`link seed ${seed}`];
    let writtenMs = 0;
    const waitUntil = (ms: number): void => {
      if (ms > writtenMs) lines.push(`wait ${Number((ms - writtenMs).toFixed(6))}`);
      writtenMs = Math.max(writtenMs, ms);
    };
    let faults = CLEAN_LINK;
    for (const { atMs, input } of entries) {
      waitUntil(atMs);
      if (input.type === 'faults') {
        for (const name of ['blocked', 'echo', 'loss', 'flip'] as const) {
          const value = input.faults[name] ?? faults[name];
          const word = typeof value === 'number' ? value : value ? 'on' : 'off';
          if (value !== faults[name]) lines.push(`link ${name} ${word}`);
        }
        faults = { ...faults, ...input.faults };
      } else if (input.type === 'seed') {
        // A script's own seed takes the place of the bench's.
        if (lines.length === 1) lines.pop();
        lines.push(`link seed ${input.seed}`);
      } else if (input.type === 'send') {
        lines.push(`send ${this.nameOf(input.slot)} ${input.bytes.join(' ')}`);
        writtenMs += SEND_MS * input.bytes.length;
      } else lines.push(`${input.type} ${this.nameOf(input.slot)} ${input.control}`);
    }

    // Each `expect` takes time. If there is room, they end at that moment, and so the script does.
    const lookFromMs = Math.max(writtenMs, bench.earliestMs, endMs - LOOK_MS * bench.kits.size);
    const expectations = withPictures ? this.expectationsFrom(lookFromMs) : [];
    waitUntil(expectations.length > 0 ? lookFromMs : endMs);
    return {
      script: `${[...lines, ...expectations].join('\n')}\n`,
      hasOwnKeys: entries.some(({ input, isOwn }) => isOwn && input.type === 'hold'),
      outsider: this.outsider,
    };
  }

  /** None if an input that the script leaves out would change the pictures. */
  private expectationsFrom(startMs: number): string[] {
    const { bench } = this;
    const { latestMs } = bench;
    const slots = [...bench.kits.keys()].sort();
    const endMs = startMs + LOOK_MS * slots.length;
    if (this.entries.some(({ atMs }) => atMs > startMs && atMs < endMs)) return [];
    bench.seek(startMs);
    bench.run(startMs - bench.nowMs);
    const lines = slots.map(
      (slot) => `expect ${this.nameOf(slot)} ${pictureOf(bench.watch(LOOK_MS)[slot]!).join('/')}`,
    );
    if (bench.latestMs > latestMs) {
      bench.seek(latestMs);
      bench.discardFuture();
    }
    return lines;
  }

  private entriesUntil(ms: number): Entry[] {
    return this.entries.filter(({ atMs }) => atMs <= ms);
  }

  /** `emulate` calls a lone kit A. */
  private nameOf(slot: BenchSlot): BenchSlot {
    return this.bench.kits.size > 1 ? slot : 'A';
  }
}
