import { randomUUID } from 'node:crypto';
import type { Input } from '../../common/api';
import { fitsRules, type Layout } from '../../common/api/views/library';
import { done, ok, type Refusal, type Result } from '../../common/result';
import { checkFleet } from '../engine/game';
import { checkRules, randomFleet } from '../engine/random-fleet';
import type { Storage } from '../storage/storage';
import { fleetFiles, importFleetFile, readFleetFile, textFile } from './files';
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

export function libraryHandlers(storage: Storage): AreaHandlers<'rules' | 'fleet' | 'layouts'> {
  return {
    'rules:check': (rules) => {
      const checked = checkRules(rules);
      return checked.ok ? done : checked;
    },
    'fleet:fill': ({ rules, placed }) => randomFleet(rules, Math.random, placed),
    'fleet:read': ({ rules, file }) => readFleetFile(file, rules).then(ok),
    'fleet:import': ({ rules, file }) => importFleetFile(file, rules).then(ok),
    'fleet:check': async ({ rules, file }) =>
      ok(fleetFileVerdict(await readFleetFile(file, rules))),
    'fleet:export': async ({ name, rules, fleet }) => {
      const { makeFleetFile } = await fleetFiles();
      const legal = checkFleet(rules, fleet);
      return legal.ok ? ok(textFile(name, makeFleetFile(rules, fleet, name))) : legal;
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
    'layouts:save': (layout) => saveLayout(storage, layout),
    'layouts:delete': (id) => storage.layouts.remove(id).then(() => done),
  };
}
