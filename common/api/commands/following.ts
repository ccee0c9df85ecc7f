import { z } from 'zod';
import { namedKit, takes } from '../declare';
import { id, kitId } from './inputs';

/** The ways out of a game over infrared that cannot begin, or cannot go on. */
export const FOLLOWING_COMMANDS = {
  /** Opens a match between two kits that are ready, and have not heard each other. */
  'following:play-together': takes(z.tuple([kitId, kitId]), (pair) =>
    pair.flatMap((kitId) => namedKit({ kitId })),
  ),
  /** Opens a stalled game as a match between its kits, and replays it to whichever has lost it. */
  'following:restore': takes(id, 'none'),
  /** Leaves a stalled game in History as it is, and readies its kits for a new game. */
  'following:keep-unfinished': takes(id, 'none'),
};
