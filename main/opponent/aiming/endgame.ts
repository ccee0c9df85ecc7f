import { fleetCellCount } from '../../../common/rules';
import type { Budget } from '../counting/budget';
import type { OddsEstimate } from '../counting/estimate';
import { HEADER, listRows } from './layout-rows';
import { Lookahead } from './lookahead';
import { Memo } from './memo';

/**
 * Looking ahead starts once the budget would cover a few shots at this cost per number in a row.
 */
const STEPS_PER_ENTRY = 150;
/** Layouts outnumber rows, since many differ only where the shots have already been. */
const LAYOUTS_PER_ROW = 3;
const LISTING_SHARE = 0.4;

const BREADTHS = [6, 3, 2];
/** About how much more work each depth is than the one before. */
const DEPTH_GROWTH = 4;
const MEMO_BITS = 15;

function lookaheadFrom(
  { evidence, layoutBound }: OddsEstimate,
  budget: Budget,
): Lookahead | undefined {
  const width = fleetCellCount(evidence.board.rules) - evidence.hits.length;
  const mostRows = budget.left / (STEPS_PER_ENTRY * (HEADER + width));
  if (layoutBound > LAYOUTS_PER_ROW * mostRows) return undefined;
  const listed = budget.lend(budget.left * LISTING_SHARE, (share) =>
    listRows(evidence, share, mostRows),
  );
  if (!listed || listed.rows.length === 0) return undefined;
  return new Lookahead(listed, BREADTHS, budget, new Memo(MEMO_BITS));
}

/**
 * The shots that do best when the game is played out against every layout that fits, of the likely
 * ones and the `favourite`. Undefined while there are too many layouts for that.
 */
export function endgameShots(
  estimate: OddsEstimate,
  favourite: number,
  budget: Budget,
): number[] | undefined {
  const lookahead = lookaheadFrom(estimate, budget);
  if (!lookahead) return undefined;
  const likely = lookahead.likelyShots();
  if (likely.length === 1) return likely;

  let cells = [...new Set([favourite, ...likely])];
  let best: number[] | undefined;
  for (let depth = 0; depth < BREADTHS.length; depth++) {
    const before = budget.spent;
    const judged = lookahead.judge(cells, depth);
    if (judged.length < 2) break;
    cells = judged.map(({ cell }) => cell);
    best = cells.filter((_, i) => judged[i]!.misses === judged[0]!.misses);
    if ((budget.spent - before) * DEPTH_GROWTH > budget.left) break;
  }
  return best;
}
