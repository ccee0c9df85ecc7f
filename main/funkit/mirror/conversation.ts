import type { Duplex } from 'node:stream';
import { isDeepStrictEqual } from 'node:util';
import { KIT_KEYS, type LedFrame } from '../../../common/kits';
import { BrightnessFilter } from '../../../common/live/brightness-filter';
import { KeyPressQueue } from '../../../common/live/key-press-queue';
import type { KitSignal } from '../../../common/live/signals';
import type { Mirrored } from '../../../common/mirror';
import { done, refuse, type Result } from '../../../common/result';
import type { KitCommand } from '../kit-link';
import { NO_GAME, type LinkProblem } from '../link-problems';
import { PortWatch } from '../port-watch';
import { Accuracy } from './accuracy';
import { makeCommand } from './commands';
import { LightSampler } from './light-sampler';
import { Mirror } from './mirror';

// These are in the board's milliseconds.
export const FRAME_INTERVAL_MS = 8;
/** A late burst tells of time that passed before a key went down, so it counts for no more than this. */
const MAX_KEY_MS_PER_CHUNK = 12;

/** Infrared bytes are dropped, as in the air, while this much waits for a board that takes nothing. */
const MAX_UNSENT_BYTES = 256;

export interface MirrorListener {
  /** The greeting, and each change after it. */
  mirrored(mirrored: Mirrored): void;
  frame(frame: LedFrame): void;
  signal(signal: KitSignal): void;
  /** Called once, and nothing follows it. */
  failed(problem: LinkProblem): void;
}

/** A spliced program over one open stream, from `hello` to the first failure. It never closes the stream. */
export class MirrorConversation {
  private readonly mirror = new Mirror((bytes) => this.stream.write(bytes));
  private readonly brightness = new BrightnessFilter();
  private readonly sampler = new LightSampler();
  private readonly accuracy = new Accuracy();
  private readonly keyQueues = new Map(
    KIT_KEYS.map((key) => [key, new KeyPressQueue((down) => this.mirror.setKey(key, down))]),
  );
  private readonly watch: PortWatch;
  private announced: Mirrored | null = null;
  private msSinceFrame = FRAME_INTERVAL_MS;

  constructor(
    private readonly stream: Duplex,
    private readonly listener: MirrorListener,
    { isVirtual = false } = {},
  ) {
    // A program silences its agent by keeping interrupts off, and opening the port again would then
    // only time out. So the port stays open, and a hello brings back an agent that has been reset.
    const hello = makeCommand({ kind: 'hello' });
    this.watch = new PortWatch(stream, {
      hello,
      prod: isVirtual ? '\n' : hello,
      waitsOutSilence: !isVirtual,
      receive: (chunk) => this.receive(chunk),
      tick: () => this.announce(),
      failed: (problem) => listener.failed(problem),
    });
  }

  /** The agent replies to nothing, so a command is done once it is on its way. */
  async send(command: KitCommand): Promise<Result<void, LinkProblem>> {
    if ('key' in command) {
      const queue = this.keyQueues.get(command.key);
      if (command.type !== 'up') queue?.set(true);
      if (command.type !== 'down') queue?.set(false);
    } else if (command.type === 'bootloader') {
      await new Promise((written) =>
        this.stream.write(makeCommand({ kind: 'bootloader' }), written),
      );
    } else {
      return refuse(NO_GAME);
    }
    return done;
  }

  sendInfrared(byte: number): void {
    if (this.stream.writableLength < MAX_UNSENT_BYTES) this.mirror.send({ kind: 'infrared', byte });
  }

  restartProgram(): void {
    this.mirror.send({ kind: 'restart' });
  }

  /** Stops without telling the listener. */
  end(): void {
    this.watch.stop();
  }

  private receive(chunk: Buffer): void {
    const events = this.mirror.receive(chunk);
    const lights = events.filter((event) => event.kind === 'light');
    for (const light of lights) {
      this.brightness.add(light.shares);
      this.accuracy.note(light);
    }
    if (!this.mirror.greeting || events.length === 0) return;

    this.watch.heard();
    this.announce();
    for (const event of events) {
      if (event.kind === 'program') continue;
      const signal = event.kind === 'light' ? this.sampler.see(event.shares) : event;
      if (signal) this.listener.signal(signal);
    }
    if (lights.length > 0) this.pass(lights.length);
  }

  private announce(): void {
    const { greeting } = this.mirror;
    if (!greeting) return;
    const approximate = this.accuracy.isApproximate;
    const mirrored = { ...greeting, approximate, silent: this.watch.isQuiet };
    if (isDeepStrictEqual(mirrored, this.announced)) return;
    this.announced = mirrored;
    this.listener.mirrored(mirrored);
  }

  private pass(boardMs: number): void {
    for (let ms = 0; ms < Math.min(boardMs, MAX_KEY_MS_PER_CHUNK); ms++) {
      for (const queue of this.keyQueues.values()) queue.tick();
    }
    this.msSinceFrame += boardMs;
    const frame = this.msSinceFrame >= FRAME_INTERVAL_MS ? this.brightness.changedFrame() : null;
    if (!frame) return;
    this.msSinceFrame = 0;
    this.listener.frame(frame);
  }
}
