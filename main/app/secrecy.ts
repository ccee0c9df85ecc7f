// The one place that decides what each screen and each seat may know. It is pure: every view of
// a game is made here, and every command and event of the window passes through here.
import type { Secret, Secrets } from '../../common/api/declare';
import type { FleetFileCheck, FleetFileResult } from '../../common/api/views/fleet-files';
import { FITS_LETTERED_ROWS } from '../../common/api/views/fleet-import';
import { NO_GUEST } from '../../common/api/views/invitation';
import type {
  FollowedView,
  KitHardware,
  KitSoftware,
  KitStanding,
  KitView,
} from '../../common/api/views/kits';
import { allowsCoach, type GameView, type MatchView } from '../../common/api/views/match';
import type { GuestView } from '../../common/guest/api';
import type { LedFrame } from '../../common/kits';
import { isAtWindow, isHuman, sideOfKit, type Player } from '../../common/players';
import type { Refusal } from '../../common/result';
import { isFleet } from '../../common/ships';
import { bySide, otherSide, SIDES, type Pair, type Side } from '../../common/shots';
import { movesOf, outcomeOf, turnOf, volleySize } from '../engine/game';
import type { SavedGame } from '../engine/saved-game';
import { sideAtWindow, sideDue, windowOwners, type Curtain } from './match/curtain';
import type { Trouble } from './seats/seat';

/** The window, or whoever has one side to themselves: a program, a kit or another screen. */
export type Viewer =
  { at: 'window'; curtain: Curtain; showFleets: boolean } | { at: 'seat'; side: Side };

export interface MatchState {
  saved: SavedGame;
  troubles: Pair<Trouble | null>;
}

/** All that bears on what the window may have. */
export interface WindowState {
  match: (MatchState & { viewer: Viewer }) | null;
  /** Kits that still hold a game against the app, which may yet be resumed. */
  kitsHoldingGames: string[];
  /** Physical kits whose displays show ships, while another is attached to play them. */
  kitsShowingShips: string[];
  showsInfraredFleets: boolean;
}

// Fleets

const sideOf = (viewer: Viewer, saved: SavedGame): Side | null =>
  viewer.at === 'seat' ? viewer.side : sideAtWindow(saved, viewer.curtain);

/** The sides whose fleets, and whose kits' displays, a viewer may have. */
function sidesShown(viewer: Viewer, saved: SavedGame): readonly Side[] {
  if (outcomeOf(saved.game)) return SIDES;
  if (viewer.at === 'window' && viewer.showFleets && windowOwners(saved).length === 0) {
    // Someone on another screen cannot tell who is looking, so their fleet is never on offer.
    return SIDES.filter((side) => isAtWindow(saved.players[side]) || !isHuman(saved.players[side]));
  }
  const side = sideOf(viewer, saved);
  return side === null ? [] : [side];
}

function gameView({ id, players, assisted, game }: SavedGame, shown: readonly Side[]): GameView {
  return {
    id,
    rules: game.rules,
    players,
    fleets: bySide((side) =>
      isFleet(game.fleets[side]) && !shown.includes(side) ? 'hidden' : game.fleets[side],
    ),
    moves: movesOf(game),
    turn: turnOf(game),
    outcome: outcomeOf(game),
    assisted,
  };
}

/** A game from the history. Its fleets stay hidden for as long as it can be resumed. */
export const storedGameView = (saved: SavedGame): GameView =>
  gameView(saved, outcomeOf(saved.game) ? SIDES : []);

/** A game between kits, which the window only watches. */
export const followedView = (
  { saved, abandoned, stall, kitIds }: { saved: SavedGame } & Omit<FollowedView, keyof GameView>,
  showsFleets: boolean,
): FollowedView => ({
  ...gameView(saved, showsFleets || outcomeOf(saved.game) ? SIDES : []),
  abandoned,
  stall,
  kitIds,
});

/** Whether seating these players instead would give the window a fleet that it did not have. */
export const showsHiddenFleet = (saved: SavedGame, players: Pair<Player>): boolean =>
  windowOwners({ ...saved, players }).some(
    (side) => !windowOwners(saved).includes(side) && isFleet(saved.game.fleets[side]),
  );

export function matchView(viewer: Viewer, { saved, troubles }: MatchState): MatchView {
  const shown = sidesShown(viewer, saved);
  const side = sideOf(viewer, saved);
  const isShared = viewer.at === 'window' && windowOwners(saved).length === 2;
  const draft = side === null ? null : saved.drafts?.[side];
  const due = isShared ? sideDue(saved) : null;
  const [trouble = null] = SIDES.flatMap((each) =>
    troubles[each] ? troubleView(viewer, troubles[each], shown.includes(each)) : [],
  );
  return {
    ...gameView(saved, shown),
    viewer: side,
    ...(draft && { draft }),
    volleySize: side === null ? 1 : volleySize(saved.game, side),
    curtainFor: side === null ? due : null,
    handOver: side !== null && due !== null && due !== side,
    trouble,
  };
}

// Guests

const HELD_UP: Refusal = {
  code: 'held-up',
  message: 'The game is waiting for the host to fix a problem.',
};

/**
 * What goes over an invitation, given the view of the guest's seat. Before joining, that is only
 * who is playing and by what rules.
 */
