// Files that give each cell one number, as 0 to 99 on a board of 10 × 10.
import { cellName, type BoardSize } from '../../../../common/cells';
import type { NumberReading } from '../../../../common/api/views/fleet-files';
import { MAX_SIDE } from '../../../../common/rules';
import type { ShipLine } from '../parse/forms';
import { tokenise, type Token } from '../parse/tokens';

const isPlainNumber = ({ kind, field }: Token): boolean =>
  kind === 'number' && (!field || field === 'cell');

/** Some number is too large to be a row or a column, and no cell has a letter. */
export function mayNumberCells(shipLines: ShipLine[]): boolean {
  const tokens = shipLines.flatMap((shipLine) => shipLine.tokens);
  return (
    tokens.some((token) => isPlainNumber(token) && Number(token.key) > MAX_SIDE) &&
    tokens.every(({ joined }, at) => !joined || tokens[at - 1]?.kind === 'number')
  );
}

/** The same lines, with each number replaced by the name of its cell. */
export function nameCells(
  shipLines: ShipLine[],
  board: BoardSize,
  numbers: NumberReading,
): ShipLine[] {
  const alongRows = numbers.order === 'row-col';
  const side = alongRows ? board.columns : board.rows;
  const cellTokens = ({ key }: Token): Token[] => {
    const index = Number(key) - numbers.base;
    // Map a negative index to an off-board cell, so that the usual error reports it.
    const [line, place] = index < 0 ? [MAX_SIDE, 0] : [Math.floor(index / side), index % side];
    const cell = alongRows
      ? { row: line, col: place }
      : { row: place, col: Math.min(line, MAX_SIDE) };
    return tokenise(cellName(cell)).map((token, at) => ({ ...token, field: at ? 'row' : 'col' }));
  };
  return shipLines.map((shipLine) => ({
    ...shipLine,
    tokens: shipLine.tokens.flatMap((token) => (isPlainNumber(token) ? cellTokens(token) : token)),
  }));
}

export const describeCellNumbers = ({ order, base }: NumberReading): string =>
  `Read each number as a cell, counting ${order === 'row-col' ? 'along the rows' : 'down the columns'} from ${base}.`;
