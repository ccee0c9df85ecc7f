// Works out main/opponent/aiming/funkit-book.json, by a far deeper search than a move has time for.
// Usage: node scripts/run-ts.mjs scripts/opponent/write-book.ts
import { writeFileSync } from 'node:fs';
import { cellAt, cellIndex } from '../../common/cells';
import { fleetCellCount, PRESETS } from '../../common/rules';
import { CELL_RADIX, END } from '../../main/opponent/aiming/book';
import { HEADER, listRows } from '../../main/opponent/aiming/layout-rows';
import { Lookahead } from '../../main/opponent/aiming/lookahead';
import { Memo } from '../../main/opponent/aiming/memo';
import { Budget } from '../../main/opponent/counting/budget';
import { noEvidence, withShot, type Evidence } from '../../main/opponent/counting/evidence';

const BOOK_FILE = 'main/opponent/aiming/funkit-book.json';
/** Deep searches from B3 end 0.01 to 0.02 of a shot better than from the likelier C4 and C3. */
const OPENING = { col: 1, row: 2 };
/** With fewer distinct layouts than this, the search during play does as well. */
const FEWEST_ROWS = 80;
const BREADTHS = [10, 6, 5];
const MEMO_BITS = 23;

const rules = PRESETS.funkit;
const memo = new Memo(MEMO_BITS);

function bestShot(evidence: Evidence): number | undefined {
  if (evidence.hits.length === fleetCellCount(rules)) return undefined;
  const budget = new Budget(Infinity);
  const listed = listRows(evidence, budget, Infinity);
  if (!listed || listed.rows.length < FEWEST_ROWS * (HEADER + listed.width)) return undefined;
  const lookahead = new Lookahead(listed, BREADTHS, budget, memo);
  let cells = lookahead.likelyShots();
  for (let depth = 0; depth < BREADTHS.length && cells.length > 1; depth++) {
    cells = lookahead.judge(cells, depth).map(({ cell }) => cell);
  }
  return cells[0];
}

function treeFrom(evidence: Evidence, shot = bestShot(evidence)): string {
  if (shot === undefined) return END;
  const cell = cellAt(rules, shot);
  const branches = (['miss', 'hit'] as const).map((result) =>
    treeFrom(withShot(evidence, { cell, result })),
  );
  return shot.toString(CELL_RADIX) + branches.join('');
}

const tree = treeFrom(noEvidence(rules), cellIndex(rules, OPENING));
writeFileSync(BOOK_FILE, `${JSON.stringify(tree)}\n`);
console.log(`Wrote ${(tree.length - 1) / 2} positions to ${BOOK_FILE}`);
