import { z } from 'zod';
import { takes } from '../declare';
import type { FileData } from '../files';
import { nameSchema, rulesSchema } from '../schemas';
import {
  MAX_SEARCH_LENGTH,
  type GamePage,
  type GameSummary,
  type HabitsView,
  type PlayerRecord,
  type Standing,
} from '../views/history';
import type { GameView } from '../views/match';
import { gameSide, id, nothing } from './inputs';

const pageSize = z.int().min(1).max(500);

const gameQuery = z.object({
  search: z.string().max(MAX_SEARCH_LENGTH).optional(),
  onlyResumable: z.boolean().optional(),
  offset: z.int().min(0).optional(),
  count: pageSize,
});

export const HISTORY_COMMANDS = {
  'history:list': takes(gameQuery, 'none').gives<GamePage>(),
  /** The newest few. Unlike a page, this need not open the rest to count them. */
  'history:resumable': takes(pageSize, 'none').gives<GameSummary[]>(),
  'history:standings': takes(nothing, 'none').gives<Standing[]>(),
  'history:open': takes(id, 'view').gives<GameView>(),
  'history:record': takes(gameSide, 'none').gives<FileData>(),
  'history:delete': takes(id, 'none'),
  /** Takes back one of that side's shots, counted from 0, and plays on from there. */
  'history:try-again': takes(gameSide.extend({ shot: z.int().min(0) }), 'none'),

  'history:player': takes(nameSchema, 'none').gives<PlayerRecord[]>(),
  'history:habits': takes(
    z.object({ name: nameSchema, rules: rulesSchema }),
    'none',
  ).gives<HabitsView>(),
  'history:forget': takes(nameSchema, 'none'),
};
