import { EventEmitter } from 'node:events';
import { readFileSync } from 'node:fs';
import type { Worker } from 'node:worker_threads';
import type { ProgramFile } from '../../../common/api/files';
import { BENCH_SLOTS, CLEAN_LINK, virtualKitId, type BenchSlot } from '../../../common/kits';
import { done, ok, refuse, type Refusal, type Result } from '../../../common/result';
import type { GdbState } from '../../../common/timeline';
import type { ScriptLine } from '../../emulator/live/playback';
import type { BenchNews, BenchSettings } from '../../emulator/live/protocol';
import { readProgram } from '../../emulator/program/read-program';
import { WorkerBench } from '../../emulator/worker-bench';
import { speakerOf } from '../../funkit/ports/serial-numbers';
import type { AttachedKits } from '../kits/attached-kits';
import { KitOutput } from './kit-output';
import { programIn } from './program-file';
import { createVirtualKit, type LoadedProgram, type VirtualKit } from './virtual-kit';

/** By slot, a program's file, or null for the bundled firmware. */
export type ProgramFiles = Partial<Record<BenchSlot, ProgramFile | null>>;

export interface VirtualKitsOptions {
  spawnEmulator(): Worker;
  firmwarePath: string;
}

interface VirtualKitsEvents {
  /** A kit has come, gone or been given a program. */
  programs: [];
  /** Infrared bytes for a physical kit that stands in an empty slot. */
  relayed: [bytes: Uint8Array];
  /** Someone's own program has been loaded, and has started. */
  built: [];
  /** A kit is about to start afresh. */
  restarting: [];
  /** The kits have run on from an earlier moment. */
  rewound: [];
  forgotten: [];
  closed: [];
}

export const NO_KIT = { code: 'no-kit', message: 'Add a virtual kit first.' };

/** The kits on the virtual bench. Each is attached through the same link code as a real one. */
export class VirtualKits extends EventEmitter<VirtualKitsEvents> {
  gdb: GdbState | null = null;
  readonly output = new KitOutput();
  private readonly kits = new Map<BenchSlot, VirtualKit>();
  readonly bench: WorkerBench;

  constructor(
    private readonly attached: AttachedKits,
    private readonly options: VirtualKitsOptions,
  ) {
    super();
    this.bench = new WorkerBench(options.spawnEmulator, (news) => this.hear(news));
  }

  get settings(): BenchSettings {
    return this.bench.settings;
  }

  list(): LoadedProgram[] {
    return BENCH_SLOTS.flatMap((slot) => this.kits.get(slot) ?? []);
  }

  /** If any file is refused, nothing changes. */
  load(files: ProgramFiles): Result<void, Refusal> {
    const loaded: LoadedProgram[] = [];
    for (const slot of BENCH_SLOTS) {
      const file = files[slot];
      if (file === undefined) continue;
      const program = file ? programIn(file) : readProgram(readFileSync(this.options.firmwarePath));
      if (!program.ok) return program;
      loaded.push({ slot, file, program: program.value, problem: null, newerSource: null });
    }
    // Someone's own program may speak first and only once, so it starts afresh with its partner.
    const partners = this.list().filter(({ slot, file }) => file && files[slot] === undefined);
    this.start([...loaded, ...partners]);
    this.emit('programs');
    if (loaded.some(({ file }) => file)) this.emit('built');
    return done;
  }

  /** Sees that the virtual kit with this id is running, on our firmware if on nothing else. */
  switchOn(kitId: string): void {
    const slot = BENCH_SLOTS.find((each) => virtualKitId(each) === kitId);
    if (!slot) return;
    if (!this.kits.has(slot)) this.load({ [slot]: null });
    else if (this.settings.paused) this.configure({ paused: false });
  }

  remove(slot: BenchSlot): void {
    this.unplug(slot);
    this.bench.remove(slot);
    if (this.kits.size === 0) {
      this.gdb = null;
      this.output.restart();
      this.configure({ faults: CLEAN_LINK, paused: false });
    }
    this.attached.announce();
    this.emit('programs');
  }

