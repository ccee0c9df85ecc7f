// The Fleet Admiral aims by the Admiral's score, from odds that a player cannot turn against it.
import type { Habits } from '../../../common/habits';
import type { Rules } from '../../../common/rules';
import { deriveSeed, seededRandom, type Random } from '../../engine/random';
import { boardFor, type Board } from '../counting/board';
import type { Budget } from '../counting/budget';
import { estimateOdds, type OddsEstimate } from '../counting/estimate';
import { HIT, type Evidence } from '../counting/evidence';
import { memoizeLast } from '../counting/memoize-last';
import { beliefsFrom } from '../learning/beliefs';
import { weightsBy } from '../learning/weights';

/** The spread of the noise, as a logarithm. It costs little in an opening with no hit to follow. */
const NOISE = { opening: 0.5, later: 0.15 };
const OPENING_SHOTS = 4;
/** At 1, a hemmed-in cell scores about as well as one in open water. Short ships are found last. */
const HEMMED_POWER = { short: 1, long: 0.6 };

/** By placement id: random weights that are alike for placements that share cells. */
function drawNoise(board: Board, spread: number, random: Random): Float64Array {
  // The factor gives them a standard deviation of 1.
  const byCell = Array.from({ length: board.cellCount }, () => Math.sqrt(12) * (random() - 0.5));
  return weightsBy(board, ({ cells }) => {
    const total = cells.reduce((sum, cell) => sum + byCell[cell]!, 0);
    return Math.exp((spread * total) / Math.sqrt(cells.length));
  });
}

const noiseAfter = memoizeLast((rules: Rules, opening: number[]) =>
  drawNoise(boardFor(rules), NOISE.later, seededRandom(deriveSeed(0, ...opening))),
);

/**
 * Noise keeps any one layout from being found last every time. To do that it must stay the same
 * all game, so the random opening shots are its seed. A move then depends only on the position.
 */
const noiseFor = ({ board, order, hits }: Evidence, random: Random): Float64Array =>
  order.length < OPENING_SHOTS
    ? drawNoise(board, hits.length === 0 ? NOISE.opening : NOISE.later, random)
    : noiseAfter(board.rules, order.slice(0, OPENING_SHOTS));

/** By cell: how many of its four sides face neither the board's edge nor a hit. */
function openSides({ board: { rules }, marks }: Evidence): number[] {
  const { columns } = rules;
  const open = (cell: number): number =>
    Number(cell >= 0 && cell < marks.length && marks[cell] !== HIT);
  return marks.map((_, cell) => {
    const west = cell % columns > 0 ? open(cell - 1) : 0;
    const east = cell % columns < columns - 1 ? open(cell + 1) : 0;
    return west + east + open(cell - columns) + open(cell + columns);
  });
}

/**
 * Few placements cross a cell that edges or other ships hem in, so the plain odds leave such a cell until last,
 * and that is where a cunning player hides. This is the weight that makes up for it, for a ship
 * whose cells have `sides` open sides in all.
 */
const hemmedWeight = (length: number, sides: number): number =>
  length === 1
    ? 1
    : ((4 * length) / sides) ** (length === 2 ? HEMMED_POWER.short : HEMMED_POWER.long);

/** By cell: whether it touches a hit, if only at a corner. */
function besideHits({ board: { rules }, marks, hits }: Evidence): boolean[] {
  const { columns, rows } = rules;
  const beside = marks.map(() => false);
  for (const hit of hits) {
    const col = hit % columns;
    const row = (hit - col) / columns;
    for (let y = Math.max(0, row - 1); y <= Math.min(rows - 1, row + 1); y++) {
      beside.fill(
        true,
        y * columns + Math.max(0, col - 1),
        y * columns + Math.min(columns, col + 2),
      );
    }
  }
  return beside;
}

/** Undefined if no layout fits. */
export function fleetAdmiralOdds(
  evidence: Evidence,
  budget: Budget,
  random: Random,
  { fleets }: Habits,
): OddsEstimate | undefined {
  const { styles, touching } = beliefsFrom(evidence.board.rules, fleets);
  const estimate = estimateOdds(evidence, budget, styles);
  if (!estimate) return undefined;
  const weights = estimate.weights!;
  const noise = noiseFor(evidence, random);
  const sidesAt = openSides(evidence);
  const beside = besideHits(evidence);
  for (const { length, clear } of evidence.groups) {
    const bySides: number[] = [];
    for (const { id, cells } of clear) {
      let sides = 0;
      let touches = false;
      for (const cell of cells) {
        sides += sidesAt[cell]!;
        touches ||= beside[cell]!;
      }
      bySides[sides] ??= hemmedWeight(length, sides);
      weights[id]! *= noise[id]! * bySides[sides]! * (touches ? touching : 1);
    }
  }
  return estimate;
}
