import { Duplex } from 'node:stream';
import type { SerialState } from './protocol';

/** A virtual kit's serial port, on the main thread. Back-pressure reaches the kit both ways. */
export class SerialStream extends Duplex {
  private isHeld = false;

  constructor(
    private readonly setState: (state: SerialState) => void,
    private readonly send: (bytes: Uint8Array) => Promise<void>,
  ) {
    super();
    setState('open');
  }

  deliver(bytes: Uint8Array): void {
    if (!this.destroyed && !this.push(bytes)) this.hold(true);
  }

  override _read(): void {
    this.hold(false);
  }

  override _write(chunk: Buffer, _encoding: BufferEncoding, done: () => void): void {
    // A copy, or the whole pool that a small Buffer is cut from would be sent with it.
    void this.send(Uint8Array.from(chunk)).then(() => done());
  }

  override _destroy(error: Error | null, done: (error: Error | null) => void): void {
    this.setState('closed');
    done(error);
  }

  private hold(isHeld: boolean): void {
    if (isHeld !== this.isHeld) this.setState(isHeld ? 'held' : 'open');
    this.isHeld = isHeld;
  }
}
