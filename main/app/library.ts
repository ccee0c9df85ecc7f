import { randomUUID } from 'node:crypto';
import { setTimeout as pause } from 'node:timers/promises';
import type { Input } from '../../common/api';
import { fitsRules, type Layout } from '../../common/api/views/library';
import { done, ok, type Refusal, type Result } from '../../common/result';
import { checkFleet } from '../engine/game';
import type { Storage } from '../storage/storage';
import { textFile } from './files';
import type { FleetWork } from './fleet-work/fleet-work';
import type { AreaHandlers } from './handlers';
import { lastLayoutUsed, layoutRecords } from './history/layout-records';
import { fleetFileVerdict } from './secrecy';

/** Saving with a layout's own `id` and `savedAt` puts back one that was deleted. */
export async function saveLayout(
  { layouts }: Storage,
  { id = randomUUID(), savedAt = new Date().toISOString(), ...design }: Input<'layouts:save'>,
): Promise<Result<Layout, Refusal>> {
  const legal = checkFleet(design.rules, design.fleet);
  if (!legal.ok) return legal;
  return ok(await layouts.saveWithFreeName({ id, savedAt, ...design }));
}

/** Long enough for the first screen to be drawn. */
const READ_AHEAD_MS = 1000;

/** Reads the layouts soon after the start, so that a large library opens without parsing them. */
export function readLayoutsAhead({ layouts }: Storage, signal: AbortSignal): void {
  pause(READ_AHEAD_MS, undefined, { signal, ref: false })
    .then(() => layouts.list())
    // Opening the library reads them anyway, and reports any failure.
    .catch(() => undefined);
}

export function libraryHandlers(
  storage: Storage,
  fleetWork: FleetWork,
): AreaHandlers<'rules' | 'fleet' | 'layouts'> {
  return {
    'rules:check': (rules) => fleetWork.checkLatestRules(rules),
    'fleet:fill': ({ rules, placed }) => fleetWork.run('fill', [rules, placed]),
    'fleet:read': ({ rules, file }) => fleetWork.run('readFile', [file, rules]),
    'fleet:import': ({ rules, file }) => fleetWork.run('importFile', [file, rules]),
    'fleet:check': async ({ rules, file }) => {
      const read = await fleetWork.run('readFile', [file, rules]);
      return read.ok ? ok(fleetFileVerdict(read.value)) : read;
    },
    'fleet:export': async ({ name, rules, fleet }) => {
      for (const check of [checkFleet(rules, fleet), await fleetWork.checkRules(rules)]) {
        if (!check.ok) return check;
      }
      // Loaded only now: most launches export nothing, and this module holds the whole reader.
      const { makeFleetFile } = await import('../formats/fleet-file');
      return ok(textFile(name, makeFleetFile(rules, fleet, name)));
    },
    'layouts:list': async () => {
      const layouts = await storage.layouts.list();
      const ratings = await storage.ratings.lookUp(layouts);
      return ok(layouts.map((layout, index) => ({ ...layout, shots: ratings[index] })));
    },
    'layouts:records': () => layoutRecords(storage).then(ok),
    'layouts:last-used': ({ name, rules }) => lastLayoutUsed(storage, name, rules).then(ok),
    'layouts:names': async (rules) => {
      const layouts = (await storage.layouts.list()).filter((each) => fitsRules(each, rules));
      return ok(layouts.map(({ id, name }) => ({ id, name })));
    },
    'layouts:save': async (layout) => {
      // A layout that is only being renamed or put back is never refused for its rules.
      const playable = layout.savedAt ? done : await fleetWork.checkRules(layout.rules);
      return playable.ok ? saveLayout(storage, layout) : playable;
    },
    'layouts:delete': (id) => storage.layouts.remove(id).then(() => done),
  };
}
