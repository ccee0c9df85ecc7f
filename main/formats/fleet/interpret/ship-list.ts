// Interprets a list of ships: in each form that its lines may take, by each way to read numbers.
import {
  COORDINATE_BASES,
  COORDINATE_ORDERS,
  type FleetFileProblem,
  type NumberReading,
} from '../../../../common/api/views/fleet-files';
import type { Refusal } from '../../../../common/result';
import type { Rules } from '../../../../common/rules';
import { listed } from '../../phrases';
import { quoted } from '../../printable';
import {
  cellOf,
  nameOf,
  shipOf,
  type Coordinates,
  type Description,
  type Point,
} from '../parse/description';
import { parseShipLines, type ParsedLine, type Parse, type ShipLine } from '../parse/forms';
import { describeCellNumbers, mayNumberCells, nameCells } from './cell-numbers';
import { interpretMarks } from './marks';
import { resolveNames, shipNames } from './ship-names';
import type { ShipList } from '../sort/ship-lines';
import { problemAt, type Interpretation, type FoundShip, type ReadingOptions } from '../types';

const TOO_VARIED: FleetFileProblem = {
  code: 'not-understood',
  message:
    'The lines are written in too many ways to tell which number is which. Write each as in "Carrier A1 H".',
};

const AS_NUMBERING = 'Took the numbers that count up with the lines as a numbering, not as sizes.';
const AS_SIZES = 'Took the numbers that count up with the lines as sizes, not as a numbering.';
const LETTERS_AS_ROWS =
  "Read letters as rows. This app uses them for columns, so the file's B5 is E2.";

const ORDER_OVERRIDDEN =
  'The file labels its numbers, and that overrides the order that was asked for: x is always the column, and y the row. To swap them, swap the labels.';

/** Stands in where a file has no numeric coordinates, and so changes nothing. */
const ANY_NUMBERS: NumberReading = { order: 'col-row', base: 1 };

/** A line that cannot be read still says which ship it is about. */
function descriptionOrName({
  shipLine: { line, tokens, remark },
  description,
}: ParsedLine): Description {
  if (description.ok) return { strayWord: remark, ...description.value, line };
  const name = tokens.find(({ kind }) => kind === 'name');
  return { line, name: name && nameOf(name), points: [] };
}

function explainNoLength({ name }: Description, rules: Rules): Refusal {
  if (!name) {
    const message = `This does not say which ship it is. Add its name or its size, as in "Carrier A1 H" or "5 A1 H".`;
    return { code: 'no-name', message };
  }
  const cause =
    name.classes.length > 1
      ? `could be the ${name.classes.join(' or the ')}. Write the name in full`
      : `is an unknown ship. These rules have the ${listed(shipNames(rules))}. Use one of those names`;
  const message = `${quoted(name.text)} ${cause}, or add its size, as in "3 A1 H".`;
  return { code: 'unknown-ship', message };
}

const isLoneCell = ({ points, heading, size, strayWord }: Description): boolean =>
  points.length === 1 && !heading && size === undefined && !strayWord;

/** One cell on each line, as a spreadsheet or a database would list them. */
function isCellPerLine(descriptions: Description[]): boolean {
  const names = new Set(descriptions.map(({ name }) => name?.text));
  return descriptions.every(isLoneCell) && names.size < descriptions.length;
}

function interpretParse(parse: Parse, rules: Rules, coordinates: Coordinates): Interpretation[] {
  const descriptions = parse.shipLines.map(descriptionOrName);
  const { namings, note } = resolveNames(descriptions, rules);
  if (isCellPerLine(descriptions)) {
    const marks = descriptions.flatMap(({ line, name, points }) =>
      points.map((point) => ({ ...cellOf(point, coordinates), line, symbol: name?.text ?? '' })),
    );
    return interpretMarks(marks, rules);
  }

  function readLines(isOneCell: (description: Description) => boolean): Interpretation {
    const problems: FleetFileProblem[] = [];
    const foundShips = descriptions.map((description, index): FoundShip => {
      const foundShip = { line: description.line, ...namings[index] };
      const read = parse.shipLines[index]?.description;
      const length = isOneCell(description) ? 1 : foundShip.namedLength;
      const placed = read?.ok === false ? read : shipOf(description, coordinates, length);
      if (placed?.ok) return { ...foundShip, ship: placed.value };
      const { code, message } = placed?.error ?? explainNoLength(description, rules);
      problems.push(problemAt(description.line, code, message));
      return foundShip;
    });
    return { foundShips, problems, choices: [], notes: note ? [note] : [] };
  }

  // A lone cell is a ship of one cell, or else a longer ship whose direction was left out.
  const listsEveryCell = descriptions.some(({ points }) => points.length > 2);
  if (listsEveryCell) return [readLines(isLoneCell)];
  const givesOnlyCells = descriptions.every(({ heading, size }) => !heading && size === undefined);
  if (!givesOnlyCells && !rules.shipLengths.includes(1)) return [readLines(() => false)];
  const byName = readLines((description) => isLoneCell(description) && !description.name);
  const isSettled = byName.problems.length === 0 || !descriptions.some(isLoneCell);
  return isSettled ? [byName] : [byName, readLines(isLoneCell)];
}

