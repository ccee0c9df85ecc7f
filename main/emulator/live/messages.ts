import type {
  BenchSlot,
  InfraredByte,
  InfraredFaults,
  KitControl,
  LedFrame,
} from '../../../common/kits';

/**
 * To the worker. The sender numbers each kit that it loads and each stream that it opens, so that
 * news of one that has since been replaced is not taken for news of its successor.
 */
export type BenchCommand =
  | { type: 'load'; kits: { slot: BenchSlot; kit: number; image: Uint8Array }[] }
  | { type: 'remove'; slot: BenchSlot }
  | { type: 'control'; slot: BenchSlot; control: KitControl; down: boolean }
  | { type: 'faults'; faults: InfraredFaults }
  | SerialCommand;

export type SerialCommand = { slot: BenchSlot; stream: number } & (
  | { type: 'open' | 'close' }
  | { type: 'write'; bytes: Uint8Array }
  | { type: 'reading'; reading: boolean }
);

export type WorkerCommand =
  | BenchCommand
  | { type: 'pause'; paused: boolean }
  /** One batch of events has been dealt with. */
  | { type: 'received' };

export type KitNews =
  | { type: 'frame'; frame: LedFrame }
  | { type: 'notice'; message: string }
  | { type: 'usb'; serialNumber: string | null }
  | { type: 'data'; stream: number; bytes: Uint8Array }
  | { type: 'written' | 'closed'; stream: number };

/** From the worker, in batches. */
export type BenchEvent =
  { type: 'infrared'; bytes: InfraredByte[] } | (KitNews & { slot: BenchSlot; kit: number });
