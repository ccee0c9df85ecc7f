import type { HabitMaps } from '../../habits';
import { traitsOf, type Player } from '../../players';
import { rulesTitle, type Rules } from '../../rules';
import type { Outcome, Pair, Side } from '../../shots';

export const MAX_SEARCH_LENGTH = 200;

export interface FleetSummary {
  /** By `fleetKey`. */
  key: string;
  /** The app placed the ships, at random. */
  isRandom: boolean;
  /** The name that its saved layout had when the game was played. */
  layoutName?: string;
}

/** A stored game as a list shows it. */
export interface GameSummary {
  id: string;
  /** ISO 8601 */
  startedAt: string;
  rules: Rules;
  players: Pair<Player>;
  shots: Pair<number>;
  hits: Pair<number>;
  /** Only in Salvo. */
  volleys?: Pair<number>;
  /** Null while the game is unfinished. */
  outcome: Outcome | null;
  /** Only once the game is over. Null for a fleet that the app never saw. */
  fleets?: Pair<FleetSummary | null>;
  /** Both fleets are placed. */
  begun: boolean;
  assisted: boolean;
  secondTry: boolean;
  fleetShown?: boolean;
  /** Set where the file has a name that the app did not give it, such as a sync tool's copy. */
  fileName?: string;
}

/** Part of a list of games, newest first. */
export interface GamePage {
  games: GameSummary[];
  /** How many games come before these, and how many there are in all. */
  offset: number;
  total: number;
}

/** A game that was only followed lives on the kits, so the app cannot take it up again. */
export const isResumable = (game: Pick<GameSummary, 'players' | 'outcome'>): boolean =>
  game.outcome === null && game.players.every((player) => !traitsOf(player).followed);

/** What a list says of a game besides its players, and so what a search finds. */
export function remarksOn(game: GameSummary): string[] {
  const { rules, outcome, begun, assisted, secondTry, fileName } = game;
  return [
    rulesTitle(rules),
    ...(game.fleets ?? []).map((fleet) => fleet?.layoutName && `“${fleet.layoutName}”`),
    outcome?.by === 'resignation' && 'resigned',
    !outcome && (begun ? 'unfinished' : 'placing ships'),
    game.fleetShown ? 'fleet shown' : assisted && !secondTry && 'assisted',
    secondTry && 'second try',
    fileName && `from “${fileName}”`,
  ].filter((remark) => typeof remark === 'string');
}

/** One name's figures over its finished games. */
export interface Standing {
  id: string;
  name: string;
  /** False for the computer's levels, and for kits played under their own names. */
  isPerson: boolean;
  games: number;
  wins: number;
  shots: number;
  hits: number;
}

/** How one finished game went for one player. */
export interface GameResult {
  id: string;
  side: Side;
  startedAt: string;
  opponent: string;
  won: boolean;
  /** Null unless the player sank the whole fleet. */
  shotsToWin: number | null;
  assisted: boolean;
}

/** One player's finished games under one set of rules. */
export interface PlayerRecord {
  title: string;
  rules: Rules;
  games: number;
  wins: number;
  /** The last of them, oldest first. */
  latest: GameResult[];
}

export interface HabitsView extends HabitMaps {
  /** How many games they come from. */
  games: number;
}
