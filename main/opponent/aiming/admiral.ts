import type { Budget } from '../counting/budget';
import type { Outlook } from '../counting/outlook';
import { bookShots } from './book';
import { endgameShots } from './endgame';
import { bestScored, certainHits } from './scoring';

/** The shots that the strongest level holds to be equally good. They depend on no seed. */
export function admiralShots(outlook: Outlook, budget: Budget): number[] {
  const book = bookShots(outlook.evidence);
  if (book.length > 0) return book;
  const certain = certainHits(outlook);
  if (certain.length > 0) return certain;
  const scored = bestScored(outlook);
  return endgameShots(outlook, scored[0]!, budget) ?? scored;
}

/** The same without looking ahead: far quicker, and nearly as strong. */
export function quickShots(outlook: Outlook): number[] {
  const book = bookShots(outlook.evidence);
  return book.length > 0 ? book : bestScored(outlook);
}
