import type { Duplex } from 'node:stream';
import type { Worker } from 'node:worker_threads';
import {
  BENCH_SLOTS,
  type BenchSlot,
  type InfraredFaults,
  type KitControl,
} from '../../common/kits';
import { describeCause } from '../../common/notices';
import type { BenchEvent, KitEvent, WorkerCommand } from './live/messages';
import { SerialStream } from './live/serial-stream';
import type { Program } from './program/program';
import type { BenchListener, Programs, Recording, VirtualBench } from './virtual-bench';

/** A worker that keeps crashing is left stopped until the next `load`. */
const MAX_RESPAWNS = 3;

interface Kit {
  number: number;
  program: Program;
  isSounding: boolean;
  hasPort: boolean;
  stream: SerialStream | null;
}

class WorkerBench implements VirtualBench {
  private worker: Worker | null = null;
  private readonly stopping = new Set<Promise<unknown>>();
  private readonly kits = new Map<BenchSlot, Kit>();
  private latestLoad = 0;
  private latestStream = 0;
  private respawns = 0;
  private paused = false;
  private faults: InfraredFaults | null = null;
  private relay: BenchSlot | null = null;
  /** Callers of `stopRecording` who wait for the worker, oldest first. */
  private readonly awaitingRecording: ((recording: Recording | null) => void)[] = [];

  constructor(
    private readonly spawn: () => Worker,
    private readonly listener: BenchListener,
  ) {}

  load(programs: Programs): void {
    this.respawns = 0;
    this.powerUp(programs);
  }

  remove(slot: BenchSlot): void {
    this.powerDown(slot);
    this.kits.delete(slot);
    if (this.kits.size > 0) this.send({ type: 'remove', slot });
    else this.stopWorker();
  }

  setControl(slot: BenchSlot, control: KitControl, down: boolean): void {
    this.send({ type: 'control', slot, control, down });
  }

  setPaused(paused: boolean): void {
    this.paused = paused;
    this.send({ type: 'pause', paused });
  }

  setFaults(faults: InfraredFaults): void {
    this.faults = faults;
    this.send({ type: 'faults', faults });
  }

  openSerial(slot: BenchSlot): Duplex {
    const kit = this.kits.get(slot);
    kit?.stream?.destroy();
    const stream = new SerialStream({ slot, stream: ++this.latestStream }, (command) =>
      this.send(command),
    );
    if (kit?.hasPort) kit.stream = stream;
    else stream.destroy();
    return stream;
  }

  setRelay(slot: BenchSlot | null): void {
    this.relay = slot;
    this.send({ type: 'relay', slot });
  }

  relayInfrared(bytes: Uint8Array): void {
    // A copy, or the whole pool that a small Buffer is cut from would be sent with it.
    this.send({ type: 'relay-bytes', bytes: Uint8Array.from(bytes) });
  }

  startRecording(): void {
    this.powerUp({}, true);
  }

  async stopRecording(): Promise<Recording | null> {
    if (!this.worker) return null;
    this.send({ type: 'stop-recording' });
    return new Promise((resolve) => this.awaitingRecording.push(resolve));
  }

  async close(): Promise<void> {
    for (const slot of BENCH_SLOTS) this.remove(slot);
    await Promise.all(this.stopping);
  }

  private send(command: WorkerCommand): void {
    this.worker?.postMessage(command);
  }

  /** A new worker starts every kit, not only those given. So does a recording. */
  private powerUp(programs: Programs, record = false): void {
    const startsAll = record || !this.worker;
    const kits = BENCH_SLOTS.flatMap((slot) => {
      const program = programs[slot] ?? (startsAll ? this.kits.get(slot)?.program : undefined);
      return program ? [{ slot, program }] : [];
    });
    if (kits.length === 0) return;
    const number = ++this.latestLoad;
    for (const { slot, program } of kits) {
      this.powerDown(slot);
      this.kits.set(slot, { number, program, isSounding: false, hasPort: false, stream: null });
    }
    if (!this.worker) this.startWorker();
    this.send({ type: 'load', load: number, kits, record });
  }

