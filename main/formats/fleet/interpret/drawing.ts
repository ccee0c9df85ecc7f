// Lays a drawing on the board of the rules.
import type { BoardSize } from '../../../../common/cells';
import { MAX_SIDE, type Rules } from '../../../../common/rules';
import type { Drawing } from '../sort/drawing';
import type { Interpretation } from '../types';
import { interpretMarks } from './marks';

/** Blank rows and columns at the far edges may be missing. Extra ones are allowed unless they could be a margin. */
function boardOf({ size, marks, isOpenEnded }: Drawing, rules: Rules): BoardSize {
  const side = (drawn: number, wanted: number, places: number[]): number => {
    const fits = Math.max(...places) < wanted && (drawn <= wanted || places.includes(0));
    return isOpenEnded && fits ? wanted : drawn;
  };
  return {
    columns: side(
      size.columns,
      rules.columns,
      marks.map(({ col }) => col),
    ),
    rows: side(
      size.rows,
      rules.rows,
      marks.map(({ row }) => row),
    ),
  };
}

export function interpretDrawing(drawing: Drawing, rules: Rules): Interpretation[] {
  const { marks, problems } = drawing;
  const board = boardOf(drawing, rules);
  const isReadable = problems.length === 0 && Math.max(board.columns, board.rows) <= MAX_SIDE;
  const interpretations = isReadable
    ? interpretMarks(marks, rules)
    : [{ foundShips: [], problems, choices: [], notes: [] }];
  const isShort = drawing.size.columns < board.columns || drawing.size.rows < board.rows;
  const notes = [
    ...drawing.notes,
    ...(isShort ? ['The drawing is smaller than the board, and was placed from A1.'] : []),
  ];
  return interpretations.map((found) => ({
    ...found,
    board,
    choices: [...drawing.choices, ...found.choices],
    notes,
  }));
}
