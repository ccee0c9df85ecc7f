import { deriveSeed, randomBelow, seededRandom } from '../../engine/random';
import { TICKS_PER_MS, type Crystal } from '../chip/clock';

/** The link's faults take streams 0 and 1 of the same seed. */
const STREAM = 2;

/**
 * How a second kit differs from the first. Two identical kits would poll in the same instant for
 * ever, which no real pair does. It starts 1 to 2 ms later, about half a turn of the course's usual
 * 300 Hz loop, and runs slower by 10 to 30 parts in a million, as common crystals differ.
 */
export function secondCrystal(seed: number): Crystal {
  const random = seededRandom(deriveSeed(seed, STREAM));
  return {
    startDelay: TICKS_PER_MS + randomBelow(random, TICKS_PER_MS),
    ticksPerSlip: Math.round(1e6 / (10 + 20 * random())),
  };
}
