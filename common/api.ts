// The whole contract between the window and the main process. To add a command, declare it
// here and give it a handler in main/app. The renderer and the preload import only its types.
import { z } from 'zod';
import type { Advice, LayoutRating, ShotReview } from './coach';
import type { FileData } from './files';
import type { FleetFileCheck, FleetFileResult } from './fleet-files';
import type { GameSummary } from './history';
import type { FlashStep, KitsView } from './kit-views';
import { BENCH_SLOTS, KIT_CONTROLS, type InfraredByte, type LedFrame } from './kits';
import type { Layout, StorageStatus } from './library';
import { MAX_SEED, type GameView, type MatchSetup, type MatchView } from './match';
import type { Refusal, Result } from './result';
import { MAX_SHIPS } from './rules';
import {
  cellSchema,
  fleetSchema,
  nameSchema,
  playerSchema,
  rulesSchema,
  shipSchema,
  sideSchema,
} from './schemas';
import { settingsSchema, type Settings } from './settings';
import type { Fleet } from './ships';

/** Room for the largest file in base 64. The readers hold the exact limits. */
export const MAX_MESSAGE_LENGTH = 4 * 1024 * 1024;

const nothing = z.undefined();
const id = z.uuid();
const kitId = z.string().min(1).max(300);
const chance = z.number().min(0).max(1);
const file = z.object({ name: z.string().max(1000), base64: z.string().max(MAX_MESSAGE_LENGTH) });
const ruledFleet = z.object({ rules: rulesSchema, fleet: fleetSchema });
const ruledFile = z.object({ rules: rulesSchema, file });
const gameSide = z.object({ id, side: sideSchema });

const fleetSource = z.discriminatedUnion('from', [
  z.object({ from: z.literal('seat') }),
  z.object({ from: z.literal('random') }),
  z.object({ from: z.literal('layout'), id }),
  z.object({ from: z.literal('file'), file, reading: z.int().min(0).optional() }),
]);

const matchSetup = z.object({
  rules: rulesSchema,
  players: z.tuple([playerSchema, playerSchema]),
  fleets: z.tuple([fleetSource, fleetSource]),
  first: z.literal([0, 1, 'lot', 'first-ready']),
  seed: z.int().min(0).max(MAX_SEED).optional(),
}) satisfies z.ZodType<MatchSetup>;

interface Declaration<Schema, Output> {
  input: Schema;
  /** Only carries the type. */
  output?: Output;
}

/** A command that answers with nothing, unless `gives` says otherwise. */
function takes<Schema extends z.ZodType>(
  input: Schema,
): Declaration<Schema, void> & { gives<Output>(): Declaration<Schema, Output> } {
  return { input, gives: () => ({ input }) };
}

export const COMMANDS = {
  'app:open': takes(nothing).gives<Opening>(),
  'app:show-log': takes(nothing),
  'app:report-error': takes(z.string().max(10_000)),
  'app:retry-saving': takes(nothing),
  'app:change-settings': takes(settingsSchema.partial()),

  'rules:check': takes(rulesSchema),
  'fleet:fill': takes(
    z.object({ rules: rulesSchema, placed: z.array(shipSchema.nullable()).max(MAX_SHIPS) }),
  ).gives<Fleet>(),
  'fleet:read': takes(ruledFile).gives<FleetFileResult>(),
  'fleet:check': takes(ruledFile).gives<FleetFileCheck>(),
  'fleet:export': takes(ruledFleet.extend({ name: nameSchema })).gives<FileData>(),

  'layouts:list': takes(nothing).gives<Layout[]>(),
  'layouts:save': takes(
    ruledFleet.extend({
      name: nameSchema,
      id: id.optional(),
      savedAt: z.iso.datetime().optional(),
    }),
  ).gives<Layout>(),
  'layouts:delete': takes(id),

  'match:start': takes(matchSetup),
  'match:resume': takes(id),
  'match:rematch': takes(nothing),
  'match:leave': takes(nothing),
  'match:place': takes(fleetSchema),
  'match:fire': takes(cellSchema),
  'match:resign': takes(nothing),
  'match:lower-curtain': takes(nothing),
  'match:lift-curtain': takes(nothing),
  'match:show-fleets': takes(z.boolean()),

  'history:list': takes(nothing).gives<GameSummary[]>(),
  'history:resumable': takes(nothing).gives<GameSummary[]>(),
  'history:open': takes(id).gives<GameView>(),
  'history:record': takes(gameSide).gives<FileData>(),
  'history:delete': takes(id),

  'coach:advise': takes(nothing).gives<Advice>(),
  'coach:review': takes(gameSide).gives<ShotReview[]>(),
  'coach:rate': takes(ruledFleet).gives<LayoutRating>(),
  'coach:cancel': takes(z.enum(['review', 'rate'])),

  'kits:connect': takes(z.string().trim().min(1).max(300)),
  'kits:remove': takes(kitId),
  'kits:control': takes(z.object({ kitId, control: z.enum(KIT_CONTROLS), down: z.boolean() })),
  'kits:send-layout': takes(z.object({ kitId, id })),
  'kits:save-fleet': takes(z.object({ kitId, name: nameSchema })),
  'kits:show-fleets': takes(z.object({ id, shown: z.boolean() })),
  'kits:find-flasher': takes(nothing),
  'kits:flash': takes(kitId.nullable()),

  /** A null file stands for our own firmware. */
  'bench:load': takes(
    z.object({ slots: z.array(z.enum(BENCH_SLOTS)).min(1).max(2), file: file.nullable() }),
  ),
  'bench:pause': takes(z.boolean()),
  'bench:set-faults': takes(
    z.object({ blocked: z.boolean(), loss: chance, flip: chance, echo: z.boolean() }),
  ),
  'bench:infrared-log': takes(nothing).gives<InfraredByte[]>(),
};

/** What the main process pushes to the window, unasked. */
export interface Events {
  settings: Settings;
  storage: StorageStatus;
  match: MatchView | null;
  kits: KitsView;
  frame: { kitId: string; frame: LedFrame };
  infrared: InfraredByte[];
  'review-progress': { done: number; total: number };
  'flash-step': FlashStep;
  menu: MenuAction;
}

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
  | 'about';

/** All that a window needs to draw itself, whether new, reloaded or recovered from a crash. */
export interface Opening extends Pick<Events, 'settings' | 'storage' | 'match' | 'kits'> {
  about: { version: string; dataFolder: string; logFile: string };
}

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
