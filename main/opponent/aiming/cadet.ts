import { pick, type Random } from '../../engine/random';
import { MISS, unshotCells, type Evidence } from '../counting/evidence';
import { leadsFrom } from './leads';

const HITS_REMEMBERED = 4;
const CHANCE_TO_FOLLOW_UP = 0.9;
const CHANCE_TO_SEE_A_LINE = 0.7;

/**
 * A beginner: fires anywhere, even where no ship fits, forgets older hits, does not always see
 * which way a ship lies, and now and then wanders off.
 */
function cadetShot(evidence: Evidence, random: Random): number {
  const wrecked = evidence.groups.flatMap(({ sunk, struck }) => (sunk && struck[0]?.cells) || []);
  const leads = evidence.hits
    .slice(-HITS_REMEMBERED)
    .filter((hit) => !wrecked.includes(hit))
    .flatMap((hit) => leadsFrom(evidence, hit));
  if (leads.length === 0 || random() >= CHANCE_TO_FOLLOW_UP) {
    return pick(random, unshotCells(evidence));
  }
  const lines = leads.filter(({ inLine }) => inLine);
  return pick(random, lines.length > 0 && random() < CHANCE_TO_SEE_A_LINE ? lines : leads).cell;
}

/** Chooses each call as if the calls before it had missed. */
export function cadetVolley(evidence: Evidence, count: number, random: Random): number[] {
  const marks = [...evidence.marks];
  return Array.from({ length: count }, () => {
    const cell = cadetShot({ ...evidence, marks }, random);
    marks[cell] = MISS;
    return cell;
  });
}
