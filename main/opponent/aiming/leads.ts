import { cellAt, cellIndex, isOnBoard } from '../../../common/cells';
import { HIT, UNSHOT, type Evidence } from '../counting/evidence';

/** An unshot cell beside a hit. */
export interface Lead {
  cell: number;
  /** Whether it continues a line of hits. */
  inLine: boolean;
}

const DIRECTIONS = [
  { across: 1, down: 0 },
  { across: -1, down: 0 },
  { across: 0, down: 1 },
  { across: 0, down: -1 },
];

export function leadsFrom({ board: { rules }, marks }: Evidence, hit: number): Lead[] {
  const { col, row } = cellAt(rules, hit);
  return DIRECTIONS.flatMap(({ across, down }) => {
    const ahead = { col: col + across, row: row + down };
    const behind = { col: col - across, row: row - down };
    if (!isOnBoard(rules, ahead) || marks[cellIndex(rules, ahead)] !== UNSHOT) return [];
    const inLine = isOnBoard(rules, behind) && marks[cellIndex(rules, behind)] === HIT;
    return [{ cell: cellIndex(rules, ahead), inLine }];
  });
}
