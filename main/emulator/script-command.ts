import type { BenchSlot, InfraredFaults, KitControl } from '../../common/kits';
import type { Picture } from './picture';

/** One line of a script, for `emulate` or the workbench. */
export type ScriptCommand =
  | { type: 'press' | 'hold' | 'release'; slot: BenchSlot; control: KitControl }
  | { type: 'wait'; ms: number }
  | { type: 'show' }
  | { type: 'send'; slot: BenchSlot; bytes: number[] }
  | { type: 'expect'; slot: BenchSlot; picture: Picture }
  | { type: 'inspect'; slot: BenchSlot }
  | { type: 'faults'; faults: Partial<InfraredFaults> }
  | { type: 'seed'; seed: number };

/** `send` leaves this long for each byte, which takes 4.2 ms at 2400 baud. */
export const SEND_MS = 5;
