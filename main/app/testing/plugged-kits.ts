import { EventEmitter, once } from 'node:events';
import { Duplex } from 'node:stream';
import { onTestFinished } from 'vitest';
import type { BenchSlot } from '../../../common/kits';
import { ok, refuse } from '../../../common/result';
import { Bench } from '../../emulator/bench';
import type { SerialPorts } from '../../funkit/ports/serial-ports';
import { readImage } from '../../testing/firmware-image';

const FIRMWARE = readImage();
const SLICE_MS = 10;

export const kitIdOf = (slot: BenchSlot, prefix = 'FKB-'): string => `${prefix}000${slot}`;

/** Emulated boards, by default on the shipped firmware, which the app takes for physical ones on serial ports. */
export class PluggedKits implements SerialPorts {
  readonly bench = new Bench();
  private readonly paths = new Map<string, BenchSlot>();
  private readonly streams = new Map<BenchSlot, Duplex>();
  private readonly listeners = new Map<BenchSlot, (text: string) => void>();
  private readonly clock = new EventEmitter();
  private plugs = 0;
  private readonly underWay: { dueMs: number; deliver(): void }[] = [];
  /** How long bytes take between a kit and the app, each way, in the kits' time. */
  delayMs = 0;

  constructor() {
    const timer = setInterval(() => {
      this.bench.run(SLICE_MS);
      for (const [slot, stream] of this.streams) {
        const { usb } = this.bench.kit(slot);
        const bytes = usb.read();
        if (bytes.length > 0) this.carry(() => stream.push(bytes));
        if (!usb.port) stream.destroy();
      }
      while (this.underWay[0] && this.underWay[0].dueMs <= this.bench.nowMs)
        this.underWay.shift()?.deliver();
      this.clock.emit('slice');
    }, 1);
    onTestFinished(() => clearInterval(timer));
  }

  /** Powers a kit up. Unless it is `unseen`, it gets a port, under a new name each time. */
  plug(slot: BenchSlot, { unseen = false, image = FIRMWARE } = {}): this {
    this.bench.load(slot, image);
    this.bench.run(500);
    if (!unseen) this.paths.set(`/dev/kit${this.plugs++}`, slot);
    return this;
  }

  unplug(slot: BenchSlot): void {
    for (const [path, held] of this.paths) if (held === slot) this.paths.delete(path);
    this.streams.get(slot)?.destroy();
    this.bench.remove(slot);
  }

  /** Hears all that the app writes to a kit. */
  listen(slot: BenchSlot, listener: (text: string) => void): void {
    this.listeners.set(slot, listener);
  }

  /** Resolves once the kits have run a little, and the app has been given what they sent. */
  async nextSlice(): Promise<void> {
    await once(this.clock, 'slice');
  }

  onSlice(listener: () => void): void {
    this.clock.on('slice', listener);
  }

  async list() {
    const prefixOf = (slot: BenchSlot) => this.bench.kit(slot).usb.port?.serialNumber?.slice(0, 4);
    return ok(
      [...this.paths]
        .filter(([, slot]) => prefixOf(slot))
        .map(([path, slot]) => ({
          path,
          serialNumber: kitIdOf(slot, prefixOf(slot)),
        })),
    );
  }

  async open(path: string) {
    const slot = this.paths.get(path);
    if (!slot) return refuse({ code: 'unplugged', message: 'Gone.' });
    const { usb } = this.bench.kit(slot);
    if (!usb.port) return refuse({ code: 'unplugged', message: 'Gone.' });
    usb.open();
    const stream = new Duplex({
      read() {},
      write: (chunk, _encoding, done) => {
        this.listeners.get(slot)?.(String(chunk));
        this.carry(() => stream.destroyed || usb.write(chunk));
        done();
      },
      destroy: (error, done) => (this.streams.delete(slot), usb.close(), done(error)),
    });
    this.streams.set(slot, stream);
    return ok(stream);
  }

  private carry(deliver: () => void): void {
    if (this.delayMs === 0) deliver();
    else this.underWay.push({ dueMs: this.bench.nowMs + this.delayMs, deliver });
  }
}
