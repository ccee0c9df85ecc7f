// The strategies that Battleship programs are usually compared with.
import { cellAt } from '../../common/cells';
import { pick, type Random } from '../../main/engine/random';
import { cellsNearBest } from '../../main/opponent/aiming/near-best';
import {
  HIT,
  UNSHOT,
  unshotCells,
  unshotCount,
  type Evidence,
} from '../../main/opponent/counting/evidence';

export type Strategy = (evidence: Evidence, random: Random) => number;

export const atRandom: Strategy = (evidence, random) => pick(random, unshotCells(evidence));

/** Hunts on one colour of a checkerboard, and fires at every neighbour of every hit. */
export const huntAndTarget: Strategy = (evidence, random) => {
  const { marks } = evidence;
  const { rules } = evidence.board;
  const open = unshotCells(evidence);
  const targets = open.filter((cell) => {
    const { col } = cellAt(rules, cell);
    const beside = [col > 0 ? cell - 1 : -1, col < rules.columns - 1 ? cell + 1 : -1];
    return [...beside, cell - rules.columns, cell + rules.columns].some((at) => marks[at] === HIT);
  });
  if (targets.length > 0) return pick(random, targets);
  const dark = open.filter((cell) => {
    const { col, row } = cellAt(rules, cell);
    return (col + row) % 2 === 1;
  });
  return pick(random, dark.length > 0 ? dark : open);
};

/** How much more a placement counts for each hit under it. Roughly tuned, to be a fair rival. */
const HIT_WEIGHT = { announced: 12, silent: 5 };

/** Counts each ship's placements by itself, leaving out those across a ship known to be sunk. */
export const byDensity: Strategy = ({ board, marks, groups }, random) => {
  const wrecked = new Set(
    groups
      .filter(({ sunk }) => sunk)
      .flatMap(({ struck }) =>
        (struck[0]?.cells ?? []).filter((cell) =>
          struck.every(({ cells }) => cells.includes(cell)),
        ),
      ),
  );
  const hitWeight = board.rules.announceSunk ? HIT_WEIGHT.announced : HIT_WEIGHT.silent;
  const density = marks.map(() => 0);
  for (const { length, count, struck, clear } of groups) {
    const afloat = struck.filter(({ cells }) => !cells.some((cell) => wrecked.has(cell)));
    for (const placement of [...afloat, ...clear]) {
      const weight = count * hitWeight ** (length - unshotCount(placement, marks));
      for (const cell of placement.cells) {
        if (marks[cell] === UNSHOT) density[cell] = (density[cell] ?? 0) + weight;
      }
    }
  }
  return pick(random, cellsNearBest(density, 1));
};
