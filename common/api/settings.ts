import { z } from 'zod';
import { DEFAULT_PLAYER_NAME, LEVELS } from '../players';
import { nameSchema } from './schemas';

export const settingsSchema = z.object({
  theme: z.enum(['system', 'light', 'dark']),
  sound: z.boolean(),
  animation: z.enum(['system', 'on', 'off']),
  /** The name and the level of the one-click game. */
  playerName: nameSchema,
  level: z.enum(LEVELS),
  /** The quarters by which each kit's board is shown turned, clockwise. */
  boardTurns: z.record(z.string().max(300), z.int().min(0).max(3)),
  /** The program on each board whose owner has said that it is the original Battleships. */
  originalBoards: z.record(z.string().max(300), z.string().max(100)),
  window: z.object({
    width: z.int().positive(),
    height: z.int().positive(),
    maximized: z.boolean(),
  }),
});
export type Settings = z.infer<typeof settingsSchema>;

export const DEFAULT_SETTINGS: Settings = {
  theme: 'system',
  sound: true,
  animation: 'system',
  playerName: DEFAULT_PLAYER_NAME,
  level: 'lieutenant',
  boardTurns: {},
  originalBoards: {},
  window: { width: 1200, height: 780, maximized: false },
};
