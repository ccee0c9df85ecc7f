// Weighs all of a file's interpretations under one set of rules.
import { cellName } from '../../../../common/cells';
import type { FleetFileProblem, FleetReading } from '../../../../common/api/views/fleet-files';
import type { Rules } from '../../../../common/rules';
import { shipCells } from '../../../../common/ships';
import { counted } from '../../phrases';
import { makeRulesText } from '../../rules-text';
import type { Interpretation } from '../types';
import { judge } from './judge';

const MAX_PROBLEMS = 30;

/** Drops readings that differ only in which of two equal ships is which. */
export function distinct(readings: FleetReading[]): FleetReading[] {
  const spellings = readings.map(({ rules, fleet }) =>
    [makeRulesText(rules), ...fleet.map((ship) => shipCells(ship).map(cellName)).sort()].join(';'),
  );
  return readings.filter((_, index) => spellings.indexOf(spellings[index] ?? '') === index);
}

export function legalReadings(rules: Rules, all: Interpretation[]): FleetReading[] {
  const verdicts = all.map((found) => judge(rules, found));
  return distinct(verdicts.flatMap((verdict) => (verdict.ok ? [verdict.value] : [])));
}

interface NearMiss {
  choices: string[];
  problems: FleetFileProblem[];
  /** How far it is from a legal fleet: about one for each problem. */
  distance: number;
}

/** The likely interpretation that comes nearest to a legal fleet. */
export function nearestOf(rules: Rules, all: Interpretation[]): NearMiss {
  return all
    .filter(({ isUnlikely }) => !isUnlikely)
    .map((found) => {
      const verdict = judge(rules, found);
      const problems = verdict.ok ? [] : verdict.error;
      // Reading numbers the wrong way round tends to put ships off the board.
      const distance = problems.length + problems.filter((p) => p.code === 'off-board').length / 2;
      return { choices: found.choices, problems, distance };
    })
    .reduce((best, next) => (next.distance < best.distance ? next : best));
}

/** The problems of the nearest interpretation, in the file's order. `doubts` are skipped lines, listed if ships are missing. */
export function explainRefusal(
  rules: Rules,
  all: Interpretation[],
  doubts: FleetFileProblem[],
): FleetFileProblem[] {
  const nearest = nearestOf(rules, all);
  const lacksShips = nearest.problems.some(({ code }) => code === 'missing');
  const place = ({ line }: FleetFileProblem): number => line ?? Number.MAX_SAFE_INTEGER;
  const problems = [...nearest.problems, ...(lacksShips ? doubts : [])].sort(
    (a, b) => place(a) - place(b),
  );
  const unshown = problems.splice(MAX_PROBLEMS).length;
  if (unshown > 0) {
    problems.push({ code: 'more', message: `Not shown: ${counted(unshown, 'more problem')}.` });
  }
  if (nearest.choices.length > 0) {
    const lead =
      all.length > 1
        ? 'No way of reading the file gives a legal fleet, and this came nearest. '
        : '';
    problems.push({ code: 'how-read', message: lead + nearest.choices.join(' ') });
  }
  return problems;
}
