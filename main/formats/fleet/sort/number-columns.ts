// Finds columns of numbers that are neither sizes nor coordinates, which no single line can show.
import { isWholeShip, longestShip, type ShipLine } from '../parse/forms';
import type { Token } from '../parse/tokens';

/** Marks numbers that count the lines (`1 Carrier`) or the ships of one name (`Cruiser 2`). */
export function markSerials(shipLines: ShipLine[]): void {
  const firstNumber = ({ tokens }: ShipLine): Token | undefined =>
    tokens.find(({ kind }) => kind === 'number');
  const classOf = ({ tokens }: ShipLine): unknown => tokens.find((t) => t.shipClass)?.shipClass;
  const namesakes = shipLines.map((one) => shipLines.filter((s) => classOf(s) === classOf(one)));
  for (const series of [shipLines, ...namesakes]) {
    const numbers = series.map(firstNumber);
    const countsFrom = (start: number): boolean =>
      numbers.every((token, index) => token && Number(token.key) === start + index);
    if (series.length < 2 || !(countsFrom(1) || countsFrom(0))) continue;
    for (const token of numbers) if (token) token.serial = true;
  }
}

const DIRECTION_CODES = [
  [0, 1, 2, 3],
  [0, 90, 180, 270],
];

const ACROSS: Token = { kind: 'heading', text: 'H', key: 'h', joined: false, linked: false };

/** Marks a last column of codes such as 0 and 1, if a direction is just what the lines lack. */
export function markDirectionCodes(shipLines: ShipLine[]): void {
  const column = shipLines.flatMap(({ tokens }) =>
    tokens.slice(-1).filter(({ kind, joined, field }) => kind === 'number' && !joined && !field),
  );
  if (column.length < Math.max(2, shipLines.length)) return;
  const values = column.map(({ key }) => Number(key));
  // Without a 0, a column that reaches 3, or never leaves 1, is more likely to be sizes.
  const mayBeSizes = !values.includes(0) && (values.includes(3) || values.every((v) => v === 1));
  const areCodes = DIRECTION_CODES.some((codes) => values.every((value) => codes.includes(value)));
  if (mayBeSizes || !areCodes) return;

  const whole = shipLines.filter(({ tokens }) => longestShip(tokens) > 1);
  const lackOnlyDirection = shipLines.every(({ tokens }) => isWholeShip(tokens.with(-1, ACROSS)));
  if (whole.length >= shipLines.length / 2 || !lackOnlyDirection) return;
  for (const token of column) token.field = 'direction';
}
