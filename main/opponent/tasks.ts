import { cellAt, cellIndex, type Cell } from '../../common/cells';
import type { Advice, LayoutRating, ShotReview } from '../../common/coach';
import type { Level } from '../../common/players';
import { ok, refuse, type Refusal, type Result } from '../../common/result';
import { fleetCellCount, type Rules } from '../../common/rules';
import { shipCells, type Fleet } from '../../common/ships';
import type { Shot } from '../../common/shots';
import { answerShot } from '../engine/game';
import { pick, seededRandom } from '../engine/random';
import { positionsFor, randomFleet } from '../engine/random-fleet';
import type { Position } from './opponent';

function advise({ rules, shots }: Position, seed: number): Result<Advice, Refusal> {
  const results = new Map(shots.map((shot) => [cellIndex(rules, shot.cell), shot.result]));
  const density = new Array<number>(rules.columns * rules.rows).fill(0);
  for (const ship of rules.shipLengths.flatMap((length) => positionsFor(rules, length))) {
    const cells = shipCells(ship).map((cell) => cellIndex(rules, cell));
    if (cells.some((cell) => results.get(cell) === 'miss')) continue;
    const weight = 4 ** cells.filter((cell) => results.get(cell) === 'hit').length;
    for (const cell of cells) if (!results.has(cell)) density[cell]! += weight;
  }
  const top = Math.max(...density);
  if (top === 0) return refuse({ code: 'impossible', message: 'No fleet fits these answers.' });
  const best = density.flatMap((count, cell) => (count === top ? [cell] : []));
  const chances = density.map((count, cell) =>
    (results.get(cell) ?? 'miss') === 'miss' ? count / top / 2 : 1,
  );
  return ok({ chances, exact: false, shot: cellAt(rules, pick(seededRandom(seed), best)) });
}

function chooseShot(position: Position, _level: Level, seed: number): Result<Cell, Refusal> {
  const advice = advise(position, seed);
  return advice.ok ? ok(advice.value.shot) : advice;
}

function hideFleet(rules: Rules, _level: Level, seed: number): Result<Fleet, Refusal> {
  return randomFleet(rules, seededRandom(seed));
}

function review(
  { rules, shots }: Position,
  onProgress: (done: number) => void,
): Result<ShotReview[], Refusal> {
  const reviews: ShotReview[] = [];
  for (const [turn, shot] of shots.entries()) {
    const advice = advise({ rules, shots: shots.slice(0, turn) }, 0);
    if (!advice.ok) return advice;
    const { shot: best, ...odds } = advice.value;
    const chance = odds.chances[cellIndex(rules, shot.cell)]!;
    const bestChance = odds.chances[cellIndex(rules, best)]!;
    reviews.push({ odds, chance, best, bestChance, costly: chance < bestChance / 2 });
    onProgress(turn + 1);
  }
  return ok(reviews);
}

function rateLayout(rules: Rules, fleet: Fleet): Result<LayoutRating, Refusal> {
  const shots: Shot[] = [];
  while (shots.filter((shot) => shot.result !== 'miss').length < fleetCellCount(rules)) {
    const cell = chooseShot({ rules, shots }, 'captain', shots.length);
    if (!cell.ok) return cell;
    shots.push({ cell: cell.value, ...answerShot(rules, fleet, shots, cell.value) });
  }
  return ok({ shots: shots.length, standardError: 0, randomShots: shots.length, games: 1 });
}

/** All that a worker can be asked. Each is also handed a progress callback, after its arguments. */
export const TASKS = { chooseShot, hideFleet, advise, review, rateLayout };
