// The one measure of how well shots were chosen. The review and the plot of progress both show it.
import type { Skill } from '../../../common/api/views/coach';
import type { Level } from '../../../common/players';
import { ok, refuse, type Refusal, type Result } from '../../../common/result';
import type { Rules } from '../../../common/rules';
import { seededRandom } from '../../engine/random';
import { randomFleet } from '../../engine/random-fleet';
import { quickShots } from '../aiming/admiral';
import { bestScored } from '../aiming/scoring';
import { wholeVolley } from '../aiming/volley';
import { Budget } from '../counting/budget';
import { estimateOdds, hitChances } from '../counting/estimate';
import { noEvidence } from '../counting/evidence';
import { IMPOSSIBLE } from '../counting/read-position';
import { memoizeLast } from '../counting/memoize-last';
import type { PlayedTurns } from '../opponent';
import { firingAt, isSunk } from './play-out';
import { hasPlayed } from './series';
import { SimulatedPlayer } from './simulated-player';
import { meanOf } from './statistics';
import { readTurns, type PastTurn } from './turns';

/** Small, since a player's whole history is measured. */
const TURN_STEPS = 500_000;
/** Fewer shots say too little about a player. */
const FEWEST_SHOTS = 5;

/** The Fleet Admiral is left out: it aims at its opponent's habits, and not by the plain odds. */
const SCALE_LEVELS: Level[] = ['cadet', 'lieutenant', 'captain', 'admiral'];
const SCALE_GAMES = 30;
/** A level that scores less than this above the one before cannot be told from it. */
const LEAST_STEP = 0.02;

/** Each call's chance of a hit, as a share of the Admiral's. Undefined if no layout fits. */
function scoreTurn({ evidence, calls }: PastTurn): number[] | undefined {
  const estimate = estimateOdds(evidence, new Budget(TURN_STEPS));
  if (!estimate) return undefined;
  const chances = hitChances(estimate);
  const ascending = (cells: number[]): number[] =>
    cells.map((cell) => Math.min(1, chances[cell]!)).sort((a, b) => a - b);
  const admiral = ascending(
    calls.length === 1
      ? quickShots(estimate)
      : wholeVolley(estimate, calls.length, bestScored, seededRandom(0)),
  );
  return ascending(calls).map((chance, call) =>
    chance >= admiral[call]! ? 1 : chance / admiral[call]!,
  );
}

/** A level's score over several games. In Salvo it has lost about half of its ships. */
function scoreLevel(rules: Rules, level: Level): number | undefined {
  const random = seededRandom(0);
  const player = new SimulatedPlayer(level, random);
  const count = rules.salvo ? Math.ceil((rules.shipLengths.length + 1) / 2) : 1;
  const games: number[] = [];
  while (!hasPlayed(SCALE_GAMES, games.length, player.steps)) {
    const fleet = randomFleet(rules, random);
    if (!fleet.ok) return undefined;
    const fire = firingAt(rules, fleet.value);
    const scores: number[] = [];
    for (let evidence = noEvidence(rules); !isSunk(evidence);) {
      const calls = player.volley(evidence, count);
      scores.push(...scoreTurn({ evidence, calls })!);
      evidence = calls.reduce(fire, evidence);
    }
    games.push(meanOf(scores).mean);
  }
  return meanOf(games).mean;
}

const scaleFor = memoizeLast((rules: Rules): Skill['scale'] => {
  const scale: Skill['scale'] = [];
  for (const level of SCALE_LEVELS) {
    const score = scoreLevel(rules, level);
    const least = (scale.at(-1)?.score ?? 0) + LEAST_STEP;
    if (score !== undefined && score >= least) scale.push({ level, score });
  }
  return scale;
});

/** Null where there are too few shots to judge. */
export function skill(played: PlayedTurns): Result<Skill | null, Refusal> {
  const turns = readTurns(played);
  if (!turns.ok) return turns;
  if (played.shots.length < FEWEST_SHOTS) return ok(null);
  const scores: number[] = [];
  for (const turn of turns.value) {
    const scored = scoreTurn(turn);
    if (!scored) return refuse(IMPOSSIBLE);
    scores.push(...scored);
  }
  const scale = scaleFor(played.rules);
  return ok(scale.length > 0 ? { score: meanOf(scores).mean, scale } : null);
}
