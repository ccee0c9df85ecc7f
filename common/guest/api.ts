// All that a guest can ask of the host's computer, and all that they are told. It shares no command
// with the window's API. The guest's page imports only its types.
import { z } from 'zod';
import { nothing } from '../api/commands/inputs';
import { takes, type Declaration } from '../api/declare';
import { cellSchema, fleetSchema, nameSchema } from '../api/schemas';
import type { MatchView } from '../api/views/match';
import type { Refusal, Result } from '../result';
import { MAX_SHIPS, type Rules } from '../rules';
import type { Fleet } from '../ships';

export const GUEST_COMMANDS = {
  /**
   * Said first, and then every few seconds. `key` is random and kept by the page, and identifies
   * a returning guest. `looking` is false while the page is out of sight.
   */
  hello: takes(z.object({ key: z.string().regex(/^[0-9a-f]{32}$/), looking: z.boolean() }), 'view'),
  /** Takes the seat, under this name. */
  join: takes(nameSchema, 'view'),
  shuffle: takes(nothing, 'view').gives<Fleet>(),
  place: takes(fleetSchema, 'view'),
  fire: takes(z.array(cellSchema).min(1).max(MAX_SHIPS), 'view'),
  resign: takes(nothing, 'view'),
  /** Asks the host to start a rematch. */
  rematch: takes(nothing, 'view'),
};

export type GuestCommand = keyof typeof GUEST_COMMANDS;
export type GuestInput<Name extends GuestCommand> = z.infer<(typeof GUEST_COMMANDS)[Name]['input']>;
export type GuestReply<Name extends GuestCommand> = Result<
  (typeof GUEST_COMMANDS)[Name] extends Declaration<unknown, infer Value> ? Value : never,
  Refusal
>;

/** Why a link has stopped working. */
export type Ending = 'removed' | 'closed';

export type GuestView =
  /** `name` is the one that the seat has had so far, as in a resumed game. */
  | { seat: 'free'; host: string; name: string; rules: Rules }
  | { seat: 'taken' }
  | { seat: 'yours'; match: MatchView; wantsRematch: boolean }
  | { seat: 'gone'; why: Ending };
