import { cellAt } from '../../common/cells';
import { habitsFrom, type PlayedGame } from '../../common/habits';
import { LEVEL_NAMES, type Level } from '../../common/players';
import { PRESETS } from '../../common/rules';
import { shipAt } from '../../common/ships';
import type { Shot } from '../../common/shots';
import { randomBelow, type Random } from '../../main/engine/random';
import { playOut } from '../../main/opponent/coach/play-out';
import { meanOf } from '../../main/opponent/coach/statistics';
import { noEvidence } from '../../main/opponent/counting/evidence';
import { hideFleet } from '../../main/opponent/hiding/hide-fleet';
import { valueOf } from '../../main/testing/value-of';
import { ADMIRALS, STREAMS, trials } from './games';
import { shooterWith, SHOOTING_HABITS, type ShootingHabit } from './shooting-habits';
import { describeMean, printHeading, printRow } from './table';

const GAMES_TO_LEARN = 8;
const GAMES_MEASURED = 8;

/** The mean shots that a level's fleet survives against one player, once they have met a few times. */
function survival(level: Level, habit: ShootingHabit, random: Random): number {
  const rules = PRESETS.classic;
  const shoot = shooterWith(habit, rules, random);
  const played: PlayedGame[] = [];
  const warmUp = level === 'fleet-admiral' ? GAMES_TO_LEARN : 0;
  while (played.length < warmUp + GAMES_MEASURED) {
    const seed = randomBelow(random, 2 ** 32);
    const fleet = valueOf(hideFleet(rules, level, seed, habitsFrom(rules, played)));
    const shots: Shot[] = [];
    playOut(noEvidence(rules), fleet, (evidence) => {
      const index = shoot(evidence, random);
      const cell = cellAt(rules, index);
      shots.push({ cell, result: shipAt(fleet, cell) < 0 ? 'miss' : 'hit' });
      return index;
    });
    played.push({ shots });
  }
  return meanOf(played.slice(warmUp).map(({ shots }) => shots.length)).mean;
}

export function benchHidingFromHabits(long: boolean): void {
  printHeading(
    `Shots that a fleet survives against a player met ${GAMES_TO_LEARN} times (players, of ${GAMES_MEASURED} games each)`,
    ADMIRALS.map((level) => `${LEVEL_NAMES[level]}'s fleet`),
  );
  for (const [label, habit] of Object.entries(SHOOTING_HABITS)) {
    const means = ADMIRALS.map((level) =>
      meanOf(trials(STREAMS.habits, long ? 50 : 10, (random) => survival(level, habit, random))),
    );
    printRow(label, means.map(describeMean));
  }
}
