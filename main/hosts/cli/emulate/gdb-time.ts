import { setImmediate as nextTurn } from 'node:timers/promises';
import type { Bench, Frames } from '../../../emulator/bench';
import { TICKS_PER_MS } from '../../../emulator/chip/clock';
import { GDB_HOST, gdbPortOf, GdbServer } from '../../../emulator/gdb/server';
import { CliRefusal } from '../options';
import type { TimeKeeper } from './script-runner';

/** Ctrl+C is heard between slices. */
const SLICE_MS = 50;
const REAL_TIME_SLICE_MS = 10;

/** Passes a script's time only while gdb lets the kits run. */
export class GdbTime implements TimeKeeper {
  /** Called whenever time has passed. */
  onProgress: () => void = () => {};

  private server!: GdbServer;
  private wake: () => void = () => {};

  private constructor(private readonly bench: Bench) {}

  /** Resolves once a gdb has connected. */
  static async start(bench: Bench, port: number): Promise<GdbTime> {
    const time = new GdbTime(bench);
    const slots = [...bench.kits.keys()];
    const server = await GdbServer.listen(bench, { port, slots, changed: () => time.wake() });
    if (!server.ok) throw new CliRefusal(server.error.message);
    time.server = server.value;
    for (const slot of slots) {
      console.error(
        `Kit ${slot} waits for gdb: target remote ${GDB_HOST}:${gdbPortOf(slot, port)}`,
      );
    }
    while (!time.isAttached) await time.change();
    return time;
  }

  run(ms: number): Promise<void> {
    return this.reach(this.bench.latestMs + ms);
  }

  async watch(ms: number): Promise<Frames> {
    const framesSince = this.bench.startWatching();
    await this.run(ms);
    return framesSince();
  }

  /**
   * Gives each line once the kits are running in the present. While a person at a terminal has yet
   * to type one, the kits run in real time. A piped script's pauses take no time, so that it repeats.
   */
  async *pace(lines: AsyncIterator<string>, isTyped: boolean): AsyncGenerator<string> {
    try {
      for (;;) {
        let hasArrived = false;
        const next = lines.next();
        const arrive = (): void => {
          hasArrived = true;
          this.wake();
        };
        next.then(arrive, arrive);
        await this.idleUntil(() => hasArrived, isTyped);
        await this.run(0);
        const line = await next;
        if (line.done) return;
        yield line.value;
      }
    } finally {
      await lines.return?.();
    }
  }

  /** Runs on in real time until every gdb has left. A script's failure stops them, to look into it. */
  async finish(failure?: string): Promise<void> {
    if (failure) this.server.interrupt(failure);
    await this.idleUntil(() => !this.isAttached, true);
    this.server.close();
  }

  private get isAttached(): boolean {
    return this.server.attachedSlots.length > 0;
  }

  /** Resolves when a gdb does something, or after a delay if one is given. */
  private change(delayMs?: number): Promise<void> {
    return new Promise((resolve) => {
      const timer = delayMs === undefined ? undefined : setTimeout(resolve, delayMs);
      this.wake = () => {
        clearTimeout(timer);
        resolve();
      };
    });
  }

  private isBefore(ms: number): boolean {
    return Math.round((ms - this.bench.nowMs) * TICKS_PER_MS) > 0;
  }

  private runSlice(ms: number): void {
    this.bench.run(ms);
    this.onProgress();
  }

  private async reach(ms: number): Promise<void> {
    while (this.server.isHolding || this.isBefore(ms)) {
      if (this.server.isHolding) {
        await this.change();
      } else {
        this.runSlice(Math.min(ms - this.bench.nowMs, SLICE_MS));
        await nextTurn();
      }
    }
  }

  private async idleUntil(isOver: () => boolean, runsOn: boolean): Promise<void> {
    const { bench, server } = this;
    while (!isOver()) {
      if (server.isHolding) {
        await this.change();
      } else if (this.isBefore(bench.latestMs)) {
        this.runSlice(Math.min(bench.latestMs - bench.nowMs, SLICE_MS));
        await nextTurn();
      } else {
        const sliceEnds = this.change(runsOn ? REAL_TIME_SLICE_MS : undefined);
        if (runsOn) this.runSlice(REAL_TIME_SLICE_MS);
        await sliceEnds;
      }
    }
  }
}