const pointsOf = ({ shipLines }: Parse): Point[] =>
  shipLines.flatMap(({ description }) => (description.ok ? description.value.points : []));

const stylesOf = (parse: Parse): Set<Point['style']> =>
  new Set(pointsOf(parse).map(({ style }) => style));

/** Some coordinate is 0, and none is as high as only counting from 1 would reach. */
function countsFromZero(parse: Parse, { columns, rows }: Rules): boolean {
  const numbers = pointsOf(parse)
    .filter(({ style }) => style === 'bare' || style === 'labelled')
    .flatMap(({ col, row }) => [col, row]);
  return numbers.includes(0) && !numbers.includes(Math.max(columns, rows));
}

/** The ways to read numbers that agree with what is known. */
function numberReadings({ order, base }: Partial<NumberReading>): NumberReading[] {
  const bases = base === undefined ? COORDINATE_BASES.toReversed() : [base];
  return (order ? [order] : COORDINATE_ORDERS).flatMap((each) =>
    bases.map((from) => ({ order: each, base: from })),
  );
}

/** The ways to read pairs of numbers that the header allows, and then the user's options. */
function pairReadings(parse: Parse, list: ShipList, told: ReadingOptions): NumberReading[] {
  const styles = stylesOf(parse);
  if (styles.has('bare'))
    return numberReadings({ order: list.order ?? told.order, base: told.base });
  if (!styles.has('labelled')) return [];
  const firstLabel = list.shipLines
    .flatMap(({ tokens }) => tokens)
    .find(({ field }) => field === 'row' || field === 'col');
  const order = list.order ?? (firstLabel?.field === 'row' ? 'row-col' : 'col-row');
  return numberReadings({ order, base: told.base });
}

const describePairs = ({ order, base }: NumberReading): string =>
  `Read the numbers as ${order === 'row-col' ? 'row then column' : 'column then row'}, counting from ${base}.`;

/** Puts a choice that was made for the whole file ahead of those that followed from it. */
const afterChoice = (choice: string, found: Interpretation): Interpretation => ({
  ...found,
  choices: [choice, ...found.choices],
});

function interpretCoordinates(
  parse: Parse,
  list: ShipList,
  rules: Rules,
  told: ReadingOptions,
): Interpretation[] {
  const readings = pairReadings(parse, list, told);
  const hasLetters = stylesOf(parse).has('lettered');
  const isFromZero = told.base === undefined && countsFromZero(parse, rules);
  return (readings.length > 0 ? readings : [undefined]).flatMap((numbers) => {
    const choices = [
      numbers && describePairs(numbers),
      numbers && told.order && numbers.order !== told.order && ORDER_OVERRIDDEN,
      hasLetters && told.letters === 'rows' && LETTERS_AS_ROWS,
      parse.isNumbered && AS_NUMBERING,
      ...parse.choices,
    ].filter((choice) => typeof choice === 'string');
    const coordinates = { ...(numbers ?? ANY_NUMBERS), letters: told.letters };
    return interpretParse(parse, rules, coordinates).map((found) => ({
      ...found,
      numbers,
      hasLetters,
      isUnlikely: isFromZero && numbers?.base === 1,
      choices: [...choices, ...found.choices],
    }));
  });
}

const withoutSerials = (shipLines: ShipLine[]): ShipLine[] =>
  shipLines.map((shipLine) => ({
    ...shipLine,
    tokens: shipLine.tokens.map((token) => ({ ...token, serial: false })),
  }));

export function interpretList(
  list: ShipList,
  rules: Rules,
  told: ReadingOptions,
): Interpretation[] {
  const parses = parseShipLines(list.shipLines);
  if (!parses) return [{ foundShips: [], problems: [TOO_VARIED], choices: [], notes: [] }];
  const interpretAll = (all: Parse[] = []): Interpretation[] =>
    all.flatMap((parse) => interpretCoordinates(parse, list, rules, told));

  const asSizes = parses.some(({ isNumbered }) => isNumbered)
    ? interpretAll(parseShipLines(withoutSerials(list.shipLines)))
    : [];
  const asCells = (mayNumberCells(list.shipLines) ? numberReadings(told) : []).flatMap((numbers) =>
    interpretAll(parseShipLines(nameCells(list.shipLines, rules, numbers))).map((found) =>
      afterChoice(describeCellNumbers(numbers), { ...found, numbers }),
    ),
  );
  return [
    ...interpretAll(parses),
    ...asSizes.map((found) => afterChoice(AS_SIZES, { ...found, isUnlikely: true })),
    ...asCells,
  ];
}
