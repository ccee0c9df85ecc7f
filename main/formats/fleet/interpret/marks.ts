// Turns marked cells into ships. Where ships touch, there may be more than one way.
import { cellName, type Cell } from '../../../../common/cells';
import type { FleetFileProblem } from '../../../../common/api/views/fleet-files';
import { fleetCellCount, type Rules } from '../../../../common/rules';
import { ORIENTATIONS, shipCells, type Ship } from '../../../../common/ships';
import { listed } from '../../phrases';
import { problemAt, type Interpretation, type Mark, type FoundShip } from '../types';
import { SHIP_INITIALS, SHIP_WORDS } from '../vocabulary';

const MAX_SPLITS = 12;
const MAX_STEPS = 20_000;

type MarkMap = Map<string, Mark>;

const keyOf = ({ col, row }: Cell): string => `${col},${row}`;

const TOO_TANGLED: FleetFileProblem = {
  code: 'too-tangled',
  message:
    'The ships are packed too closely to tell apart. Draw each ship with a letter of its own, or list them, as in "Carrier A1 H".',
};

/** The ways to cover the marks exactly with ships of these lengths; undefined if too many. */
function findSplits(marks: Mark[], lengths: number[]): Ship[][] | undefined {
  const open: MarkMap = new Map(marks.map((mark) => [keyOf(mark), mark]));
  const splits: Ship[][] = [];
  let steps = 0;
  const isExhausted = (): boolean => splits.length > MAX_SPLITS || steps > MAX_STEPS;

  // The first open mark in reading order can only be the top or left end of its ship.
  function extend(ships: Ship[], left: number[]): void {
    const first = marks.find((mark) => open.has(keyOf(mark)));
    if (!first) return void splits.push(ships);
    for (const length of new Set(left)) {
      for (const orientation of ORIENTATIONS.slice(0, length === 1 ? 1 : 2)) {
        if (isExhausted()) return;
        steps++;
        const ship = { col: first.col, row: first.row, length, orientation };
        const taken = shipCells(ship).flatMap((cell) => open.get(keyOf(cell)) ?? []);
        if (taken.length < length || taken.some(({ symbol }) => symbol !== first.symbol)) continue;
        taken.forEach((mark) => open.delete(keyOf(mark)));
        extend([...ships, ship], left.toSpliced(left.indexOf(length), 1));
        taken.forEach((mark) => open.set(keyOf(mark), mark));
      }
    }
  }

  extend([], lengths);
  return isExhausted() ? undefined : splits;
}

/** Groups of marks that share a symbol and touch side to side. Each starts with its first mark. */
function findClusters(marks: Mark[]): Mark[][] {
  const open = new Set(marks);
  const clusters: Mark[][] = [];
  for (const first of open) {
    const cluster = [first];
    open.delete(first);
    for (const { col, row, symbol } of cluster) {
      for (const mark of open) {
        const distance = Math.abs(mark.col - col) + Math.abs(mark.row - row);
        if (distance === 1 && mark.symbol === symbol && open.delete(mark)) cluster.push(mark);
      }
    }
    clusters.push(cluster);
  }
  return clusters;
}

/** The symbol only breaks ties, as between the Cruiser and the Submarine. */
function foundShipAt(ship: Ship, marks: Mark[]): FoundShip {
  const mark = marks.find((each) => keyOf(each) === keyOf(ship));
  const key = mark?.symbol.toLowerCase().replace(/ /g, '') ?? '';
  const nameInFile = SHIP_WORDS.get(key);
  return { line: mark?.line, ship, nameInFile, name: nameInFile ?? SHIP_INITIALS.get(key)?.at(-1) };
}

/** When the marks are not the rules' fleet: what they are, so that the difference can be named. */
function takeAsDrawn(marks: Mark[], rules: Rules): Interpretation {
  const found: Interpretation = { foundShips: [], problems: [], choices: [], notes: [] };
  for (const [first, ...rest] of findClusters(marks)) {
    if (!first) continue;
    const { col, row, line } = first;
    const across = rest.every((mark) => mark.row === row);
    if (across || rest.every((mark) => mark.col === col)) {
      const ship: Ship = { col, row, length: rest.length + 1, orientation: across ? 'H' : 'V' };
      found.foundShips.push(foundShipAt(ship, marks));
    } else {
      const message = `The ${rest.length + 1} cells joined to ${cellName(first)} are not one straight ship, and the file's ${marks.length} cells do not divide into ships of ${listed(rules.shipLengths)}. Mark just the ships, each with a letter of its own where they touch.`;
      found.problems.push(problemAt(line, 'bent', message));
      found.foundShips.push({ line });
    }
  }
  return found;
}

/** Ships drawn as `<==>`, or in mixed case, have more than one symbol each. */
const withPlainSymbol = (mark: Mark): Mark => ({
  ...mark,
  symbol: /[\p{L}\d]/u.test(mark.symbol.replace(/^v$/i, '')) ? mark.symbol.toLowerCase() : '',
});

const spanOf = (ship: Ship): string => {
  const cells = shipCells(ship).map(cellName);
  return ship.length === 1 ? cells.join() : `${cells[0]}-${cells.at(-1)}`;
};

function repeatedMarks(marks: Mark[]): FleetFileProblem[] {
  return marks
    .filter((mark, index) => marks[index - 1] && keyOf(mark) === keyOf(marks[index - 1] ?? mark))
    .map((mark) =>
      problemAt(mark.line, 'overlap', `${cellName(mark)} is given twice. Ships may not overlap.`),
    );
}

export function interpretMarks(unsorted: Mark[], rules: Rules): Interpretation[] {
  const marks = unsorted.toSorted((a, b) => a.row - b.row || a.col - b.col);
  const refused = (problems: FleetFileProblem[]): Interpretation[] => [
    { foundShips: [], problems, choices: [], notes: [] },
  ];
  const repeats = repeatedMarks(marks);
  if (repeats.length > 0) return refused(repeats);
  if (marks.length !== fleetCellCount(rules)) return [takeAsDrawn(marks, rules)];

  let splits = findSplits(marks, rules.shipLengths);
  if (splits?.length === 0) splits = findSplits(marks.map(withPlainSymbol), rules.shipLengths);
  if (!splits) return refused([TOO_TANGLED]);
  if (splits.length === 0) return [takeAsDrawn(marks, rules)];

  const spans = splits.map((ships) => ships.map(spanOf));
  return splits.map((ships) => {
    const own = ships.map(spanOf).filter((span) => !spans.every((all) => all.includes(span)));
    return {
      foundShips: ships.map((ship) => foundShipAt(ship, marks)),
      problems: [],
      choices: own.length > 0 ? [`Divided the touching ships as ${listed(own)}.`] : [],
      notes: [],
    };
  });
}
