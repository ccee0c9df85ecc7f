// Choosing several shots whose answers come only once all are called.
import { pick, type Random } from '../../engine/random';
import { sum } from '../coach/statistics';
import type { Placement } from '../counting/board';
import { hitChances, totalWeight, unshotChances, type OddsEstimate } from '../counting/estimate';
import { MISS, unshotCells } from '../counting/evidence';

/** The cells that a level rates best, all equally. */
type Choices = (estimate: OddsEstimate) => number[];

/**
 * A ship that is already hit can be finished later, with this call's answer known, whereas the game
 * cannot end until the last ship is found. So while one is likely still to be hidden, a second call
 * along the same placement counts for only this much.
 */
const SECOND_CALL_WORTH = 0.4;
const LIKELY = 0.5;

/** The odds for the rest of a volley. Ships that the `calls` would find are no longer looked for. */
function afterCalling(estimate: OddsEstimate, calls: number[]): OddsEstimate {
  const before = estimate.evidence;
  const isUncalled = ({ cells }: Placement): boolean => !cells.some((cell) => calls.includes(cell));
  const evidence = {
    ...before,
    groups: before.groups.map((group) => ({ ...group, clear: group.clear.filter(isUncalled) })),
    marks: before.marks.map((mark, cell) => (calls.includes(cell) ? MISS : mark)),
  };
  const shareLeft = (group: number): number =>
    totalWeight(estimate, evidence.groups[group]!.clear) /
    totalWeight(estimate, before.groups[group]!.clear);
  const worth = sum(estimate.unhit) > LIKELY ? SECOND_CALL_WORTH : 1;
  const struck = estimate.struck.map(({ placement, chance }) => ({
    placement,
    chance: isUncalled(placement) ? chance : worth * chance,
  }));
  return {
    ...estimate,
    evidence,
    struck,
    struckChances: unshotChances(evidence, struck),
    unhit: estimate.unhit.map((ships, group) => (ships > 0 ? ships * shareLeft(group) : 0)),
  };
}

/** One more cell to go with `calls`. */
function nextCall(
  estimate: OddsEstimate,
  calls: number[],
  choices: Choices,
  random: Random,
): number {
  const rest = afterCalling(estimate, calls);
  if (hitChances(rest).some((chance) => chance > 0)) return pick(random, choices(rest));
  // The calls are sure to find every ship, so the rest of the volley tries to finish them off.
  const chances = hitChances(estimate);
  return unshotCells(rest.evidence).reduce((best, cell) =>
    chances[cell]! > chances[best]! ? cell : best,
  );
}

/** Each call is chosen to go with those before it. */
export function volleyInOrder(
  estimate: OddsEstimate,
  count: number,
  choices: Choices,
  random: Random,
): number[] {
  const calls = [pick(random, choices(estimate))];
  while (calls.length < count) calls.push(nextCall(estimate, calls, choices, random));
  return calls;
}

/** Each call is then chosen again, to go with all the others. */
export function wholeVolley(
  estimate: OddsEstimate,
  count: number,
  choices: Choices,
  random: Random,
): number[] {
  const calls = volleyInOrder(estimate, count, choices, random);
  for (let turn = 0; count > 1 && turn < count; turn++) {
    calls.shift();
    calls.push(nextCall(estimate, calls, choices, random));
  }
  return calls;
}
