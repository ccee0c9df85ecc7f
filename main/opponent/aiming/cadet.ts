import { cellAt, cellIndex, isOnBoard } from '../../../common/cells';
import { pick, type Random } from '../../engine/random';
import { HIT, UNSHOT, unshotCells, type Evidence } from '../counting/evidence';

const HITS_REMEMBERED = 4;
const CHANCE_TO_FOLLOW_UP = 0.9;
const CHANCE_TO_SEE_A_LINE = 0.7;

const DIRECTIONS = [
  { across: 1, down: 0 },
  { across: -1, down: 0 },
  { across: 0, down: 1 },
  { across: 0, down: -1 },
];

/** The unshot cells beside a hit, and whether each continues a line of hits. */
function leadsFrom({ board: { rules }, marks }: Evidence, hit: number) {
  const { col, row } = cellAt(rules, hit);
  return DIRECTIONS.flatMap(({ across, down }) => {
    const ahead = { col: col + across, row: row + down };
    const behind = { col: col - across, row: row - down };
    if (!isOnBoard(rules, ahead) || marks[cellIndex(rules, ahead)] !== UNSHOT) return [];
    const inLine = isOnBoard(rules, behind) && marks[cellIndex(rules, behind)] === HIT;
    return [{ cell: cellIndex(rules, ahead), inLine }];
  });
}

/**
 * A beginner: fires anywhere, even where no ship fits, forgets older hits, does not always see
 * which way a ship lies, and now and then wanders off.
 */
export function cadetShot(evidence: Evidence, random: Random): number {
  const wrecked = evidence.groups.flatMap(({ sunk, struck }) => (sunk && struck[0]?.cells) || []);
  const leads = evidence.hits
    .slice(-HITS_REMEMBERED)
    .filter((hit) => !wrecked.includes(hit))
    .flatMap((hit) => leadsFrom(evidence, hit));
  if (leads.length === 0 || random() >= CHANCE_TO_FOLLOW_UP) {
    return pick(random, unshotCells(evidence));
  }
  const lines = leads.filter(({ inLine }) => inLine);
  return pick(random, lines.length > 0 && random() < CHANCE_TO_SEE_A_LINE ? lines : leads).cell;
}
