import { takes } from '../declare';
import { id } from './inputs';

/** Each takes the id of a game over infrared that has stalled. */
export const FOLLOWING_COMMANDS = {
  /** Opens it as a match between its kits, and replays it to whichever has lost it. */
  'following:restore': takes(id, 'none'),
  /** Leaves it in History as it is, and readies its kits for a new game. */
  'following:keep-unfinished': takes(id, 'none'),
};
