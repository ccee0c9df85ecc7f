import { sameCell } from '../../../common/cells';
import { PRESETS } from '../../../common/rules';
import { isComplete, isFleet, sameFleet, type Fleet } from '../../../common/ships';
import { bySide, otherSide, SIDES, type Move, type Side } from '../../../common/shots';
import { movesOf, replay, startGame, type Game } from '../../engine/game';
import type { KitGame, Party } from '../../funkit/kit-link';
import type { Original } from '../original/original';

/** What one kit says of its game over infrared. */
export interface InfraredReport {
  /** The kit's own number for the game. */
  number: number;
  fleet: Fleet | 'unknown';
  first: Party;
  moves: KitGame['moves'];
  abandoned?: boolean;
  /** Its shot awaits an answer. */
  isFiring?: boolean;
  isOriginal?: boolean;
}

/** Undefined unless the kit is in a game over infrared that has begun. */
export function reportOf(game: KitGame): InfraredReport | undefined {
  const { number, opponent, fleet, first, moves, phase } = game;
  if (opponent !== 'ir' || first === null || !isComplete(fleet)) return undefined;
  return {
    number,
    fleet,
    first,
    moves,
    abandoned: phase === 'abandoned',
    isFiring: phase === 'firing',
  };
}

/** As `reportOf`, for a kit that runs the original. */
export function reportOfOriginal({ game, isAgainstApp }: Original): InfraredReport | undefined {
  const { number, fleet, first, moves, phase } = game;
  if (isAgainstApp || first === null || fleet === 'unplaced') return undefined;
  return { number, fleet, first, moves, isFiring: phase === 'firing', isOriginal: true };
}

const sideOf = (party: Party, reporter: Side): Side =>
  party === 'me' ? reporter : otherSide(reporter);

const movesReported = ({ moves }: InfraredReport, reporter: Side): Move[] =>
  moves.map(({ by, cell, hit }, index) => ({
    volley: index + 1,
    side: sideOf(by, reporter),
    cell,
    result: hit ? 'hit' : 'miss',
  }));

/** Whether `moves` begins with all of `opening`. */
const beginsWith = (moves: Move[], opening: Move[]): boolean =>
  opening.every(({ side, cell, result }, index) => {
    const move = moves[index];
    return move?.side === side && move.result === result && sameCell(move.cell, cell);
  });

/** The game that one kit reports or two agree on, up to `mostMoves`. Undefined if they make no game. */
export function gameFrom(
  near: InfraredReport,
  far?: InfraredReport,
  nearSide: Side = 0,
  mostMoves = Infinity,
): Game | undefined {
  if (far?.first === near.first) return undefined;
  const nearMoves = movesReported(near, nearSide).slice(0, mostMoves);
  const farMoves = far ? movesReported(far, otherSide(nearSide)).slice(0, mostMoves) : [];
  // The defender knows of a move before the shooter does, so one report is often ahead.
  const moves = farMoves.length > nearMoves.length ? farMoves : nearMoves;
  if (!beginsWith(moves, nearMoves) || !beginsWith(moves, farMoves)) return undefined;

  const fleets = bySide((side) => (side === nearSide ? near : far)?.fleet ?? 'unknown');
  const start = startGame(PRESETS.funkit, fleets, sideOf(near.first, nearSide));
  const played = start.ok ? replay(start.value, moves) : start;
  return played.ok ? played.value : undefined;
}

/**
 * Whether a stored game is the opening of this report's, and if so on which side its reporter sat.
 */
export function sideInRecord(record: Game, report: InfraredReport): Side | undefined {
  return SIDES.find(
    (side) =>
      isFleet(record.fleets[side]) &&
      isFleet(report.fleet) &&
      sameFleet(record.fleets[side], report.fleet) &&
      beginsWith(movesReported(report, side), movesOf(record)),
  );
}