  private startWorker(): void {
    const worker = this.spawn();
    this.worker = worker;
    let cause = 'it exited';
    worker.on('error', (error: Error) => (cause = error.message));
    worker.on('exit', () => {
      if (this.worker === worker) this.recover(cause);
    });
    worker.on('message', (events: BenchEvent[]) => {
      worker.postMessage({ type: 'received' } satisfies WorkerCommand);
      for (const event of events) if (this.worker === worker) this.dispatch(event);
    });
    if (this.faults) this.send({ type: 'faults', faults: this.faults });
    this.send({ type: 'relay', slot: this.relay });
    this.send({ type: 'pause', paused: this.paused });
  }

  private stopWorker(): void {
    const stopped = this.worker?.terminate();
    this.forgetWorker();
    if (!stopped) return;
    this.stopping.add(stopped);
    void stopped.then(() => this.stopping.delete(stopped));
  }

  private forgetWorker(): void {
    this.worker = null;
    for (const answer of this.awaitingRecording.splice(0)) answer(null);
  }

  private recover(cause: string): void {
    this.forgetWorker();
    const givesUp = ++this.respawns > MAX_RESPAWNS;
    if (givesUp) for (const slot of BENCH_SLOTS) this.powerDown(slot);
    else this.powerUp({});
    const code = givesUp ? 'emulator-stopped' : 'emulator-restarted';
    const message = describeCause({ code, error: cause });
    for (const slot of this.kits.keys()) {
      this.listener.notice(slot, {
        code,
        error: cause,
        kind: 'warning',
        message,
        atMs: 0,
        stack: [],
      });
    }
  }

  private powerDown(slot: BenchSlot): void {
    if (this.kits.get(slot)?.isSounding) this.listener.tone?.(slot, null);
    this.unplug(slot);
  }

  private unplug(slot: BenchSlot): void {
    const kit = this.kits.get(slot);
    if (!kit?.hasPort) return;
    kit.hasPort = false;
    kit.stream?.destroy();
    kit.stream = null;
    this.listener.usb(slot, null);
  }

  private dispatch(event: BenchEvent): void {
    if (event.type === 'recorded') return this.awaitingRecording.shift()?.(event.recording);
    if ('kit' in event) return this.dispatchToKit(event);
    if (event.load !== this.latestLoad) return;
    if (event.type === 'infrared') this.listener.infrared(event.bytes);
    else this.listener.relayed?.(event.bytes);
  }

  private dispatchToKit(event: KitEvent): void {
    const { slot } = event;
    const kit = this.kits.get(slot);
    if (kit?.number !== event.kit) return;
    if (event.type === 'frame') return this.listener.frame(slot, event.frame);
    if (event.type === 'notice') return this.listener.notice(slot, event.notice);
    if (event.type === 'status') return this.listener.status?.(slot, event.status);
    if (event.type === 'console') return this.listener.console?.(slot, event.text);
    if (event.type === 'tone') {
      kit.isSounding = event.hz !== null;
      return this.listener.tone?.(slot, event.hz);
    }
    if (event.type === 'usb') {
      if (event.serialNumber === null) return this.unplug(slot);
      kit.hasPort = true;
      return this.listener.usb(slot, event.serialNumber);
    }
    const { stream } = kit;
    if (stream?.number !== event.stream || stream.destroyed) return;
    if (event.type === 'data') stream.deliver(event.bytes);
    else if (event.type === 'written') stream.written();
    else stream.destroy();
  }
}

/** `spawn` starts worker.ts, wherever the build has put it. */
export const createWorkerBench = (spawn: () => Worker, listener: BenchListener): VirtualBench =>
  new WorkerBench(spawn, listener);
