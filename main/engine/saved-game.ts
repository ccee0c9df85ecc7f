import type { FleetSummary, GameSummary } from '../../common/api/views/history';
import {
  hasBegun,
  type FleetDraft,
  type FleetOrigin,
  type FleetSource,
  type MatchSetup,
} from '../../common/api/views/match';
import type { Habits } from '../../common/habits';
import type { Player } from '../../common/players';
import { fleetKey, isFleet } from '../../common/ships';
import { bySide, countHits, shotsBy, volleysOf, type Pair, type Side } from '../../common/shots';
import { movesOf, outcomeOf, type Game } from './game';

/** What the players chose when they set a game up, which a rematch repeats. */
export interface SetupChoices {
  fleets: Pair<FleetSource['from']>;
  first: MatchSetup['first'];
}

/** A game with all that it takes to list, resume or export it. */
export interface SavedGame {
  /** A UUID. */
  id: string;
  /** ISO 8601 */
  startedAt: string;
  /** Every choice that the computer makes in this game derives from it. */
  seed: number;
  players: Pair<Player>;
  /** The heat map or a hint was used, or `fleetShown` is set. */
  assisted: boolean;
  /** It began part-way through a finished game, by Try again from here. */
  secondTry?: boolean;
  /** A hidden seat was handed over to the window, which showed its fleet. */
  fleetShown?: boolean;
  /** What the Fleet Admiral knew of its opponent when the game began. */
  habits?: Habits;
  /** Absent where the app did not set the game up, or did not record it. */
  choices?: SetupChoices;
  /** Null for a fleet that came from neither a saved layout nor a shuffle. */
  origins?: Pair<FleetOrigin | null>;
  /** Present from the first ship that is placed by hand until both fleets are ready. */
  drafts?: Pair<FleetDraft | null>;
  game: Game;
}

function countVolleys(game: Game): Pair<number> {
  const moves = movesOf(game);
  return bySide((side) => volleysOf(shotsBy(moves, side)).length);
}

function summariseFleet({ game, choices, origins }: SavedGame, side: Side): FleetSummary | null {
  const [fleet, origin] = [game.fleets[side], origins?.[side]];
  if (!isFleet(fleet)) return null;
  return {
    key: fleetKey(fleet),
    isRandom: choices?.fleets[side] === 'random' || origin?.from === 'shuffle',
    ...(origin?.from === 'layout' && { layoutName: origin.name }),
  };
}

export function summarise(saved: SavedGame): GameSummary {
  const { id, startedAt, players, assisted, secondTry = false, game } = saved;
  const outcome = outcomeOf(game);
  return {
    id,
    startedAt,
    rules: game.rules,
    players,
    shots: bySide((side) => game.shots[side].length),
    hits: bySide((side) => countHits(game.shots[side])),
    ...(game.rules.salvo && { volleys: countVolleys(game) }),
    outcome,
    ...(outcome && { fleets: bySide((side) => summariseFleet(saved, side)) }),
    begun: hasBegun(game),
    assisted,
    secondTry,
    ...(saved.fleetShown && { fleetShown: true }),
  };
}
