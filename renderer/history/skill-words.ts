import { LEVEL_NAMES, type Level } from '../../common/players';

export const SKILL_MEANING = 'At 100%, every shot is as likely to hit as the Admiral’s would be.';

/** `like a Captain`, `like an Admiral` */
export const likeLevel = (level: Level): string =>
  `like ${level === 'admiral' ? 'an' : 'a'} ${LEVEL_NAMES[level]}`;

/** Where an axis of skill starts, so as to leave some room below the lowest score. */
export const lowestPlotted = (scores: number[]): number => Math.max(0, Math.min(...scores) - 0.06);
