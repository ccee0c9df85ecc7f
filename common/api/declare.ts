import type { z } from 'zod';
import { BENCH_SLOTS, virtualKitId } from '../kits';

/** Something that the window may not always have. `main/app/secrecy.ts` decides when. */
export type Secret =
  /** A kit's keys, game and output. */
  | { of: 'kit'; kitId: string }
  /** Whatever shows where a kit's ships are, such as its display. */
  | { of: 'ships'; kitId: string }
  /** The ships of the saved layouts, any of which a player may have taken. */
  | { of: 'layouts' };

/**
 * Whose secrets a command or an event can carry. While any of them is withheld, the command is
 * refused and the event is dropped. `view` says that `secrecy.ts` itself makes the answer, or
 * chooses the side to act for.
 */
export type Secrets<Data> = 'none' | 'view' | ((data: Data) => Secret[]);

export const namedKit = ({ kitId }: { kitId: string }): Secret[] => [{ of: 'kit', kitId }];
export const namedKitsShips = ({ kitId }: { kitId: string }): Secret[] => [{ of: 'ships', kitId }];
export const savedLayouts = (): Secret[] => [{ of: 'layouts' }];
/** The bench's logs, sound and recording mix both its kits. */
export const everyVirtualKit = (): Secret[] =>
  BENCH_SLOTS.map((slot) => ({ of: 'kit', kitId: virtualKitId(slot) }));

export interface Declaration<Schema, Output> {
  input: Schema;
  secrets: Secrets<never>;
  /** Only carries the type. */
  output?: Output;
}

/** A command that answers with nothing, unless `gives` says otherwise. */
export function takes<Schema extends z.ZodType>(
  input: Schema,
  secrets: Secrets<z.infer<Schema>>,
): Declaration<Schema, void> & { gives<Output>(): Declaration<Schema, Output> } {
  return { input, secrets, gives: () => ({ input, secrets }) };
}

/** An event. */
export const sends = <Data>(secrets: Secrets<Data>): { secrets: Secrets<never>; data?: Data } => ({
  secrets,
});