  /** Powers every kit up afresh, and plays the script on them if there is one. */
  restart(script?: ScriptLine[]): Result<void, Refusal> {
    return this.kits.size > 0 ? ok(this.start(this.list(), script)) : refuse(NO_KIT);
  }

  /** A kit that has since been replaced is left alone. */
  update(
    kits: LoadedProgram[],
    change: Partial<Pick<LoadedProgram, 'problem' | 'newerSource'>>,
  ): void {
    for (const kit of kits) Object.assign(kit, change);
    this.attached.announce();
  }

  configure(change: Partial<BenchSettings>): void {
    this.bench.configure(change);
    this.attached.announce();
  }

  relayInfrared(bytes: Uint8Array): void {
    void this.bench.call('relayInfrared', bytes);
  }

  /** Drops every record of what the kits have done so far. */
  forgetPast(): void {
    this.output.forget();
    void this.bench.call('forgetPast');
    this.emit('forgotten');
  }

  close(): Promise<void> {
    this.emit('closed');
    return this.bench.close();
  }

  private start(starting: LoadedProgram[], script?: ScriptLine[]): void {
    this.emit('restarting');
    for (const loaded of starting) {
      this.unplug(loaded.slot);
      this.plugIn(loaded);
    }
    this.bench.configure({ tapped: this.list().flatMap(({ slot, file }) => (file ? slot : [])) });
    this.bench.load(
      Object.fromEntries(starting.map(({ slot, program }) => [slot, program])),
      script,
    );
    this.output.restart();
    this.configure({ paused: false });
  }

  private hear(news: BenchNews): void {
    const { kits, settings, gdb, resumedFromMs, relayed } = news;
    if (resumedFromMs !== undefined && resumedFromMs < this.output.timeline.latestMs)
      this.emit('rewound');
    if (gdb !== undefined) this.gdb = gdb;
    if (settings || gdb !== undefined) this.attached.announce();
    for (const [slot, kit] of this.kits) {
      const { frame, status, notices, newPort, signals = [] } = kits[slot] ?? {};
      if (frame) this.attached.showPins(kit, frame);
      for (const signal of signals) this.attached.emit('signal', kit, signal);
      if (newPort) this.connect(kit, newPort);
      kit.status = status ?? kit.status;
      kit.notices = notices ?? kit.notices;
      if (status || notices || newPort) this.attached.announce();
    }
    this.output.hear(news);
    if (relayed?.length) this.emit('relayed', relayed);
  }

  private connect(kit: VirtualKit, serialNumber: string): void {
    // As with a real port, nothing is written unasked to one that is not ours.
    if (!speakerOf(serialNumber)) return;
    // A build of our firmware may give both kits one serial number; the slot keeps them apart.
    const isTaken = [...this.kits.values()].some(
      (other) => other !== kit && other.link?.serialNumber === serialNumber,
    );
    const identity = isTaken ? `${serialNumber} (${kit.slot})` : serialNumber;
    kit.link = this.attached.finder.attachVirtual(identity, () => this.bench.openSerial(kit.slot));
  }

  private plugIn(loaded: LoadedProgram): void {
    const { slot } = loaded;
    const kit = createVirtualKit(loaded, {
      setControl: (control, down) => {
        // The bench would hold a press back until it resumes.
        if (!(down && this.settings.paused))
          void this.bench.call('setControl', slot, control, down);
      },
      sendInfrared: (byte) => void this.bench.call('sendInfrared', slot, byte),
      switchOff: () => this.remove(slot),
    });
    this.kits.set(slot, kit);
    this.attached.addVirtual(kit);
  }

  private unplug(slot: BenchSlot): void {
    const kit = this.kits.get(slot);
    this.kits.delete(slot);
    this.output.noteTone(slot, null);
    if (kit) this.attached.removeVirtual(kit);
  }
}
