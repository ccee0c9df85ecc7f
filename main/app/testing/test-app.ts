import { expect, onTestFinished, vi } from 'vitest';
import type { AppEvent, CommandName, Events, Input, Output, Reply } from '../../../common/api';
import type { MatchSetup } from '../../../common/api/views/match';
import { PRESETS } from '../../../common/rules';
import type { Fleet } from '../../../common/ships';
import { ScriptedPorts } from '../../funkit/testing/scripted-kit';
import { inlineOpponent } from '../../opponent/testing/inline-opponent';
import { openStorage } from '../../storage/storage';
import { scratchFolder } from '../../testing/scratch-folder';
import { valueOf } from '../../testing/value-of';
import { createApp, type AppOptions } from '../app';
import { inlineFleetLane } from './inline-fleet-lane';
import { MemoryNetwork } from './memory-network';

/** Funkit ships along the top three rows, or the three from `top`. */
export const rowsFleet = (top = 0): Fleet =>
  [4, 3, 2].map((length, ship) => ({ col: 0, row: top + ship, length, orientation: 'H' }));

export const until = <T>(check: () => T): Promise<T> =>
  vi.waitFor(check, { timeout: 60_000, interval: 5 });

export const person = (name: string) => ({ kind: 'person', name }) as const;
export const COMPUTER = { kind: 'computer', name: 'Cadet', level: 'cadet' } as const;

/** The whole app with no host: real storage, the opponent in this thread, and no virtual kits. */
export async function testApp(options: Partial<AppOptions> = {}, folder = scratchFolder()) {
  const storage = await openStorage(folder);
  await storage.settings.update({ animation: 'off' });
  const events: AppEvent[] = [];
  const errors: unknown[][] = [];
  const network = new MemoryNetwork();
  const app = createApp({
    storage,
    opponent: inlineOpponent,
    fleetLane: inlineFleetLane,
    ports: new ScriptedPorts(),
    network,
    spawnEmulator: () => expect.fail('No virtual kits here'),
    recognise: async () => false,
    splice: () => expect.fail('Nothing is spliced here'),
    checkRequirements: async () => [],
    firmwarePath: '',
    version: '0',
    logFile: '',
    showLog() {},
    log: { info() {}, error: (...details) => errors.push(details) },
    send: (event) => events.push(event),
    ...options,
  });
  onTestFinished(() => app.close());

  const call = <Name extends CommandName>(name: Name, input?: Input<Name>) =>
    app.call(name, input) as Promise<Reply<Name>>;
  const must = async <Name extends CommandName>(
    name: Name,
    input?: Input<Name>,
  ): Promise<Output<Name>> => valueOf(await call(name, input));
  const latest = <Name extends keyof Events>(name: Name) =>
    events.findLast((event) => event.name === name)?.data as NonNullable<Events[Name]>;

  const start = (setup: Partial<MatchSetup>) =>
    call('match:start', {
      rules: PRESETS.funkit,
      players: [person('Ada'), COMPUTER],
      fleets: [{ from: 'random' }, { from: 'random' }],
      first: 0,
      seed: 1,
      ...setup,
    });

  return { app, folder, storage, network, events, errors, call, must, latest, start };
}

export type TestApp = Awaited<ReturnType<typeof testApp>>;
