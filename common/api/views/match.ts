import type { FleetFile } from './fleet-import';
import { isHuman, traitsOf, type Player } from '../../players';
import type { Refusal } from '../../result';
import type { Rules } from '../../rules';
import type { FleetView, PartialFleet } from '../../ships';
import type { Move, Outcome, Pair, Side } from '../../shots';

export const MAX_SEED = 2 ** 32 - 1;

export const WOULD_SHOW_FLEET = 'would-show-fleet';

/** Files and layouts are named, not spelled out, so that their ships need never reach the window. */
export type FleetSource =
  /** The seat places it: a person in the editor, a kit by navswitch, the computer by its level. */
  | { from: 'seat' }
  | { from: 'random' }
  | { from: 'layout'; id: string }
  /** `reading` picks among the fleets that an ambiguous file can mean. */
  | { from: 'file'; file: FleetFile; reading?: number };

/** Where a placed fleet came from, if not from its player's own arranging. */
export type FleetOrigin = { from: 'layout'; name: string } | { from: 'shuffle' };

/** The ships that a player has placed so far, before choosing Ready. */
export interface FleetDraft {
  fleet: PartialFleet;
  origin?: FleetOrigin;
}

export interface MatchSetup {
  rules: Rules;
  players: Pair<Player>;
  fleets: Pair<FleetSource>;
  first: Side | 'lot' | 'first-ready';
  seed?: number;
}

/** A game as one pair of eyes may see it. */
export interface GameView {
  id: string;
  rules: Rules;
  players: Pair<Player>;
  fleets: Pair<FleetView>;
  moves: Move[];
  /** Null before the first turn and after the last. */
  turn: Side | null;
  outcome: Outcome | null;
  assisted: boolean;
}

export interface MatchView extends GameView {
  /** How many cells the viewer calls in their next turn. */
  volleySize: number;
  /** Whose side this screen shows. Null for an onlooker, and behind the curtain. */
  viewer: Side | null;
  /** The viewer's own, while they are placing ships. */
  draft?: FleetDraft;
  /** Set while the curtain is down: who is to lift it. */
  curtainFor: Side | null;
  /** The viewer has finished, and is to pass the screen on. */
  handOver: boolean;
  /** Why a seat cannot play just now. */
  trouble: Refusal | null;
}

/** The codes of a seat's trouble with an original. `match:restore` can mend one that has stalled. */
export const [KIT_STALLED, KIT_RESTORING, KIT_STUCK] = [
  'kit-stalled',
  'kit-restoring',
  'kit-stuck',
];

export const hasBegun = ({ fleets }: Pick<GameView, 'fleets'>): boolean =>
  !fleets.includes('unplaced');

/** The coach helps only a person who is playing the computer. */
export const allowsCoach = (players: Pair<Player>): boolean =>
  players.some((player) => traitsOf(player).playsOnScreen) && !players.every(isHuman);
