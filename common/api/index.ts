// The whole contract between the window and the main process. To add a command, declare it in
// commands/ and give it a handler in main/app. The renderer and the preload import only its types.
import type { z } from 'zod';
import type { Refusal, Result } from '../result';
import { APP_COMMANDS, APP_EVENTS } from './commands/app';
import { BENCH_COMMANDS, BENCH_EVENTS } from './commands/bench';
import { COACH_COMMANDS, COACH_EVENTS } from './commands/coach';
import { FLASH_COMMANDS } from './commands/flash';
import { FOLLOWING_COMMANDS } from './commands/following';
import { HISTORY_COMMANDS } from './commands/history';
import { INVITATION_COMMANDS, INVITATION_EVENTS } from './commands/invitation';
import { KITS_COMMANDS, KITS_EVENTS } from './commands/kits';
import { LIBRARY_COMMANDS } from './commands/library';
import { MATCH_COMMANDS, MATCH_EVENTS } from './commands/match';
import type { Declaration } from './declare';

export type { MenuAction, Opening } from './commands/app';
export { MAX_MESSAGE_LENGTH } from './commands/inputs';

export const COMMANDS = {
  ...APP_COMMANDS,
  ...BENCH_COMMANDS,
  ...COACH_COMMANDS,
  ...FLASH_COMMANDS,
  ...FOLLOWING_COMMANDS,
  ...HISTORY_COMMANDS,
  ...INVITATION_COMMANDS,
  ...KITS_COMMANDS,
  ...LIBRARY_COMMANDS,
  ...MATCH_COMMANDS,
};

/** What the main process pushes to the window, unasked. */
export const EVENTS = {
  ...APP_EVENTS,
  ...BENCH_EVENTS,
  ...COACH_EVENTS,
  ...INVITATION_EVENTS,
  ...KITS_EVENTS,
  ...MATCH_EVENTS,
};

export type Events = { [Name in keyof typeof EVENTS]: Required<(typeof EVENTS)[Name]>['data'] };

export type CommandName = keyof typeof COMMANDS;
export type Input<Name extends CommandName> = z.infer<(typeof COMMANDS)[Name]['input']>;
export type Output<Name extends CommandName> =
  (typeof COMMANDS)[Name] extends Declaration<unknown, infer Value> ? Value : never;
export type Reply<Name extends CommandName> = Result<Output<Name>, Refusal>;

export type AppEvent = { [Name in keyof Events]: { name: Name; data: Events[Name] } }[keyof Events];

/** What each host gives the renderer. */
export interface Bridge {
  call<Name extends CommandName>(name: Name, input: Input<Name>): Promise<Reply<Name>>;
  /** Returns a function that stops listening. */
  listen(listener: (event: AppEvent) => void): () => void;
}

export interface DesktopBridge extends Bridge {
  /** Where a dropped or chosen file is. Empty for one that is not on a disk. */
  pathOf(file: File): string;
}
