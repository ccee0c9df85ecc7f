import { Duplex } from 'node:stream';
import type { BenchSlot } from '../../../common/kits';
import type { SerialCommand } from './messages';

/** A virtual kit's serial port, on the main thread. Back-pressure reaches the kit both ways. */
export class SerialStream extends Duplex {
  private finishWrite: (() => void) | null = null;
  private throttled = false;

  constructor(
    private readonly address: { slot: BenchSlot; stream: number },
    private readonly send: (command: SerialCommand) => void,
  ) {
    super();
    send({ ...address, type: 'open' });
  }

  get number(): number {
    return this.address.stream;
  }

  deliver(bytes: Uint8Array): void {
    if (!this.push(bytes)) this.throttle(true);
  }

  /** The kit has taken all that was written. */
  written(): void {
    const finish = this.finishWrite;
    this.finishWrite = null;
    finish?.();
  }

  override _read(): void {
    this.throttle(false);
  }

  override _write(chunk: Buffer, _encoding: BufferEncoding, done: () => void): void {
    this.finishWrite = done;
    // A copy, or the whole pool that a small Buffer is cut from would be sent with it.
    this.send({ ...this.address, type: 'write', bytes: Uint8Array.from(chunk) });
  }

  override _destroy(error: Error | null, done: (error: Error | null) => void): void {
    this.send({ ...this.address, type: 'close' });
    this.written();
    done(error);
  }

  private throttle(throttled: boolean): void {
    if (throttled === this.throttled) return;
    this.throttled = throttled;
    this.send({ ...this.address, type: 'reading', reading: !throttled });
  }
}
