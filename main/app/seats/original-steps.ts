import type { GameView } from '../../../common/api/views/match';
import { sameCell, type Cell } from '../../../common/cells';
import { isFleet, sameFleet, type Fleet } from '../../../common/ships';
import { isHit, type Side } from '../../../common/shots';
import type { KitMove } from '../../funkit/kit-link';
import { shotsOf, type OriginalGame } from '../original/game-tracker';
import type { KeyGoal } from '../original/keys';
import type { Original } from '../original/original';
import { answerByte, CALL, PASS, shotByte, YIELD } from '../original/protocol';
import { showsDimly } from '../original/screen';
import { canGoOnPlacing } from '../original/send-layout';

/** Why a kit has to be restarted before it can play this game. */
export type Mismatch =
  | { why: 'other-game' | 'no-reply' }
  /** Its answer to this shot was not what its fleet gives. */
  | { why: 'wrong-answer'; move: KitMove };

export type OriginalStep =
  | { do: 'send'; byte: number }
  | { do: 'keys'; goal: KeyGoal }
  /** Take the kit's fleet, or its shot, into the match. */
  | { do: 'place'; fleet: Fleet | 'unknown'; wasReadyFirst: boolean }
  | { do: 'fire'; cell: Cell }
  /** It has answered a shot that the match cannot, since its fleet is unknown. */
  | { do: 'answer'; move: KitMove }
  /** It was not watched, but shows what this game would. */
  | { do: 'assume'; game: Pick<OriginalGame, 'fleet' | 'first' | 'moves'> }
  | ({ do: 'restart' } & Mismatch)
  | { do: 'nothing' };

type Kit = Pick<Original, 'game' | 'screen' | 'isStill' | 'isRestarting'>;

export interface OriginalTable {
  view: GameView;
  side: Side;
  /** The opponent's shot that waits for the kit's own answer. */
  asked: Cell | undefined;
  /** The opponent may have seen the ships on the kit being placed. */
  wasWatched: boolean;
}

const NOTHING: OriginalStep = { do: 'nothing' };
const OTHER_GAME: OriginalStep = { do: 'restart', why: 'other-game' };
const NO_REPLY: OriginalStep = { do: 'restart', why: 'no-reply' };

const movesFor = ({ view, side }: OriginalTable): KitMove[] =>
  view.moves.map((move) => ({
    by: move.side === side ? 'me' : 'them',
    cell: move.cell,
    hit: isHit(move),
  }));

/** Null until both fleets are placed. */
function firesFirst({ view, side }: OriginalTable): boolean | null {
  const first = view.moves[0]?.side ?? view.turn;
  return first === null ? null : first === side;
}

/** Sends a byte once, and then waits for the kit to act on it. */
function sendOnce({ game, isStill }: Kit, byte: number): OriginalStep {
  if (game.unread.length === 0) return { do: 'send', byte };
  return isStill ? NO_REPLY : NOTHING;
}

/** The app was attached, or started, part-way through whatever the kit is doing. */
function unwatchedStep(kit: Kit, table: OriginalTable): OriginalStep {
  const { screen, isStill } = kit;
  const fleet = table.view.fleets[table.side];
  const moves = movesFor(table);
  if (kit.isRestarting) return NOTHING;
  if (moves.length === 0 || fleet === 'hidden') {
    if (!isStill) return NOTHING;
    // One that has placed and called starts to aim when it is answered.
    const mayHaveCalled = fleet === 'unplaced' && screen.dim.length === 0;
    return mayHaveCalled && kit.game.unread.length === 0 ? { do: 'send', byte: YIELD } : OTHER_GAME;
  }
  const first = moves[0]?.by ?? null;
  const isItsTurn = moves.at(-1)?.by === 'them';
  if (isItsTurn && screen.kind === 'cursor' && showsDimly(screen, shotsOf(moves))) {
    return { do: 'assume', game: { fleet, first, moves } };
  }
  if (!isStill) return NOTHING;
  // A dark kit waits for a shot. If it is some other game's, its next answer or shot will tell.
  const answered = isItsTurn ? moves.slice(0, -1) : moves;
  const isWaiting = screen.kind === 'dark' && answered.length > 0;
  return isWaiting ? { do: 'assume', game: { fleet, first, moves: answered } } : OTHER_GAME;
}

