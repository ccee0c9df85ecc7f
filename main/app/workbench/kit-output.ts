import { EventEmitter } from 'node:events';
import type { Events } from '../../../common/api';
import {
  SHOWN_LOG_ROWS,
  type BenchOutput,
  type ConsoleLine,
} from '../../../common/api/views/bench';
import type { InfraredByte } from '../../../common/infrared';
import type { BenchSlot } from '../../../common/kits';
import { BenchLog } from './bench-log';

/** A longer line is broken, so that a program that never ends one cannot fill the memory. */
export const MAX_LINE_LENGTH = 200;

/** What the virtual kits send by infrared, print and sound. */
export class KitOutput extends EventEmitter<{ [Name in keyof BenchOutput]: [Events[Name]] }> {
  readonly infrared = new BenchLog<InfraredByte>((update) => this.emit('infrared', update));
  readonly console = new BenchLog<ConsoleLine>((update) => this.emit('console', update));
  private tones: BenchOutput['tones'] = {};
  private readonly unfinished = new Map<BenchSlot, ConsoleLine>();
  private lastLineId = 0;

  view(): BenchOutput {
    return {
      infrared: this.infrared.rows().slice(-SHOWN_LOG_ROWS),
      console: this.console.rows().slice(-SHOWN_LOG_ROWS),
      tones: this.tones,
    };
  }

  noteInfrared(bytes: InfraredByte[]): void {
    for (const byte of bytes) this.infrared.put(byte);
  }

  notePrinted(from: BenchSlot, printed: string): void {
    const changed = new Set<ConsoleLine>();
    for (const character of printed) {
      const open = this.unfinished.get(from);
      const hasRoom = open && (character === '\n' || open.text.length < MAX_LINE_LENGTH);
      const line = hasRoom ? open : { id: ++this.lastLineId, from, text: '' };
      if (character === '\n') {
        this.unfinished.delete(from);
      } else {
        line.text += character;
        this.unfinished.set(from, line);
      }
      changed.add(line);
    }
    for (const line of changed) this.console.put({ ...line });
  }

  noteTone(slot: BenchSlot, hz: number | null): void {
    this.tones = { ...this.tones, [slot]: hz ?? undefined };
    this.emit('tones', this.tones);
  }

  clearConsole(): void {
    this.unfinished.clear();
    this.console.clear();
  }

  restart(): void {
    this.infrared.restart();
    this.clearConsole();
  }

  forget(): void {
    this.restart();
    this.emit('tones', (this.tones = {}));
  }
}
