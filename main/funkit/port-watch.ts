import type { Duplex } from 'node:stream';
import {
  explainPortError,
  NO_GREETING,
  SILENT,
  UNPLUGGED,
  type LinkProblem,
} from './link-problems';

// Time is counted in ticks, so that a sleeping or busy computer does not make a kit seem silent.
const TICK_MS = 500;
const TICKS_TO_QUIET = 2;
const TICKS_TO_SILENCE = 5;

export interface PortWatchOptions {
  /** Written at once, and on each tick until the kit is first heard. */
  hello: Uint8Array | string;
  /** Written to a quiet kit, which they must not upset. Some systems show a hang-up only to a writer. */
  prod: Uint8Array | string;
  /** A kit that has been heard is then waited for however long it is silent. */
  waitsOutSilence?: boolean;
  receive(chunk: Buffer): void;
  /** Called twice a second. */
  tick?(): void;
  failed(problem: LinkProblem): void;
}

/** Greets the kit on an open stream, and notices when it goes or falls silent, in any protocol. */
export class PortWatch {
  private readonly clock = setInterval(() => this.tick(), TICK_MS);
  private greeted = false;
  private quietTicks = 0;
  private stopped = false;

  constructor(
    private readonly stream: Duplex,
    private readonly options: PortWatchOptions,
  ) {
    stream.on('data', (chunk: Buffer) => this.stopped || options.receive(chunk));
    stream.on('error', (error) => this.fail(explainPortError(error)));
    for (const event of ['end', 'close']) stream.on(event, () => this.fail(UNPLUGGED));
    stream.write(options.hello);
  }

  /** A kit that has been heard has now said nothing for half a second or more. */
  get isQuiet(): boolean {
    return this.greeted && this.quietTicks >= TICKS_TO_QUIET;
  }

  get isStopped(): boolean {
    return this.stopped;
  }

  /** Call when a valid message has arrived from the kit. Noise does not count. */
  heard(): void {
    this.greeted = true;
    this.quietTicks = 0;
  }

  /** Stops, and reports the problem unless it had stopped already. */
  fail(problem: LinkProblem): void {
    if (this.stopped) return;
    this.stop();
    this.options.failed(problem);
  }

  stop(): void {
    this.stopped = true;
    clearInterval(this.clock);
  }

  private tick(): void {
    const waits = this.greeted && this.options.waitsOutSilence;
    if (++this.quietTicks >= TICKS_TO_SILENCE && !waits) {
      return this.fail(this.greeted ? SILENT : NO_GREETING);
    }
    if (!this.greeted) this.stream.write(this.options.hello);
    else if (this.isQuiet) this.stream.write(this.options.prod);
    this.options.tick?.();
  }
}
