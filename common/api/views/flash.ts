import type { MirroredProgram } from '../../mirror';
import type { Refusal } from '../../result';

export const FLASH_STEPS = ['erase', 'flash', 'start'] as const;
export type FlashStep = (typeof FLASH_STEPS)[number];

/** The app's own steps, and then dfu-programmer's. */
export const FLASH_STAGES = ['check', 'bootloader', ...FLASH_STEPS] as const;
export type FlashStage = (typeof FLASH_STAGES)[number];

/** The latest flash. `kitId` is null for a board that was in its bootloader already. */
export type FlashView = { kitId: string | null } &
  /** `fileName` is null for our own firmware. */
  (
    | { state: 'running'; stage: FlashStage; fileName: string | null }
    | { state: 'failed'; problem: Refusal }
    | { state: 'done' }
  );

/** Whether the agent can be spliced into a program. The sizes are in bytes. */
export type SpliceVerdict =
  | { kind: 'spliced'; program: MirroredProgram; flashLeft: number; ramLeft: number | null }
  /** It is our own firmware, which has a serial port already. */
  | { kind: 'battleships' }
  | { kind: 'refused'; problem: Refusal };

/** The code with which a flash is refused, before the board is touched, if splicing is. */
export const CANNOT_SPLICE = 'cannot-splice';
/** The code in its place if the owner may go ahead regardless, with `allowUnboundedRam`. */
export const UNBOUNDED_RAM = 'ram-unbounded';

export const isSpliceRefusal = ({ code }: Refusal): boolean =>
  code === CANNOT_SPLICE || code === UNBOUNDED_RAM;

/** One thing that this computer needs in order to flash and mirror a board. */
export interface Requirement {
  name: 'tool' | 'permission' | 'driver';
  /** A driver is `unknown` until a board is in its bootloader. */
  state: 'met' | 'lacking' | 'unknown';
  /** What was found and, unless the requirement is met, what to do. */
  message: string;
  /** A line to paste into a terminal, where the message asks for one. */
  command?: string;
}
