import { z } from 'zod';
import type { GameSummary } from '../../../common/api/views/history';
import { isFleet, isLegalSoFar, sameFleet, type FleetState } from '../../../common/ships';
import { ok, type Result } from '../../../common/result';
import { draftSchema, originSchema, playerSchema, rulesSchema } from '../../../common/api/schemas';
import { bySide, SIDES, type Side } from '../../../common/shots';
import { movesOf, replay, startGame } from '../../engine/game';
import { summarise, type SavedGame } from '../../engine/saved-game';
import { makeDocument, parseDocument } from './document';
import { damaged, type Flaw } from '../files/flaws';
import {
  readFleet,
  readShot,
  spellFleet,
  spellShot,
  storedFleetSchema,
  storedShotsSchema,
} from './notation';
import { areHabitsLegal, readHabits, spellHabits, storedHabitsSchema } from './habits-notation';
import type { ItemFormat } from '../files/item-folder';

// Files count players from 1, as people do.
const playerNumberSchema = z.literal([1, 2]).transform((player): Side => (player === 1 ? 0 : 1));

// Null is a fleet that the app never saw.
const fleetStateSchema = z.union([storedFleetSchema, z.literal('unplaced'), z.null()]);

const fleetChoiceSchema = z.enum(['seat', 'random', 'layout', 'file']);

const choicesSchema = z.object({
  fleets: z.tuple([fleetChoiceSchema, fleetChoiceSchema]),
  first: z.union([playerNumberSchema, z.enum(['lot', 'first-ready'])]),
});

const gameSchema = z.object({
  startedAt: z.iso.datetime({ offset: true }),
  seed: z.number(),
  assisted: z.boolean(),
  secondTry: z.boolean().optional(),
  fleetShown: z.boolean().optional(),
  players: z.tuple([playerSchema, playerSchema]),
  choices: choicesSchema.optional(),
  origins: z.tuple([originSchema.nullable(), originSchema.nullable()]).optional(),
  rules: rulesSchema,
  fleets: z.tuple([fleetStateSchema, fleetStateSchema]),
  first: playerNumberSchema,
  shots: z.tuple([storedShotsSchema, storedShotsSchema]),
  resigned: playerNumberSchema.nullable(),
  drafts: z.tuple([draftSchema.nullable(), draftSchema.nullable()]).optional(),
  habits: storedHabitsSchema.optional(),
});

function spellFleetState(fleet: FleetState): z.input<typeof fleetStateSchema> {
  if (isFleet(fleet)) return spellFleet(fleet);
  return fleet === 'unknown' ? null : fleet;
}

const keepsFleet = (next: FleetState, stored: FleetState): boolean =>
  !isFleet(stored) || (isFleet(next) ? sameFleet(next, stored) : next === 'unknown');

function replayFlaw({ game, habits, drafts }: SavedGame): Flaw | undefined {
  if (habits && !areHabitsLegal(game.rules, habits))
    return damaged('its habits do not fit the board');
  const start = startGame(game.rules, game.fleets, game.first);
  const isDraftIllegal = drafts?.some((draft) => draft && !isLegalSoFar(game.rules, draft.fleet));
  if (!start.ok || isDraftIllegal) return damaged('a fleet is not legal');
  const moves = movesOf(game);
  const isPlayable =
    moves.length === game.shots.flat().length &&
    moves.every((move) => move.result !== 'sunk' || move.ship in game.rules.shipLengths) &&
    replay(start.value, moves).ok;
  return isPlayable ? undefined : damaged('its shots do not follow the rules');
}

function make(saved: SavedGame): string {
  const { startedAt, seed, assisted, secondTry, fleetShown, players, choices, habits, game } =
    saved;
  const body = {
    startedAt,
    seed,
    assisted,
    secondTry,
    fleetShown,
    players,
    choices: choices && {
      ...choices,
      first: typeof choices.first === 'number' ? choices.first + 1 : choices.first,
    },
    origins: saved.origins,
    rules: game.rules,
    fleets: game.fleets.map(spellFleetState),
    first: game.first + 1,
    shots: game.shots.map((shots) => shots.map(spellShot)),
    resigned: game.resigned === null ? null : game.resigned + 1,
    drafts: saved.drafts,
    habits: habits && spellHabits(game.rules, habits),
  };
  return makeDocument('game', body);
}

/** Version 2 only adds to version 1, so one schema reads both. */
function parse(id: string, text: string): Result<SavedGame, Flaw> {
  const stored = parseDocument('game', gameSchema, text);
  if (!stored.ok) return stored;
  const { rules, fleets, first, shots, resigned, habits, ...about } = stored.value;
  const game = {
    rules,
    fleets: bySide((side): FleetState => {
      const ships = fleets[side];
      return Array.isArray(ships) ? readFleet(rules, ships) : (ships ?? 'unknown');
    }),
    first,
    shots: bySide((side) => shots[side].map(readShot)),
    resigned,
  };
  return ok({ id, ...about, ...(habits && { habits: readHabits(rules, habits) }), game });
}

export const gameFormat: ItemFormat<SavedGame, GameSummary> = {
  make,
  parse,
  row: summarise,
  audit: replayFlaw,

  continues: ({ game: next }, { game: stored }) =>
    (stored.resigned === null || stored.resigned === next.resigned) &&
    SIDES.every((side) => keepsFleet(next.fleets[side], stored.fleets[side])) &&
    SIDES.every((side) =>
      stored.shots[side].every((shot, index) => {
        const kept = next.shots[side][index];
        return kept !== undefined && spellShot(kept) === spellShot(shot);
      }),
    ),

  copy: (saved, id) => ({ ...saved, id }),
};
