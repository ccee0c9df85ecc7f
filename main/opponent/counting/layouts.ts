import type { Random } from '../../engine/random';
import type { Budget } from './budget';
import { Covers, type PlacedShip } from './covers';
import type { Evidence } from './evidence';

/** The list is reused: copy it to keep it. */
type LayoutVisitor = (layout: PlacedShip[]) => void;

function walkLayouts(covers: Covers, budget: Budget, visit: LayoutVisitor): void {
  const { groups } = covers.evidence;

  function placeUnhit(group: number, from: number): void {
    if (group === groups.length) return visit(covers.placed);
    if (covers.left[group] === 0) return placeUnhit(group + 1, 0);
    const { clear } = groups[group]!;
    budget.spend(clear.length - from);
    for (let i = from; i < clear.length && !budget.exhausted; i++) {
      if (!covers.fits(clear[i]!)) continue;
      budget.spend(clear[i]!.claims.length);
      covers.placeClear(group, clear[i]!);
      placeUnhit(group, i + 1);
      covers.lift();
    }
  }

  covers.walk(budget, () => {
    if (covers.independentLayouts() > 0) placeUnhit(0, 0);
    return 0;
  });
}

/**
 * Visits every layout that fits, while the budget lasts. Swapping two ships of a group does not make a new layout.
 */
export function forEachLayout(evidence: Evidence, budget: Budget, visit: LayoutVisitor): void {
  walkLayouts(new Covers(evidence), budget, visit);
}

const FIRST_TRY_STEPS = 10_000;
const TRY_GROWTH = 1.15;
const STEPS_PER_RANKING = 100;

/** One layout that fits; 'none' if there is proof of none; 'unknown' if the budget ran out. */
export function findLayout(
  evidence: Evidence,
  budget: Budget,
  random: Random,
): PlacedShip[] | 'none' | 'unknown' {
  const covers = new Covers(evidence);
  // An early wrong guess can take very long to undo, so short tries beat one long search.
  for (let steps = FIRST_TRY_STEPS; budget.left > 0; steps *= TRY_GROWTH) {
    covers.prefer(({ placement, open }) => 1.5 * open - placement.cells.length + 2 * random());
    budget.spend(covers.placedShips.length * STEPS_PER_RANKING);
    const found = budget.lend(steps, (share) => {
      let first: PlacedShip[] | undefined;
      walkLayouts(covers, share, (layout) => {
        first = [...layout];
        share.cancel();
      });
      return first ?? (share.exhausted ? undefined : 'none');
    });
    if (found) return found;
  }
  return 'unknown';
}
