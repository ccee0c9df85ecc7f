import { cellName, isOnBoard, sameCell } from '../../../common/cells';
import { ok, refuse, type Result } from '../../../common/result';
import { fleetCellCount, PRESETS } from '../../../common/rules';
import { fleetProblems, isComplete, shipAt, type PartialFleet } from '../../../common/ships';
import type { KitGame, KitMove, Party } from '../kit-link';
import type { GameLine, ShotLine } from './lines';

const RULES = PRESETS.funkit;
const MAX_MOVES = 2 * RULES.columns * RULES.rows;
const HITS_TO_WIN = fleetCellCount(RULES);

/** Who makes the move that follows `played` others. */
const shooterAfter = (first: Party | null, played: number): Party | null =>
  first === null || played % 2 === 0 ? first : first === 'me' ? 'them' : 'me';

const hasWon = (party: Party, shots: ShotLine[]): boolean =>
  shots.filter(({ by, hit }) => by === party && hit).length >= HITS_TO_WIN;

// A fault is shown to the kit's opponent, so none of them says where a ship lies.

function shotFault(
  { first }: GameLine,
  fleet: PartialFleet,
  earlier: ShotLine[],
  { move, by, cell, hit }: ShotLine,
): string | undefined {
  if (earlier.at(-1)?.hit === null) return `move ${move} follows an unanswered shot`;
  if (hasWon('me', earlier) || hasWon('them', earlier)) return `move ${move} follows the last hit`;
  if (by !== shooterAfter(first, earlier.length)) return `move ${move} is out of turn`;
  if (!isOnBoard(RULES, cell)) return `move ${move} is off the board`;
  if (earlier.some((shot) => shot.by === by && sameCell(shot.cell, cell))) {
    return `${cellName(cell)} is shot twice`;
  }
  // Only the kit's own answers can be checked: the other fleet is not known here.
  if (by === 'them' && hit !== shipAt(fleet, cell) >= 0) {
    return `its answer to move ${move} disagrees with its own fleet`;
  }
  return undefined;
}

function phaseFits(game: GameLine, fleet: PartialFleet, shots: ShotLine[]): boolean {
  const [won, lost] = [hasWon('me', shots), hasWon('them', shots)];
  const inPlay = isComplete(fleet) && !won && !lost;
  const unanswered = shots.at(-1)?.hit === null;
  const next = shooterAfter(game.first, shots.length);
  const mayEndEarly = game.opponent === 'app';
  switch (game.phase) {
    case 'placing':
      return shots.length === 0;
    case 'ready':
      return inPlay && shots.length === 0;
    case 'aiming':
      return inPlay && !unanswered && next === 'me';
    case 'firing':
      return inPlay && unanswered;
    case 'waiting':
      return inPlay && !unanswered && next === 'them';
    case 'won':
      return won || (mayEndEarly && !lost);
    case 'lost':
      return lost || (mayEndEarly && !won);
    case 'abandoned':
      return true;
  }
}

/**
 * Gathers a kit's `fleet` and `shot` lines into the game that each `game` line closes. A report is
 * checked against itself and never against the last, since a kit that has been playing the original
 * infrared protocol may rightly rewrite earlier moves, or who went first.
 */
export class ReportReader {
  private fleet: PartialFleet = RULES.shipLengths.map(() => null);
  private shots: (ShotLine | undefined)[] = [];

  readFleet(fleet: PartialFleet): void {
    this.fleet = fleet;
  }

  readShot(shot: ShotLine): void {
    if (shot.move <= MAX_MOVES) this.shots[shot.move - 1] = shot;
  }

  /** A refusal is a clause that says what is impossible about the report. */
  readGame(game: GameLine): Result<KitGame, string> {
    const fleet = this.fleet;
    if (fleetProblems(RULES, fleet).some(({ code }) => code !== 'missing')) {
      return refuse('its ships overlap or leave the board');
    }

    const shots: ShotLine[] = [];
    while (shots.length < game.moveCount) {
      const shot = this.shots[shots.length];
      if (!shot) return refuse(`move ${shots.length + 1} is missing`);
      const fault = shotFault(game, fleet, shots, shot);
      if (fault) return refuse(fault);
      shots.push(shot);
    }
    if (!phaseFits(game, fleet, shots)) {
      return refuse(`the phase "${game.phase}" does not fit its fleet and moves`);
    }
    this.shots = shots;

    const { number, phase, opponent, first } = game;
    const moves = shots.flatMap(({ by, cell, hit }): KitMove[] =>
      hit === null ? [] : [{ by, cell, hit }],
    );
    const pending = phase === 'firing' ? (shots.at(-1)?.cell ?? null) : null;
    return ok({ number, phase, opponent, first, fleet, moves, pending });
  }
}
