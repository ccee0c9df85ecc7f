import { z } from 'zod';
import { sends, takes } from '../declare';
import { settingsSchema, type Settings } from '../settings';
import type { InvitationView } from '../views/invitation';
import type { KitsView } from '../views/kits';
import type { StorageStatus } from '../views/library';
import type { MatchView } from '../views/match';
import { nothing } from './inputs';

export type MenuAction =
  | 'new-game'
  | 'import-layout'
  | 'play'
  | 'layouts'
  | 'funkits'
  | 'history'
  | 'settings'
  | 'rules'
  | 'funkit-help'
  | 'keys'
  | 'manual'
  | 'about';

/** All that a window needs to draw itself, whether new, reloaded or recovered from a crash. */
export interface Opening {
  settings: Settings;
  storage: StorageStatus;
  match: MatchView | null;
  invitation: InvitationView | null;
  kits: KitsView;
  firstScreen: 'play' | 'funkits';
  about: { version: string; dataFolder: string; logFile: string };
}

export const APP_COMMANDS = {
  'app:open': takes(nothing, 'view').gives<Opening>(),
  'app:show-log': takes(nothing, 'none'),
  /** Versions, ports and the last flash's output, as text. */
  'app:diagnostics': takes(nothing, 'none').gives<string>(),
  'app:report-error': takes(z.string().max(10_000), 'none'),
  'app:retry-saving': takes(nothing, 'none'),
  /** Answers with where the copy is, and how to use it. */
  'app:copy-unsaved': takes(nothing, 'none').gives<string>(),
  'app:change-settings': takes(settingsSchema.partial(), 'none'),
};

export const APP_EVENTS = {
  settings: sends<Settings>('none'),
  storage: sends<StorageStatus>('none'),
  menu: sends<MenuAction>('none'),
};
