import { z } from 'zod';
import { takes } from '../declare';
import type { ProgramFile } from '../files';
import type { Requirement, SpliceVerdict } from '../views/flash';
import { kitId, nothing, programFile } from './inputs';

const flashOrder = z.object({
  /** The kit to send to its bootloader, or null for a board that is there already. */
  kitId: kitId.nullable(),
  /** Null stands for our own firmware. One with a path is read afresh, for its latest build. */
  file: programFile.nullable(),
  /** Leaves the agent out. */
  plain: z.boolean(),
  /** The owner accepts that the program's heap or stack may run into the agent's RAM. */
  allowUnboundedRam: z.boolean().optional(),
});
export type FlashOrder = z.infer<typeof flashOrder>;

export const FLASH_COMMANDS = {
  'flash:requirements': takes(nothing, 'none').gives<Requirement[]>(),
  /** Refuses a file that is no program for a funkit. */
  'flash:check': takes(programFile, 'none').gives<SpliceVerdict>(),
  'flash:start': takes(flashOrder, 'none'),
  /** Clears a failure, which stays until then. */
  'flash:dismiss': takes(nothing, 'none'),
  /** The file that a kit was last flashed from, while the app has been open. */
  'flash:source': takes(z.object({ kitId }), 'none').gives<ProgramFile | null>(),
};
