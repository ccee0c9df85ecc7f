import { LEVEL_NAMES, LEVELS, type Level } from '../../common/players';

export const LEVEL_OPTIONS = LEVELS.map((level) => [level, LEVEL_NAMES[level]] as const);

export const LEVEL_BLURBS: Record<Level, string> = {
  cadet: 'A beginner. Fires almost at random, and forgets its hits.',
  lieutenant: 'A steady player. Searches the board, and follows up each hit.',
  captain: 'A strong player. Fires where a ship is likely to be.',
  admiral: 'An expert. Works out the odds of each cell, and hides its ships well.',
  'fleet-admiral': 'An expert that also learns where you place ships and where you fire.',
};
