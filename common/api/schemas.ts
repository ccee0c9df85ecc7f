// Shapes of the shared types, for whatever arrives from outside: IPC and the data folder.
import { z } from 'zod';
import type { Cell } from '../cells';
import { LEVELS, MAX_NAME_LENGTH, type Player } from '../players';
import { MAX_SHIPS, MAX_SIDE, MIN_SIDE, type Rules } from '../rules';
import { ORIENTATIONS, type Ship } from '../ships';
import { SIDES } from '../shots';
import type { FleetDraft, FleetOrigin } from './views/match';

const coordinate = z
  .int()
  .min(0)
  .max(MAX_SIDE - 1);
const boardSide = z.int().min(MIN_SIDE).max(MAX_SIDE);
const shipLength = z.int().min(1).max(MAX_SIDE);

export const sideSchema = z.literal(SIDES);

export const nameSchema = z.string().trim().min(1).max(MAX_NAME_LENGTH);

export const cellSchema = z.object({ col: coordinate, row: coordinate }) satisfies z.ZodType<Cell>;

export const shipSchema = cellSchema.extend({
  length: shipLength,
  orientation: z.enum(ORIENTATIONS),
}) satisfies z.ZodType<Ship>;

export const fleetSchema = z.array(shipSchema).max(MAX_SHIPS);

export const originSchema = z.discriminatedUnion('from', [
  z.object({ from: z.literal('layout'), name: z.string().max(1000) }),
  z.object({ from: z.literal('shuffle') }),
]) satisfies z.ZodType<FleetOrigin>;

export const rulesSchema = z
  .object({
    columns: boardSide,
    rows: boardSide,
    shipLengths: z
      .array(shipLength)
      .min(1)
      .max(MAX_SHIPS)
      .refine(
        (lengths) => lengths.every((length, i) => length <= (lengths[i - 1] ?? length)),
        'ships must be listed longest first',
      ),
    announceSunk: z.boolean(),
    shipsMayTouch: z.boolean(),
    hitEarnsShot: z.boolean(),
    salvo: z.boolean().default(false),
  })
  .refine(
    ({ salvo, hitEarnsShot }) => !(salvo && hitEarnsShot),
    'Salvo excludes an extra shot for a hit',
  ) satisfies z.ZodType<Rules>;

export const playerSchema = z.discriminatedUnion('kind', [
  z.object({ kind: z.literal('person'), name: nameSchema }),
  z.object({ kind: z.literal('guest'), name: nameSchema }),
  z.object({ kind: z.literal('computer'), name: nameSchema, level: z.enum(LEVELS) }),
  z.object({
    kind: z.literal('kit'),
    name: nameSchema,
    kitId: z.string().max(300),
    virtual: z.boolean(),
  }),
  z.object({ kind: z.literal('infrared'), name: nameSchema }),
]) satisfies z.ZodType<Player>;

export const draftSchema = z.object({
  fleet: z.array(shipSchema.nullable()).max(MAX_SHIPS),
  origin: originSchema.optional(),
}) satisfies z.ZodType<FleetDraft>;
