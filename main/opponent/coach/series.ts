import type { Habits } from '../../../common/habits';
import type { Level } from '../../../common/players';
import type { Rules } from '../../../common/rules';
import { cellAt } from '../../../common/cells';
import { shipAt, type Fleet } from '../../../common/ships';
import type { Random } from '../../engine/random';
import { noEvidence } from '../counting/evidence';
import { firingAt, isSunk } from './play-out';
import { SimulatedPlayer } from './simulated-player';
import { meanOf, type Mean } from './statistics';

/** About twice the work of a Classic game. */
const STEPS_PER_GAME = 800_000;
/** However slow the games are, this share of those wanted is played. */
const LEAST_SHARE = 1 / 12;

/** Whether the `wanted` games have been played or, where games are slow, their work has been used up. */
export const hasPlayed = (wanted: number, played: number, steps: number): boolean =>
  played >= wanted || (played >= LEAST_SHARE * wanted && steps >= wanted * STEPS_PER_GAME);

/** The games that one level plays to sink a fleet, and their results. */
export class Series {
  /** For each game, the ship that was hit first. */
  readonly firstFound: number[] = [];
  private readonly shots: number[] = [];
  private readonly player: SimulatedPlayer;

  constructor(
    private readonly rules: Rules,
    private readonly nextFleet: () => Fleet,
    readonly level: Level,
    random: Random,
    habits?: Habits,
  ) {
    this.player = new SimulatedPlayer(level, random, habits);
  }

  get result(): Mean {
    return meanOf(this.shots);
  }

  /** Plays on until there are `games` in all, or fewer where games are slow. */
  playUpTo(games: number): this {
    while (!hasPlayed(games, this.shots.length, this.player.steps)) {
      const fleet = this.nextFleet();
      const fire = firingAt(this.rules, fleet);
      let known = noEvidence(this.rules);
      while (!isSunk(known)) known = fire(known, this.player.shoot(known));
      this.shots.push(known.order.length);
      this.firstFound.push(shipAt(fleet, cellAt(this.rules, known.hits[0]!)));
    }
    return this;
  }
}
