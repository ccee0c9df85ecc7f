import type { Budget } from '../counting/budget';
import type { OddsEstimate } from '../counting/estimate';
import { bookShots } from './book';
import { endgameShots } from './endgame';
import { bestScored, certainHits } from './scoring';

/** The shots that the Admiral rates best, all equally. They depend on no seed. */
export function admiralShots(estimate: OddsEstimate, budget: Budget): number[] {
  const book = bookShots(estimate.evidence);
  if (book.length > 0) return book;
  const certain = certainHits(estimate);
  if (certain.length > 0) return certain;
  const scored = bestScored(estimate);
  return endgameShots(estimate, scored[0]!, budget) ?? scored;
}

/** The same without looking ahead: far quicker, and nearly as strong. */
export function quickShots(estimate: OddsEstimate): number[] {
  const book = bookShots(estimate.evidence);
  return book.length > 0 ? book : bestScored(estimate);
}
