// Sorts a file into its heading, its drawing and its list of ships, without knowing the rules.
import type { FleetFileProblem } from '../../../../common/api/views/fleet-files';
import { ok, refuse, type Result } from '../../../../common/result';
import { isFromRecord } from '../../record';
import { unfoldJson } from '../decode/json';
import { decodeLines } from '../decode/lines';
import { withoutComment } from '../parse/tokens';
import { problemAt, type Line } from '../types';
import { findBlankWaterDrawing } from './blank-water';
import { findDrawings, type Drawing } from './drawing';
import { splitHeading, type FileHeading } from './heading';
import { findShips, hasPoint, type ShipList } from './ship-lines';

const MAX_LINES_SEARCHED = 1000;

const NO_SHIPS: FleetFileProblem = {
  code: 'no-ships',
  message: 'There are no ships in this file. Write one ship on each line, as in "Carrier A1 H".',
};

const GAME_RECORD: FleetFileProblem = {
  code: 'game-record',
  message:
    'This is the record of a game, which lists shots and holds no fleet. Choose a fleet file, with lines such as "Carrier A1 H".',
};

interface Ships {
  /** Every way to see the file's one drawing, if it has one. */
  drawings: Drawing[];
  list: ShipList;
}

export type Contents = FileHeading & Ships;

const isCommentedOut = ({ lines }: Drawing): boolean =>
  [...lines].every(({ text }) => !withoutComment(text).trim());

/** A drawing, and whatever ships are listed beside it. */
function drawnShips(lines: Line[], drawings: Drawing[]): Result<Ships, FleetFileProblem> {
  const [drawing] = drawings;
  if (!drawing) return refuse(NO_SHIPS);
  const list = findShips(
    lines.filter((line) => !drawing.lines.has(line)),
    true,
  );
  if (!list.ok) return list;
  const isEmpty = list.value.shipLines.length === 0 && drawing.marks.length === 0;
  return isEmpty ? refuse(NO_SHIPS) : ok({ drawings, list: list.value });
}

function sortShips(lines: Line[]): Result<Ships, FleetFileProblem> {
  const searched = lines.slice(0, MAX_LINES_SEARCHED);
  const drawings = findDrawings(searched);
  // A drawing with # at the start of every row is a comment, unless the file holds nothing else.
  if (drawings.every(isCommentedOut)) {
    const list = findShips(lines, false);
    if (!list.ok) return list;
    // Almost any text can pass for marks on blank water, so that is tried only if no cell is named.
    if (drawings.length === 0 && !list.value.shipLines.some(({ tokens }) => hasPoint(tokens))) {
      const onBlankWater = findBlankWaterDrawing(searched);
      if (onBlankWater.length > 0) return drawnShips(lines, onBlankWater);
    }
    if (list.value.shipLines.length > 0) return ok({ drawings: [], list: list.value });
  }
  const [, second] = drawings;
  if (!second) return drawnShips(lines, drawings);
  const message = 'A second drawing starts here. A fleet file holds one board: remove the other.';
  return refuse(problemAt([...second.lines][0]?.number, 'several-drawings', message));
}

export function readContents(bytes: Uint8Array): Result<Contents, FleetFileProblem> {
  const lines = decodeLines(bytes);
  if (!lines.ok) return lines;
  const { heading, body } = splitHeading(unfoldJson(lines.value));
  if (body.slice(0, MAX_LINES_SEARCHED).some(({ text }) => isFromRecord(withoutComment(text))))
    return refuse(GAME_RECORD);
  const ships = sortShips(body);
  return ships.ok ? ok({ ...heading, ...ships.value }) : ships;
}
