import {
  CLEAN_LINK,
  type BenchSlot,
  type InfraredFaults,
  type KitControl,
} from '../../../common/kits';
import type { Bench } from '../bench';
import { LOOK_MS, pictureOf } from '../picture';

export interface Recording {
  /** For `battleships emulate`, on the same programs. It ends by expecting each kit's picture. */
  script: string;
  /** A sentence, if something reached a kit that a script cannot play. */
  caveat: string | null;
}

/** Writes down what is done to a bench, from its first moment and in its own time. */
export class Recorder {
  private readonly lines: string[] = [];
  private writtenUntilMs = 0;
  private faults = CLEAN_LINK;
  private isLuckUsed = false;
  private outsider: string | null = null;

  constructor(
    private readonly bench: Bench,
    private readonly seed: number,
  ) {}

  control(slot: BenchSlot, control: KitControl, down: boolean): void {
    this.write(`${down ? 'hold' : 'release'} ${this.nameOf(slot)} ${control}`);
  }

  setFaults(faults: InfraredFaults): void {
    for (const name of ['blocked', 'echo', 'loss', 'flip'] as const) {
      const value = faults[name];
      if (value === this.faults[name]) continue;
      this.write(`link ${name} ${typeof value === 'number' ? value : value ? 'on' : 'off'}`);
    }
    this.isLuckUsed ||= faults.loss > 0 || faults.flip > 0;
    this.faults = faults;
  }

  /** Input has come from something other than the keys. */
  heardFrom(outsider: string): void {
    this.outsider ??= outsider;
  }

  /** Runs the bench on, just as the script's last lines will. */
  finish(): Recording {
    const { bench, lines } = this;
    for (const slot of [...bench.kits.keys()].sort()) {
      this.catchUp();
      const picture = pictureOf(bench.watch(LOOK_MS)[slot]!);
      lines.push(`expect ${this.nameOf(slot)} ${picture.join('/')}`);
      this.writtenUntilMs = bench.nowMs;
    }
    const caveat =
      this.outsider &&
      `A script cannot replay what came from ${this.outsider}, so this one may end on another picture.`;
    if (this.isLuckUsed || bench.kits.size > 1) lines.unshift(`link seed ${this.seed}`);
    if (caveat) lines.unshift(`# ${caveat}`);
    return { script: `${lines.join('\n')}\n`, caveat };
  }

  /** `emulate` calls a lone kit A. */
  private nameOf(slot: BenchSlot): BenchSlot {
    return this.bench.kits.size > 1 ? slot : 'A';
  }

  private write(line: string): void {
    this.catchUp();
    this.lines.push(line);
  }

  private catchUp(): void {
    const { nowMs } = this.bench;
    if (nowMs > this.writtenUntilMs) this.lines.push(`wait ${nowMs - this.writtenUntilMs}`);
    this.writtenUntilMs = nowMs;
  }
}
