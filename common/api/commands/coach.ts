import { z } from 'zod';
import { MAX_SHIPS } from '../../rules';
import type { Side } from '../../shots';
import { sends, takes } from '../declare';
import { cellSchema } from '../schemas';
import type { Advice, Improvement, LayoutRating, ShotReview, Skill } from '../views/coach';
import { gameSide, nothing, ruledFleet } from './inputs';

/** With `inMatch`, it is rated against the computer level of the game in which it is being placed. */
const ratedFleet = ruledFleet.extend({ inMatch: z.boolean().optional() });

export const COACH_COMMANDS = {
  'coach:advise': takes(nothing, 'view').gives<Advice>(),
  'coach:review': takes(gameSide, 'none').gives<ShotReview[]>(),
  /** Judges `cell` as if it had been fired in place of one of that side's shots, counted from 0. */
  'coach:practise': takes(
    gameSide.extend({ shot: z.int().min(0), cell: cellSchema }),
    'none',
  ).gives<ShotReview>(),
  /** Null where there are too few shots to judge. */
  'coach:skill': takes(gameSide, 'none').gives<Skill | null>(),
  'coach:rate': takes(ratedFleet, 'none').gives<LayoutRating>(),
  /** The most ships that lie as they did in any one game that the Fleet Admiral remembers. */
  'coach:ships-seen': takes(ratedFleet, 'none').gives<number>(),
  /** Null where no better place was found for any ship that is not `locked`. */
  'coach:improve': takes(
    ratedFleet.extend({ locked: z.array(z.int()).max(MAX_SHIPS) }),
    'none',
  ).gives<Improvement | null>(),
  'coach:cancel': takes(z.enum(['review', 'rate', 'improve']), 'none'),
};

export const COACH_EVENTS = {
  /** `index` counts that side's shots in the game `id`, from 0. */
  'shot-reviewed': sends<{ id: string; side: Side; index: number; review: ShotReview }>('none'),
  'rating-progress': sends<LayoutRating>('none'),
};
