import { z } from 'zod';
import { MAX_SHIPS } from '../../rules';
import { sends, takes } from '../declare';
import {
  cellSchema,
  draftSchema,
  fleetSchema,
  nameSchema,
  originSchema,
  playerSchema,
  rulesSchema,
  sideSchema,
} from '../schemas';
import { MAX_SEED, type MatchSetup, type MatchView } from '../views/match';
import { fleetFile, id, kitId, nothing } from './inputs';

const fleetSource = z.discriminatedUnion('from', [
  z.object({ from: z.literal('seat') }),
  z.object({ from: z.literal('random') }),
  z.object({ from: z.literal('layout'), id }),
  z.object({ from: z.literal('file'), file: fleetFile, reading: z.int().min(0).optional() }),
]);

const matchSetup = z.object({
  rules: rulesSchema,
  players: z.tuple([playerSchema, playerSchema]),
  fleets: z.tuple([fleetSource, fleetSource]),
  first: z.literal([0, 1, 'lot', 'first-ready']),
  seed: z.int().min(0).max(MAX_SEED).optional(),
}) satisfies z.ZodType<MatchSetup>;

export const MATCH_COMMANDS = {
  'match:start': takes(matchSetup, 'none'),
  'match:resume': takes(id, 'none'),
  'match:rematch': takes(nothing, 'none'),
  'match:leave': takes(nothing, 'none'),
  'match:place': takes(z.object({ fleet: fleetSchema, origin: originSchema.optional() }), 'view'),
  /** Saves the ships that have been placed so far. */
  'match:keep-draft': takes(draftSchema, 'view'),
  /** Places a saved layout unseen, for when the layouts' ships are withheld. */
  'match:place-layout': takes(id, 'view'),
  /** One cell, or in Salvo a volley. */
  'match:fire': takes(z.array(cellSchema).min(1).max(MAX_SHIPS), 'view'),
  'match:resign': takes(nothing, 'view'),
  'match:rename': takes(nameSchema, 'view'),
  /**
   * Gives the seat of a kit that cannot play to another kit. If that would show a hidden fleet, it is
   * refused as `WOULD_SHOW_FLEET` unless `mayShowFleet` is set.
   */
  'match:seat-kit': takes(z.object({ side: sideSchema, kitId, mayShowFleet: z.boolean() }), 'view'),
  /** Lets a kit that has stalled be restarted, and given the game again. */
  'match:restore': takes(nothing, 'none'),
  'match:lower-curtain': takes(nothing, 'none'),
  'match:lift-curtain': takes(nothing, 'view'),
  'match:show-fleets': takes(z.boolean(), 'view'),
};

export const MATCH_EVENTS = {
  match: sends<MatchView | null>('view'),
};
