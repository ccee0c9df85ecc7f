import type { Rules } from '../../../common/rules';
import { fleetProblems, sameFleet, type Fleet } from '../../../common/ships';
import { sum } from '../coach/statistics';
import { boardFor, type Board } from '../counting/board';
import { memoizeLast } from '../counting/memoize-last';
import type { Style } from '../counting/styles';
import { commonStyles } from './common-styles';
import { repeatWeights, touchingOdds, usualWeights, type Layout } from './own-styles';
import { recencyOf } from './weights';

/** What the Fleet Admiral expects of a player's next fleet. */
export interface Beliefs {
  styles: Style[];
  /** How many times likelier than by chance a ship is to touch another. */
  touching: number;
}

/** The prior chances that a player repeats a layout, and that they keep to their usual parts of the board. */
const REPEAT_SHARE = 0.25;
const USUAL_SHARE = 0.1;
/** The prior shares count for as much as this many games. */
const PRIOR_GAMES = 1.5;
const FITTING_ROUNDS = 10;
/** A style with less than this share is not worth the work of following. */
const LEAST_SHARE = 0.01;

/** A style or a family of them, with how many times likelier than chance it makes each past fleet. */
interface Explanation {
  share: number;
  fits: number[];
}

const fitOf = (weights: Float64Array, layout: Layout): number =>
  layout.reduce((product, { id }) => product * weights[id]!, 1);

/** By expectation-maximisation: each past fleet is credited to the explanations that fit it best. */
function fitShares(explanations: Explanation[], recency: number[]): number[] {
  let shares = explanations.map(({ share }) => share);
  for (let round = 0; round < FITTING_ROUNDS; round++) {
    const credits = explanations.map(({ fits }, i) => fits.map((fit) => fit * shares[i]!));
    const totals = recency.map((_, game) => sum(credits.map((byGame) => byGame[game]!)));
    shares = explanations.map(
      ({ share }, i) =>
        PRIOR_GAMES * share +
        sum(recency.map((weight, game) => (weight * credits[i]![game]!) / totals[game]!)),
    );
  }
  return shares.map((share) => share / sum(shares));
}

function learntStyles(board: Board, layouts: Layout[]): Style[] {
  const styles = commonStyles(board);
  if (layouts.length === 0) return styles;
  const recency = recencyOf(layouts);
  const repeats = layouts.map((layout) => repeatWeights(board, layout));

  // Each past fleet is left out of the style that is judged on it, or that style would always fit best.
  const others = <T>(items: T[], game: number): T[] => items.filter((_, other) => other !== game);
  const usualFits = layouts.map((layout, game) =>
    fitOf(usualWeights(board, others(layouts, game)), layout),
  );
  const repeatFits = layouts.map((layout, game) =>
    layouts.length === 1
      ? 1
      : sum(others(repeats, game).map((weights) => fitOf(weights, layout))) / (layouts.length - 1),
  );
  const [usual, repeat, ...common] = fitShares(
    [
      { share: USUAL_SHARE, fits: usualFits },
      { share: REPEAT_SHARE, fits: repeatFits },
      ...styles.map(({ share, weights }) => ({
        share,
        fits: layouts.map((layout) => fitOf(weights, layout)),
      })),
    ],
    recency,
  );
  return [
    ...styles.map(({ weights }, i) => ({ share: common[i]!, weights })),
    { share: usual!, weights: usualWeights(board, layouts) },
    ...repeats.map((weights, game) => ({
      share: (repeat! * recency[game]!) / sum(recency),
      weights,
    })),
  ];
}

const layoutOf = (board: Board, fleet: Fleet): Layout =>
  fleet.map((ship) => {
    const lying = board.placements.get(ship.length)!;
    return lying.find(
      ({ west, north, ship: each }) =>
        west === ship.col && north === ship.row && sameFleet([each], [ship]),
    )!;
  });

/** Past fleets that these rules forbid say little about the next, and are left out. */
export const beliefsFrom = memoizeLast((rules: Rules, fleets: Fleet[]): Beliefs => {
  const board = boardFor(rules);
  const layouts = fleets
    .filter((fleet) => fleetProblems(rules, fleet).length === 0)
    .map((fleet) => layoutOf(board, fleet));
  return {
    styles: learntStyles(board, layouts).filter(({ share }) => share >= LEAST_SHARE),
    touching: touchingOdds(board, layouts),
  };
});
