import type { Rules } from '../../common/rules';
import { seededRandom } from '../../main/engine/random';
import { playOut } from '../../main/opponent/coach/play-out';
import { meanOf, type Mean } from '../../main/opponent/coach/statistics';
import { noEvidence } from '../../main/opponent/counting/evidence';
import type { Strategy } from './baselines';
import { everyFleet, shotsAtEach } from './every-layout';
import { BENCH_SEED, playSeries, STREAMS, withoutLookahead, type Series } from './games';
import { dot, leastSquares } from './least-squares';
import { playMeasured, type MeasuredGame } from './luck';

export const plainMean = (series: Series): Mean =>
  meanOf(playSeries(series, (fleet, shoot) => playOut(noEvidence(series.rules), fleet, shoot)));

/** How many shots each measure of luck is worth, from games that are used for nothing else. */
export function fitLuck(rules: Rules, games: number): number[] {
  const pilot = { rules, strategy: withoutLookahead, games, stream: STREAMS.pilot };
  const played = playSeries(pilot, (fleet, shoot) => playMeasured(rules, fleet, shoot));
  return leastSquares(played.map(({ shots, luck }) => ({ columns: [...luck, 1], target: shots })));
}

export const withoutLuck = ({ shots, luck }: MeasuredGame, luckWorth: number[]): number =>
  shots - dot(luck, luckWorth);

/** Two estimates of one mean from the same games: as counted, and with the luck taken out. */
export function luckFreeMean(series: Series, luckWorth: number[]): { plain: Mean; luckFree: Mean } {
  const played = playSeries(series, (fleet, shoot) => playMeasured(series.rules, fleet, shoot));
  return {
    plain: meanOf(played.map(({ shots }) => shots)),
    luckFree: meanOf(played.map((game) => withoutLuck(game, luckWorth))),
  };
}

/** The mean over every layout, for rules without announcements or ships of equal length. */
export function exactMean(rules: Rules, strategy: Strategy): Mean {
  const shots = shotsAtEach(rules, everyFleet(rules), strategy, seededRandom(BENCH_SEED));
  return { ...meanOf(shots), standardError: 0 };
}
