import type { Grade, Reason, ShotReview } from '../../../common/api/views/coach';
import { cellName } from '../../../common/cells';
import { percent, plural } from '../../lib/words';

export const GRADE_NAMES: Record<Grade, string> = {
  best: 'Best',
  good: 'Good',
  'small-mistake': 'Small mistake',
  'big-mistake': 'Big mistake',
};

/** Never names the better cell, so that Practise can give it as a clue. */
export function describeReason(reason: Reason): string {
  switch (reason.kind) {
    case 'no-room':
      return 'No ship still afloat could fit there.';
    case 'ruled-out':
      return 'The earlier hits and misses ruled that cell out.';
    case 'off-line':
      return `It was off the line of hits from ${cellName(reason.from)} to ${cellName(reason.to)}.`;
    case 'left-wounded':
      return `It left the wounded ship at ${cellName(reason.hit)}.`;
    case 'larger-gap':
      return reason.longest
        ? `That gap had room for a ship of only ${plural(reason.longest, 'cell')}.`
        : 'Ships had more room to fit elsewhere.';
  }
}

/** A chance is rounded to 0% or 100% only if it is exactly that. */
function chanceText(chance: number): string {
  if (chance > 0 && chance < 0.005) return 'under 1%';
  return chance < 1 && chance >= 0.995 ? 'over 99%' : percent(chance);
}

/** The reason, or the figures where there is none. */
export const describeMistake = ({ reason, chance, bestChance }: ShotReview): string =>
  reason
    ? describeReason(reason)
    : `Its chance was ${chanceText(chance)}, and the best was ${chanceText(bestChance)}.`;

/** `Chance of a hit: 7%.` */
export const describeChance = ({ chance, odds }: ShotReview): string =>
  `Chance of a hit: ${chanceText(chance)}${odds.exact ? '' : ' (estimated)'}.`;

/** `The best was 46%, at G4.` */
export const describeBest = ({ chance, best, bestChance }: ShotReview): string =>
  chanceText(chance) === chanceText(bestChance)
    ? 'No open cell had more.'
    : `The best was ${chanceText(bestChance)}, at ${cellName(best)}.`;

/** Hits made, against the hits that the same shots would make on average. */
export function describeLuck(hits: number, shots: ShotReview[]): string {
  const expected = Math.round(shots.reduce((sum, { chance }) => sum + chance, 0));
  if (Math.abs(hits - expected) < 2) return 'Luck played little part.';
  return `${hits > expected ? 'Lucky' : 'Unlucky'}: shots like these usually make ${expected} hits, and these made ${hits}.`;
}
