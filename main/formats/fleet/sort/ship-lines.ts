// Sorts a file's lines into ships, headers and everything else.
import type { FleetFileProblem, NumberReading } from '../../../../common/api/views/fleet-files';
import { ok, refuse, type Result } from '../../../../common/result';
import { MAX_SHIPS, MAX_SIDE } from '../../../../common/rules';
import { counted } from '../../phrases';
import { quoted } from '../../printable';
import { hasLetteredRow } from '../parse/description';
import { isWholeShip, type ShipLine } from '../parse/forms';
import { isPoint } from '../parse/grammar';
import { readHeader, splitFields, tokeniseRow, type Header } from './header';
import { markDirectionCodes, markSerials } from './number-columns';
import { tokenise, withoutComment, type Token } from '../parse/tokens';
import { problemAt, type Line } from '../types';
import { HEADINGS } from '../vocabulary';

// These limits bound the work that a file can cause. Comments and empty rows do not count.
const MAX_TEXT_LENGTH = 10_000;
const MAX_LINE_LENGTH = 1000;
// Enough for the largest fleet, listed with one cell on each line.
const MAX_SHIP_LINES = MAX_SHIPS * MAX_SIDE;
const MAX_LINES_ABOVE_HEADER = 50;
const MAX_LINES_QUOTED = 5;

export interface ShipList {
  shipLines: ShipLine[];
  /** The order that a header gives to bare numbers. */
  order?: NumberReading['order'];
  notes: string[];
  /** Lines among or below the ships that were not taken for ships, in case one was meant to be. */
  doubts: FleetFileProblem[];
}

const has = (tokens: Token[], wanted: Token['kind']): boolean =>
  tokens.some(({ kind }) => kind === wanted);

export const hasPoint = (tokens: Token[]): boolean => tokens.some((_, at) => isPoint(tokens, at));

/** A cell such as `B7`, but not the `v2` or `P1` of a title. */
const hasNamedCell = (tokens: Token[]): boolean =>
  tokens.some(
    ({ kind, key }, at) =>
      kind === 'letter' && parseInt(key, 36) - 10 < MAX_SIDE && isPoint(tokens, at),
  );

const hasHeading = (tokens: Token[]): boolean =>
  tokens.some(({ key }, at) => HEADINGS.has(key) && !tokens[at + 1]?.joined);

/** When in doubt, true: skipping a real ship is worse than reporting a title as a bad line. */
function looksLikeShip(tokens: Token[], isAboveShips: boolean): boolean {
  const numbers = tokens.filter(({ kind }) => kind === 'number').length;
  if (hasNamedCell(tokens) || (hasPoint(tokens) && (hasHeading(tokens) || numbers >= 4))) {
    return true;
  }
  const [first] = tokens;
  const isProse = has(tokens, 'word');
  if (!isProse && (hasPoint(tokens) || (numbers > 0 && hasHeading(tokens)))) return true;
  if (first?.kind !== 'name') return false;
  // A title may start with a ship's name, since "Battleship" is also the name of the game.
  const mayBeTitle = first.shipClass === 'Battleship' || (isProse && numbers === 0);
  return !isAboveShips || !mayBeTitle || has(tokens, 'heading') || (!isProse && hasHeading(tokens));
}

/** Beside a drawing, a line such as `Carrier = C (5)` is its key, so it takes more to be a ship. */
const placesShip = (tokens: Token[]): boolean =>
  isWholeShip(tokens) ||
  (hasNamedCell(tokens) && tokens.some(({ joined }) => joined)) ||
  (hasPoint(tokens) && has(tokens, 'heading'));

/** `Carrier A1 H; Cruiser C3 V` */
function splitShips(shipLine: ShipLine): ShipLine[] {
  for (const delimiter of [';', '|', ',']) {
    const pieces = splitFields(shipLine.text, delimiter)
      .map((text) => ({ ...shipLine, text, tokens: tokenise(text) }))
      .filter(({ tokens }) => tokens.length > 0);
    if (pieces.length > 1 && pieces.every(({ tokens }) => isWholeShip(tokens))) return pieces;
  }
  return [shipLine];
}

/** Where no name shares a line with a cell, each name heads the lines below it. */
function joinBlocks(rows: ShipLine[]): ShipLine[] {
  const named = rows.filter(({ tokens }) => has(tokens, 'name'));
  if (named.length < 2 || named.some(({ tokens }) => hasPoint(tokens))) return rows;
  const blocks: ShipLine[] = [];
  for (const row of rows) {
    const last = blocks.at(-1);
    const isOpen = last && has(last.tokens, 'name') && last.text.length < MAX_LINE_LENGTH;
    if (isOpen && !has(row.tokens, 'name')) {
      const [text, tokens] = [`${last.text} ${row.text}`, [...last.tokens, ...row.tokens]];
      blocks[blocks.length - 1] = { ...last, text, tokens };
    } else blocks.push(row);
  }
  return blocks;
}

/**
 * Unknown words may name a ship, lead up to its name, or trail after it as a remark. Any others
 * stay, so that the line is refused.
 */
