import type { Duplex } from 'node:stream';
import type { Worker } from 'node:worker_threads';
import {
  BENCH_SLOTS,
  type BenchSlot,
  type InfraredFaults,
  type KitControl,
} from '../../common/kits';
import type { BenchEvent, WorkerCommand } from './live/messages';
import { SerialStream } from './live/serial-stream';
import type { BenchListener, VirtualBench } from './virtual-bench';

/** A worker that keeps crashing is left stopped until the next `load`. */
const MAX_RESPAWNS = 3;

interface Kit {
  number: number;
  image: Uint8Array;
  hasPort: boolean;
  stream: SerialStream | null;
}

type Images = Partial<Record<BenchSlot, Uint8Array>>;

class WorkerBench implements VirtualBench {
  private worker: Worker | null = null;
  private readonly stopping = new Set<Promise<unknown>>();
  private readonly kits = new Map<BenchSlot, Kit>();
  private lastNumber = 0;
  private respawns = 0;
  private paused = false;
  private faults: InfraredFaults | null = null;

  constructor(
    private readonly spawn: () => Worker,
    private readonly listener: BenchListener,
  ) {}

  load(images: Images): void {
    this.respawns = 0;
    this.powerUp(images);
  }

  remove(slot: BenchSlot): void {
    this.unplug(slot);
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
    const stream = new SerialStream({ slot, stream: ++this.lastNumber }, (command) =>
      this.send(command),
    );
    if (kit?.hasPort) kit.stream = stream;
    else stream.destroy();
    return stream;
  }

  async close(): Promise<void> {
    for (const slot of BENCH_SLOTS) this.remove(slot);
    await Promise.all(this.stopping);
  }

  private send(command: WorkerCommand): void {
    this.worker?.postMessage(command);
  }

  /** A new worker starts every kit, not only those given. */
  private powerUp(images: Images): void {
    const kits = BENCH_SLOTS.flatMap((slot) => {
      const image = images[slot] ?? (this.worker ? undefined : this.kits.get(slot)?.image);
      return image ? [{ slot, kit: ++this.lastNumber, image }] : [];
    });
    if (kits.length === 0) return;
    for (const { slot, kit, image } of kits) {
      this.unplug(slot);
      this.kits.set(slot, { number: kit, image, hasPort: false, stream: null });
    }
    if (!this.worker) this.startWorker();
    this.send({ type: 'load', kits });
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
    this.send({ type: 'pause', paused: this.paused });
  }

  private stopWorker(): void {
    const stopped = this.worker?.terminate();
    this.worker = null;
    if (!stopped) return;
    this.stopping.add(stopped);
    void stopped.then(() => this.stopping.delete(stopped));
  }

  private recover(cause: string): void {
    this.worker = null;
    const givesUp = ++this.respawns > MAX_RESPAWNS;
    if (givesUp) for (const slot of BENCH_SLOTS) this.unplug(slot);
    else this.powerUp({});
    const message = givesUp
      ? `The emulator keeps crashing (${cause}), so it has been stopped. Load a program to try again.`
      : `The emulator crashed (${cause}), so this kit has been started again.`;
    for (const slot of this.kits.keys()) this.listener.notice(slot, message);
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
    if (event.type === 'infrared') return this.listener.infrared(event.bytes);
    const { slot } = event;
    const kit = this.kits.get(slot);
    if (kit?.number !== event.kit) return;
    if (event.type === 'frame') return this.listener.frame(slot, event.frame);
    if (event.type === 'notice') return this.listener.notice(slot, event.message);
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
