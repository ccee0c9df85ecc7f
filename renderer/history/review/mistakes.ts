import { isMistake, type ShotReview } from '../../../common/api/views/coach';
import type { Cell } from '../../../common/cells';
import type { Shot } from '../../../common/shots';

/** How many mistakes a review opens with, and Practise goes through. */
export const MISTAKES_LISTED = 3;

/** A shot's chance of a hit as a share of the best, from 0 to 1. */
export const shareOfBest = ({ chance, bestChance }: ShotReview): number =>
  bestChance > 0 ? chance / bestChance : 1;

export interface Mistake {
  /** Counted from 0, among that side's shots. */
  shot: number;
  cell: Cell;
  review: ShotReview;
}

/**
 * The mistakes among one side's shots, the costliest first. A shot that cannot hit is wholly wasted,
 * which is the most that a shot can cost. So a cost is the share of the best chance given up.
 */
export const mistakesByCost = (shots: Shot[], reviews: ShotReview[]): Mistake[] =>
  shots
    .flatMap(({ cell }, shot) => {
      const review = reviews[shot];
      return review && isMistake(review.grade) ? { shot, cell, review } : [];
    })
    .sort(
      ({ review: a }, { review: b }) =>
        shareOfBest(a) - shareOfBest(b) || b.bestChance - a.bestChance,
    );
