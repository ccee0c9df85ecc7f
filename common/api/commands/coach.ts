import { z } from 'zod';
import type { Side } from '../../shots';
import { sends, takes } from '../declare';
import type { Advice, LayoutRating, RatingSoFar, ShotReview } from '../views/coach';
import { gameSide, nothing, ruledFleet } from './inputs';

export const COACH_COMMANDS = {
  'coach:advise': takes(nothing, 'view').gives<Advice>(),
  'coach:review': takes(gameSide, 'none').gives<ShotReview[]>(),
  /** The share of the best odds that a side's shots took, from 0 to 1. Null with no shots. */
  'coach:skill': takes(gameSide, 'none').gives<number | null>(),
  'coach:rate': takes(ruledFleet, 'none').gives<LayoutRating>(),
  'coach:cancel': takes(z.enum(['review', 'rate']), 'none'),
};

export const COACH_EVENTS = {
  /** `index` counts that side's shots in the game `id`, from 0. */
  'shot-reviewed': sends<{ id: string; side: Side; index: number; review: ShotReview }>('none'),
  'rating-progress': sends<RatingSoFar>('none'),
};
