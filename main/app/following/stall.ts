// Why a followed game cannot go on, and how much of what its kits say may be recorded.
import { cellName } from '../../../common/cells';
import { fleetCellCount, PRESETS } from '../../../common/rules';
import { isFleet, shipAt } from '../../../common/ships';
import { CALL, shotByte } from '../original/protocol';
import type { InfraredReport } from './followed-game';

/** An original answers within 7 s, and our firmware stops waiting for it after 12. */
export const UNANSWERED_MS = 13_000;

/** A kit that plays, or played, in a followed game. */
export interface FollowedKit {
  kitId: string;
  name: string;
  report: InfraredReport;
  /** A kit that is disconnected may play on unheard. Either way, its last report still stands. */
  standing: 'playing' | 'disconnected' | 'moved-on';
  /** Its shot has gone unanswered for `UNANSWERED_MS`. */
  isUnanswered?: boolean;
}

/** The plain protocol has no checks, so an original's partner may believe in moves that were never made. */
export const hasOriginal = (kits: FollowedKit[]): boolean =>
  kits.some(({ report }) => report.isOriginal);

/** How many of the reported moves are sure to have been made. */
export function confirmedMoves(kits: FollowedKit[]): number {
  const heard = kits.filter(({ standing }) => standing !== 'disconnected');
  const [one, other] = heard;
  if (!one) return Infinity;
  if (other) {
    return hasOriginal(kits)
      ? Math.min(one.report.moves.length, other.report.moves.length)
      : Infinity;
  }
  // An original that has restarted calls with the byte of a shot at B1. So a shot there from a kit
  // that is unheard counts only once that kit has answered the next.
  const { moves } = one.report;
  const last = moves.at(-1);
  const hitsTaken = moves.filter(({ by, hit }) => by === 'them' && hit).length;
  const mayBeCall = last?.by === 'them' && shotByte(last.cell) === CALL;
  return mayBeCall && hitsTaken < fleetCellCount(PRESETS.funkit) ? moves.length - 1 : Infinity;
}

function wrongAnswer({ name, report: { fleet, moves } }: FollowedKit): string | undefined {
  if (!isFleet(fleet)) return undefined;
  const move = moves.find(({ by, cell, hit }) => by === 'them' && hit !== shipAt(fleet, cell) >= 0);
  return (
    move &&
    `${name} answered “${move.hit ? 'hit' : 'miss'}” at ${cellName(move.cell)}, which contradicts its fleet.`
  );
}

/** A sentence, or undefined while the game can go on. `agree` says that the reports make one game. */
export function causeOfStall(kits: FollowedKit[], agree: boolean): string | undefined {
  const gone = kits.find(({ standing }) => standing === 'moved-on');
  if (gone)
    return hasOriginal(kits)
      ? `${gone.name} has restarted, or is no longer in this game.`
      : undefined;
  if (!agree) return kits.map(wrongAnswer).find(Boolean) ?? 'The two kits disagree about a move.';
  const waiting = kits.find(({ isUnanswered }) => isUnanswered);
  return waiting && `${waiting.name} has had no answer to its shot.`;
}
