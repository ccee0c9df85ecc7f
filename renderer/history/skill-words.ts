import { LEVEL_NAMES, type Level } from '../../common/players';

export const SKILL_MEANING = '100% means choosing cells as well as the Admiral does.';

/** `like a Captain`, `like an Admiral` */
export const likeLevel = (level: Level): string =>
  `like ${level === 'admiral' ? 'an' : 'a'} ${LEVEL_NAMES[level]}`;

/** Where an axis of skill starts, so as to leave some room below the lowest score. */
export const lowestPlotted = (scores: number[]): number => Math.max(0, Math.min(...scores) - 0.06);
