import type { Duplex } from 'node:stream';
import type {
  BenchSlot,
  InfraredByte,
  InfraredFaults,
  KitControl,
  LedFrame,
} from '../../common/kits';

export interface BenchListener {
  /** What the pins show. Sent only when it changes. */
  frame(slot: BenchSlot, frame: LedFrame): void;
  infrared(bytes: InfraredByte[]): void;
  /** A sentence, given once: the program uses something not modelled, or has crashed. */
  notice(slot: BenchSlot, message: string): void;
  /** The kit's USB serial port has enumerated, or gone (null), as on a reset. */
  usb(slot: BenchSlot, serialNumber: string | null): void;
}

/** Up to two virtual kits that keep real time in a worker, which lives only while there is a kit. */
export interface VirtualBench {
  /** Powers kits up on flash images, replacing what was in their slots. They start together. */
  load(images: Partial<Record<BenchSlot, Uint8Array>>): void;
  remove(slot: BenchSlot): void;
  /** A press lasts long enough for firmware to see it, however soon it is released. */
  setControl(slot: BenchSlot, control: KitControl, down: boolean): void;
  setPaused(paused: boolean): void;
  setFaults(faults: InfraredFaults): void;
  /** Opens the kit's serial port and raises DTR. The stream closes when the port goes. */
  openSerial(slot: BenchSlot): Duplex;
  close(): Promise<void>;
}