function setAsideWords(shipLine: ShipLine): ShipLine {
  const tokens: Token[] = [];
  for (const token of shipLine.tokens) {
    const last = tokens.at(-1);
    if (last?.kind === 'word' && token.kind === 'word') {
      tokens[tokens.length - 1] = { ...last, text: `${last.text} ${token.text}` };
    } else tokens.push(token);
  }
  const aside = tokens[0]?.kind === 'word' && has(tokens, 'name') ? tokens.splice(0, 1) : [];
  const lastNumber = tokens.findLastIndex(({ kind }) => kind === 'number');
  const remarkAt = tokens.findIndex(({ kind }, at) => kind === 'word' && at > lastNumber);
  const before = tokens.slice(0, remarkAt);
  const isNamed = has(before, 'name') || has(before, 'word') || isWholeShip(before);
  const isRemark = remarkAt > 0 && isNamed && !has(tokens.slice(remarkAt), 'name');
  const trailing = isRemark ? tokens.splice(remarkAt) : [];
  const remark = [...trailing, ...aside].map(({ text }) => text).join(' ');
  return { ...shipLine, tokens, remark: remark || undefined };
}

/** Above the ships, `10 10` or `P1` gives the board's size or the player, and is not a ship. */
const mayBePreamble = (tokens: Token[]): boolean =>
  tokens.length <= 2 && !hasNamedCell(tokens) && !has(tokens, 'name');

const tooMuchText = (line: number | undefined): FleetFileProblem =>
  problemAt(
    line,
    'too-much-text',
    'There is far more text here than a fleet needs. Write one ship on each line, as in "Carrier A1 H".',
  );

const where = ({ line }: ShipLine): string => (line === undefined ? '' : ` on line ${line}`);

function describePassedOver(rows: ShipLine[]): string[] {
  const others = rows.length - MAX_LINES_QUOTED;
  return [
    ...rows.slice(0, MAX_LINES_QUOTED).map((row) => {
      const text = row.text.replace(/[\s,;|]+/g, ' ');
      return `Skipped ${quoted(text)}${where(row)}, which is not a ship.`;
    }),
    ...(others > 0 ? [`Passed over ${counted(others, 'more line')} of text.`] : []),
  ];
}

function tokeniseLines(
  lines: Line[],
): Result<Pick<ShipList, 'shipLines' | 'order'>, FleetFileProblem> {
  const rows: ShipLine[] = [];
  let header: Header | undefined;
  let order: ShipList['order'];
  let textLength = 0;
  for (const [index, { number: line, text: whole }] of lines.entries()) {
    const text = withoutComment(whole);
    if (!/[\p{L}\d]/u.test(text)) {
      // A comment can be a header too: "# name row col", or a first column titled "#".
      const mayBeHeader = index <= MAX_LINES_ABOVE_HEADER && whole.length <= MAX_LINE_LENGTH;
      const commented = mayBeHeader ? readHeader(whole) : undefined;
      if (commented && commented.delimiter !== ' ') header = commented;
      order = commented?.order ?? order;
      continue;
    }
    textLength += text.length;
    if (text.length > MAX_LINE_LENGTH || textLength > MAX_TEXT_LENGTH) {
      return refuse(tooMuchText(line));
    }
    const titles = readHeader(whole.length > MAX_LINE_LENGTH ? text : whole);
    header = titles ?? header;
    order = titles?.order ?? order;
    if (!titles) rows.push({ line, text, tokens: tokeniseRow(text, header) });
  }
  return ok({ shipLines: rows, order });
}

export function findShips(
  lines: Line[],
  besideDrawing: boolean,
): Result<ShipList, FleetFileProblem> {
  const tokenised = tokeniseLines(lines);
  if (!tokenised.ok) return tokenised;
  const { shipLines: rows, order } = tokenised.value;

  const blocks = besideDrawing ? rows : joinBlocks(rows);
  const firstShip = blocks.findIndex(({ tokens }) => isWholeShip(tokens));
  const shipLines: ShipLine[] = [];
  const passedOver: ShipLine[] = [];
  for (const [index, row] of blocks.entries()) {
    const isPreamble = index < firstShip && mayBePreamble(row.tokens);
    const isShip = besideDrawing
      ? placesShip(row.tokens)
      : looksLikeShip(row.tokens, shipLines.length === 0) && !isPreamble;
    if (isShip) shipLines.push(...splitShips(row).map(setAsideWords));
    else passedOver.push(row);
    if (shipLines.length > MAX_SHIP_LINES) return refuse(tooMuchText(row.line));
  }
  markSerials(shipLines);
  markDirectionCodes(shipLines);

  const notes = [
    ...describePassedOver(passedOver),
    ...shipLines.flatMap((s) => (s.remark ? `Passed over ${quoted(s.remark)}${where(s)}.` : [])),
  ];
  if (shipLines.some(({ tokens }) => hasLetteredRow(tokens))) {
    notes.push(
      'The file uses letters for rows. This app uses them for columns, so the file’s row B, column 5 is E2.',
    );
  }
  const doubts = passedOver
    .filter(({ line = 0 }) => line > (shipLines[0]?.line ?? Infinity))
    .slice(0, MAX_LINES_QUOTED)
    .map(({ line, text }) => {
      const message = `${quoted(text)} was not read as a ship. If it is one, write it as in "Carrier A1 H".`;
      return problemAt(line, 'passed-over', message);
    });
  return ok({ shipLines, order, notes, doubts });
}
