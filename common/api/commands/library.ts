import { z } from 'zod';
import { MAX_SHIPS } from '../../rules';
import type { Fleet } from '../../ships';
import { savedLayouts, takes } from '../declare';
import type { FileData } from '../files';
import { nameSchema, rulesSchema, shipSchema } from '../schemas';
import type { FleetFileCheck, FleetFileResult } from '../views/fleet-files';
import type { FleetImport } from '../views/fleet-import';
import type { Layout, LayoutName, LayoutRecord, ListedLayout } from '../views/library';
import { fleetFile, id, nothing, ruledFleet } from './inputs';

const ruledFile = z.object({ rules: rulesSchema, file: fleetFile });

export const LIBRARY_COMMANDS = {
  'rules:check': takes(rulesSchema, 'none'),
  'fleet:fill': takes(
    z.object({ rules: rulesSchema, placed: z.array(shipSchema.nullable()).max(MAX_SHIPS) }),
    'none',
  ).gives<Fleet>(),
  'fleet:read': takes(ruledFile, 'none').gives<FleetFileResult>(),
  'fleet:import': takes(ruledFile.partial({ rules: true }), 'none').gives<FleetImport>(),
  'fleet:check': takes(ruledFile, 'view').gives<FleetFileCheck>(),
  'fleet:export': takes(ruledFleet.extend({ name: nameSchema }), 'none').gives<FileData>(),

  'layouts:list': takes(nothing, savedLayouts).gives<ListedLayout[]>(),
  /** By id, for the layouts that have been played. This opens every game, so it is slower. */
  'layouts:records': takes(nothing, savedLayouts).gives<Record<string, LayoutRecord>>(),
  /** The layout that a player used in their last finished game on this board. */
  'layouts:last-used': takes(
    z.object({ name: nameSchema, rules: rulesSchema }),
    'none',
  ).gives<LayoutName | null>(),
  /** The layouts that fit these rules, without their ships. */
  'layouts:names': takes(rulesSchema, 'none').gives<LayoutName[]>(),
  'layouts:save': takes(
    ruledFleet.extend({
      name: nameSchema,
      id: id.optional(),
      savedAt: z.iso.datetime({ offset: true }).optional(),
      revision: z.string().max(100).optional(),
    }),
    'none',
  ).gives<Layout>(),
  'layouts:delete': takes(id, 'none'),
};
