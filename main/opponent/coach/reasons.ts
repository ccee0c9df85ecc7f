// Why a shot was a mistake, in terms that a player can check on the board. Each test is enough to
// make its reason true, and so misses some cases: no reason is better than a doubtful one.
import type { Odds, Reason } from '../../../common/api/views/coach';
import { cellAt, cellIndex, isOnBoard } from '../../../common/cells';
import type { Placement } from '../counting/board';
import { HIT, unshotCount, type Evidence } from '../counting/evidence';

/** A shot, and the likelier cell that it passed over. Cells are numbered by `cellIndex`. */
export interface Mistake {
  evidence: Evidence;
  odds: Odds;
  call: number;
  best: number;
  /** Every call of the turn, this one included. */
  calls: number[];
}

/** A line of hits is worth following only if its next cell is at least this likely. */
const LIKELY = 0.5;
/** A gap is larger if ships fit across it in this many times more ways. */
const LARGER = 1.4;

const DIRECTIONS = [
  [1, 0],
  [-1, 0],
  [0, 1],
  [0, -1],
] as const;
type Direction = (typeof DIRECTIONS)[number];

/** The next cell in a direction. Undefined off the board. */
function step(
  { board: { rules } }: Evidence,
  cell: number,
  [across, down]: Direction,
): number | undefined {
  const { col, row } = cellAt(rules, cell);
  const next = { col: col + across, row: row + down };
  return isOnBoard(rules, next) ? cellIndex(rules, next) : undefined;
}

const neighbours = (evidence: Evidence, cell: number): number[] =>
  DIRECTIONS.flatMap((direction) => step(evidence, cell, direction) ?? []);

/** The ways for any ship to lie over a cell and at least one hit. */
const struckOver = ({ groups }: Evidence, cell: number): Placement[] =>
  groups.flatMap(({ struck }) => struck.filter(({ cells }) => cells.includes(cell)));

/** The ways for the ships afloat to lie over a cell without touching a shot. */
const roomAt = ({ groups }: Evidence, cell: number): number =>
  groups.reduce(
    (ways, { count, clear }) =>
      ways + count * clear.filter(({ cells }) => cells.includes(cell)).length,
    0,
  );

/** Whether a cell is a hit on a ship that cannot have sunk yet. */
const isWounded = (evidence: Evidence, cell: number): boolean =>
  evidence.marks[cell] === HIT &&
  struckOver(evidence, cell).every((placement) => unshotCount(placement, evidence.marks) > 0);

/** The length of the longest ship that could lie on a cell by itself, or 0. */
const longestAt = ({ groups }: Evidence, cell: number): number =>
  Math.max(
    0,
    ...groups
      .filter(({ struck, clear }) =>
        [...struck, ...clear].some(({ cells }) => cells.includes(cell)),
      )
      .map(({ length }) => length),
  );

function noChance({ evidence, odds, call }: Mistake): Reason | undefined {
  if (longestAt(evidence, call) === 0) return { kind: 'no-room' };
  return odds.exact && odds.chances[call] === 0 ? { kind: 'ruled-out' } : undefined;
}

function offLine({ evidence, odds, call, best }: Mistake): Reason | undefined {
  if (odds.chances[best]! < LIKELY) return undefined;
  const { rules } = evidence.board;
  for (const direction of DIRECTIONS) {
    const line: number[] = [];
    let next = step(evidence, best, direction);
    for (
      ;
      next !== undefined && isWounded(evidence, next);
      next = step(evidence, next, direction)
    ) {
      line.push(next);
    }
    const isBeside =
      call !== next && neighbours(evidence, call).some((cell) => line.includes(cell));
    if (line.length < 2 || !isBeside) continue;
    const [from, to] = [Math.min(...line), Math.max(...line)];
    return { kind: 'off-line', from: cellAt(rules, from), to: cellAt(rules, to) };
  }
  return undefined;
}

function leftWounded({ evidence, best, calls }: Mistake): Reason | undefined {
  const isFollowedUp = (hit: number): boolean =>
    struckOver(evidence, hit).some(({ cells }) => calls.some((call) => cells.includes(call)));
  const isChasing = calls.some((call) =>
    neighbours(evidence, call).some((cell) => isWounded(evidence, cell)),
  );
  const hit = neighbours(evidence, best).find(
    (cell) => isWounded(evidence, cell) && !isFollowedUp(cell),
  );
  if (hit === undefined || isChasing) return undefined;
  return { kind: 'left-wounded', hit: cellAt(evidence.board.rules, hit) };
}

function largerGap({ evidence, call, best }: Mistake): Reason | undefined {
  // Where the best cell may be on a ship already hit, that is why it is likely, and not the gap.
  const isOpenWater = struckOver(evidence, best).length === 0;
  const isLarger = roomAt(evidence, best) >= LARGER * roomAt(evidence, call);
  if (!isOpenWater || !isLarger) return undefined;
  const longest = longestAt(evidence, call);
  return { kind: 'larger-gap', ...(longest < longestAt(evidence, best) && { longest }) };
}

export const reasonFor = (mistake: Mistake): Reason | undefined =>
  noChance(mistake) ?? offLine(mistake) ?? leftWounded(mistake) ?? largerGap(mistake);
