import type { Duplex } from 'node:stream';
import type { Worker } from 'node:worker_threads';
import { createBirpc, type BirpcReturn } from 'birpc';
import type { KitNotice } from '../../common/debugging';
import { BENCH_SLOTS, type BenchSlot } from '../../common/kits';
import { describeCause, type NoticeCause } from '../../common/notices';
import type { ScriptLine } from './live/playback';
import {
  DEFAULT_SETTINGS,
  type BenchCommands,
  type BenchListener,
  type BenchNews,
  type BenchSettings,
  type Programs,
} from './live/protocol';
import { SerialStream } from './live/serial-stream';
import type { Program } from './program/program';

/** A worker that keeps crashing is left stopped until the next `load`. */
const MAX_RESPAWNS = 3;

interface Kit {
  load: number;
  program: Program;
  /** That the worker crashed under it, which the new worker does not know. */
  notices: KitNotice[];
  hasPort: boolean;
  stream?: SerialStream;
}

/** Up to two virtual kits that keep real time in a worker, which lives only while there is a kit. */
export class WorkerBench {
  settings = DEFAULT_SETTINGS;
  private thread: { worker: Worker; rpc: BirpcReturn<BenchCommands, BenchListener> } | null = null;
  private stopped: Promise<unknown> = Promise.resolve();
  private readonly kits = new Map<BenchSlot, Kit>();
  private latestLoad = 0;
  private respawns = 0;

  /** `spawn` starts worker.ts, wherever the build has put it. */
  constructor(
    private readonly spawn: () => Worker,
    private readonly hear: BenchListener['hear'],
  ) {}

  /** Never rejects. The answer is undefined if there is no worker, or it ends before answering. */
  call<Name extends keyof BenchCommands>(
    name: Name,
    ...input: Parameters<BenchCommands[Name]>
  ): Promise<Awaited<ReturnType<BenchCommands[Name]>> | undefined> {
    const answer = this.thread?.rpc.$callRaw({ method: name, args: input });
    return Promise.resolve(answer).catch(() => undefined) as never;
  }

  configure(change: Partial<BenchSettings>): void {
    this.settings = { ...this.settings, ...change };
    void this.call('configure', change);
  }

  load(programs: Programs, script?: ScriptLine[]): void {
    this.respawns = 0;
    this.powerUp(programs, script);
  }

  remove(slot: BenchSlot): void {
    this.kits.get(slot)?.stream?.destroy();
    this.kits.delete(slot);
    if (this.kits.size > 0) void this.call('remove', slot);
    else this.stopWorker();
  }

  /** The stream closes when the port goes. */
  openSerial(slot: BenchSlot): Duplex {
    const kit = this.kits.get(slot);
    kit?.stream?.destroy();
    const stream = new SerialStream(
      (state) => void this.call('setSerial', slot, state),
      (bytes) => this.call('writeSerial', slot, bytes),
    );
    if (kit?.hasPort) kit.stream = stream;
    else stream.destroy();
    return stream;
  }

  async close(): Promise<void> {
    for (const slot of BENCH_SLOTS) this.remove(slot);
    await this.stopped;
  }

  /** A new worker starts every kit, not only those given. */
  private powerUp(given: Programs, script?: ScriptLine[]): void {
    const load = ++this.latestLoad;
    const programs: Programs = {};
    for (const slot of BENCH_SLOTS) {
      const program = given[slot] ?? (this.thread ? undefined : this.kits.get(slot)?.program);
      if (!program) continue;
      programs[slot] = program;
      this.kits.get(slot)?.stream?.destroy();
      this.kits.set(slot, { load, program, notices: [], hasPort: false });
    }
    if (!this.thread && this.kits.size > 0) this.startWorker();
    void this.call('load', load, programs, script);
  }

  private startWorker(): void {
    const worker = this.spawn();
    const isCurrent = (): boolean => this.thread?.worker === worker;
    let error = 'it exited';
    worker.on('error', ({ message }: Error) => (error = message));
    worker.on('exit', () => isCurrent() && this.recover(error));
    const rpc = createBirpc<BenchCommands, BenchListener>(
      { hear: (news) => isCurrent() && this.passOn(news) },
      {
        post: (message) => worker.postMessage(message),
        on: (receive) => void worker.on('message', receive),
        timeout: -1,
      },
    );
    this.thread = { worker, rpc };
    this.configure(this.settings);
  }

  private stopWorker(): void {
    this.thread?.rpc.$close();
    this.stopped = Promise.all([this.stopped, this.thread?.worker.terminate()]);
    this.thread = null;
  }

  private recover(error: string): void {
    this.stopWorker();
    const givesUp = ++this.respawns > MAX_RESPAWNS;
    if (!givesUp) this.powerUp({});
    const cause: NoticeCause = { code: givesUp ? 'emulator-stopped' : 'emulator-restarted', error };
    const kits: BenchNews['kits'] = {};
    for (const [slot, kit] of this.kits) {
      kit.notices = [
        { ...cause, kind: 'warning', message: describeCause(cause), atMs: 0, stack: [] },
      ];
      kits[slot] = { load: kit.load, notices: [], tone: null, portGone: true };
    }
    this.passOn({ load: this.latestLoad, kits });
  }

  /** Leaves out the news of whatever has since been replaced. */
  private passOn(news: BenchNews): void {
    const kits: BenchNews['kits'] = {};
    for (const [slot, kit] of this.kits) {
      const change = news.kits[slot];
      if (change?.load !== kit.load) continue;
      if (change.received) kit.stream?.deliver(change.received);
      if (change.portGone) kit.stream?.destroy();
      if (change.portGone || change.newPort) kit.hasPort = change.newPort !== undefined;
      kits[slot] = { ...change, notices: change.notices && [...kit.notices, ...change.notices] };
    }
    if (news.load !== this.latestLoad) return this.hear({ load: news.load, kits });
    this.settings = { ...this.settings, ...news.settings };
    this.hear({ ...news, kits });
  }
}