/** The kit is always called, and so is always second. If it is to fire first, it is then passed the turn. */
function placingStep({ game }: Kit, { view, side, wasWatched }: OriginalTable): OriginalStep {
  const fleet = view.fleets[side];
  const isUsable = isFleet(fleet) ? canGoOnPlacing(game, fleet) : !wasWatched;
  if (!isUsable || game.unread.some((byte, index) => byte !== CALL || index > 0)) return OTHER_GAME;
  // Not sooner, since a call cannot be taken back if the game is left.
  if (game.shipsPlaced > 0 && game.unread.length === 0) return { do: 'send', byte: CALL };
  return isFleet(fleet) ? { do: 'keys', goal: { do: 'place', fleet } } : NOTHING;
}

/** Undefined once the kit has the match's fleet, and its order of play. */
function openingStep(kit: Kit, table: OriginalTable): OriginalStep | undefined {
  const { game } = kit;
  const fleet = table.view.fleets[table.side];
  if (fleet === 'unplaced') {
    if (table.wasWatched || game.moves.length > 0 || game.fleet === 'unplaced') return OTHER_GAME;
    return { do: 'place', fleet: game.fleet, wasReadyFirst: game.first !== 'them' };
  }
  if (isFleet(fleet) && !(isFleet(game.fleet) && sameFleet(game.fleet, fleet))) return OTHER_GAME;
  const isFirst = firesFirst(table);
  if (isFirst === null) return NOTHING;
  if (game.phase === 'ready') return isFirst ? { do: 'send', byte: YIELD } : OTHER_GAME;
  if (isFirst === (game.first === 'me')) return undefined;
  return isFirst && game.moves.length === 0 ? sendOnce(kit, PASS) : OTHER_GAME;
}

function battleStep(kit: Kit, table: OriginalTable): OriginalStep {
  const { game } = kit;
  const moves = movesFor(table);
  for (const [index, move] of game.moves.entries()) {
    const agreed = moves[index];
    const isAnswerDue = move.by === 'them' && table.view.fleets[table.side] === 'unknown';
    if (!agreed) return isAnswerDue ? { do: 'answer', move } : OTHER_GAME;
    if (!sameCell(agreed.cell, move.cell)) return OTHER_GAME;
    if (agreed.hit !== move.hit) {
      return move.by === 'them' ? { do: 'restart', why: 'wrong-answer', move } : OTHER_GAME;
    }
  }

  const next = moves[game.moves.length];
  if (game.pending) {
    if (!next) return { do: 'fire', cell: game.pending };
    return sameCell(next.cell, game.pending)
      ? { do: 'send', byte: answerByte(next.hit) }
      : OTHER_GAME;
  }
  if (game.phase === 'waiting') {
    const shot = next?.cell ?? table.asked;
    return shot ? sendOnce(kit, shotByte(shot)) : NOTHING;
  }
  if (game.phase !== 'aiming') return NOTHING;
  if (kit.isStill && kit.screen.kind === 'dark') return NO_REPLY;
  return next ? { do: 'keys', goal: { do: 'aim', cell: next.cell } } : NOTHING;
}

/**
 * The next step that brings an original and its match together. As in `kit-steps.ts`, it works from
 * their two states, so replaying a game to a kit that has restarted is the same code as playing it.
 */
export function nextOriginalStep(kit: Kit, table: OriginalTable): OriginalStep {
  if (kit.game.phase === 'unknown') return unwatchedStep(kit, table);
  if (kit.game.phase === 'placing') return placingStep(kit, table);
  return openingStep(kit, table) ?? battleStep(kit, table);
}