export function guestView(
  match: MatchView,
  side: Side,
  seated: { round: number; wantsRematch: boolean } | null,
): GuestView {
  const { rules, players, trouble } = match;
  if (!seated)
    return { seat: 'free', host: players[otherSide(side)].name, name: players[side].name, rules };
  return {
    seat: 'yours',
    wantsRematch: seated.wantsRematch,
    // Field by field, and with nothing that names a saved game, a kit or a level.
    match: {
      id: String(seated.round),
      rules,
      players: bySide((each) => ({
        kind: each === side ? 'guest' : 'person',
        name: players[each].name,
      })),
      fleets: match.fleets,
      moves: match.moves,
      turn: match.turn,
      outcome: match.outcome,
      volleySize: match.volleySize,
      viewer: side,
      trouble: trouble && trouble.code !== NO_GUEST.code ? HELD_UP : null,
      assisted: false,
      curtainFor: null,
      handOver: false,
    },
  };
}

// Messages

function troubleView(viewer: Viewer, trouble: Trouble, isSideShown: boolean): Refusal {
  const { code, message, secretCause, advice } = trouble;
  const more = viewer.at === 'window' ? [isSideShown && secretCause, advice] : [];
  return { code, message: [message, ...more].filter(Boolean).join(' ') };
}

/** The verdict on a fleet file for the set-up screen, which both players see. */
export function fleetFileVerdict(result: FleetFileResult): FleetFileCheck {
  switch (result.kind) {
    case 'fleet':
      return { kind: 'fleet', notes: result.reading.notes.length };
    case 'ambiguous':
      return { kind: 'ambiguous' };
    case 'refused':
      return {
        kind: 'refused',
        problems: result.problems.length,
        fitsLetteredRows: result.problems.some(({ code }) => code === FITS_LETTERED_ROWS),
        offers: result.offers.map(({ rules }) => rules),
      };
  }
}

// Odds

/** The side that the coach may advise just now, if any. */
export function coachedSide({ match }: Pick<WindowState, 'match'>): Side | null {
  return match && allowsCoach(match.saved.players) ? sideOf(match.viewer, match.saved) : null;
}

// Kits

export function kitStanding(state: WindowState, kitId: string): KitStanding {
  const { match } = state;
  const side = match ? sideOfKit(match.saved.players, kitId) : undefined;
  if (match && side !== undefined && !outcomeOf(match.saved.game)) {
    return sidesShown(match.viewer, match.saved).includes(side) ? 'seated' : 'secret';
  }
  if (side === undefined && state.kitsHoldingGames.includes(kitId)) return 'secret';
  return state.kitsShowingShips.includes(kitId) && !state.showsInfraredFleets ? 'covered' : 'free';
}

/** Everything about a kit, secret or not. */
export interface KitFacts extends Pick<KitView, 'kitId' | 'name'> {
  hardware: KitHardware;
  software: KitSoftware;
  frame: LedFrame | null;
}

const SECRET_FAULT: Refusal = {
  code: 'faulty',
  message: 'The kit is faulty. Restart it, and flash it again if this recurs.',
};

export function kitView(state: WindowState, facts: KitFacts): KitView {
  const { kitId, name, hardware, software } = facts;
  const standing = kitStanding(state, kitId);
  const view: KitView = { kitId, name, standing, frame: null, ...hardware, ...software };
  if (standing === 'free' || standing === 'seated') return { ...view, frame: facts.frame };
  // Field by field, so that whatever these gain later is withheld until it is listed here.
  if (view.game) {
    const { stage, opponent, shipsPlaced, activity } = view.game;
    view.game = { stage, opponent, shipsPlaced, activity };
  }
  if (view.kind === 'virtual') {
    const { slot, program } = view.virtual;
    view.virtual = { slot, program, notices: [], status: null };
  }
  // A fault's message quotes what the kit said, which may be its fleet.
  if (view.runs === 'offline' && view.problem?.code === 'faulty') view.problem = SECRET_FAULT;
  return view;
}

// Declared secrets

/** True whether or not that player took a layout, so that the refusal itself tells nothing. */
const hidesLocalFleet = ({ match }: WindowState): boolean =>
  match !== null &&
  SIDES.some(
    (side) =>
      isAtWindow(match.saved.players[side]) &&
      isFleet(match.saved.game.fleets[side]) &&
      !sidesShown(match.viewer, match.saved).includes(side),
  );

function reasonToWithhold(state: WindowState, secret: Secret): string | false {
  if (secret.of === 'layouts') {
    return (
      hidesLocalFleet(state) &&
      'A player in the current game may have taken one of the saved layouts, so they stay hidden until you finish or leave it.'
    );
  }
  const standing = kitStanding(state, secret.kitId);
  if (standing === 'secret') {
    return 'That kit is hidden from its opponent. Finish or leave its game first.';
  }
  return (
    standing === 'covered' &&
    secret.of === 'ships' &&
    'That kit’s fleet is hidden from the other kit’s player. Choose Show fleets first.'
  );
}

/** Why a command with this input, or an event with this data, may not pass just now. */
export function withheld(
  state: WindowState,
  secrets: Secrets<never>,
  data: unknown,
): Refusal | undefined {
  if (typeof secrets === 'string') return undefined;
  // The declaration and the data were looked up by one name, which the compiler cannot follow.
  const message = secrets(data as never)
    .map((secret) => reasonToWithhold(state, secret))
    .find(Boolean);
  return message ? { code: 'secret', message } : undefined;
}
