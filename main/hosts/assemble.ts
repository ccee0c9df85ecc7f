import { setTimeout as pause } from 'node:timers/promises';
import { Worker } from 'node:worker_threads';
import { version } from '../../package.json';
import { createApp, type App, type AppOptions } from '../app/app';
import { recogniseInWorker } from '../app/original/recognise-in-worker';
import { spliceInWorker } from '../app/splicing/splice-in-worker';
import { checkRequirements } from '../funkit/flash/requirements';
import { systemPorts } from '../funkit/ports/serial-ports';
import { createWorkerOpponent } from '../opponent/worker/worker-opponent';
import { WorkerLane } from '../workers/worker-lane';
import { systemNetwork } from './guest/network';
import { log, logFile } from './log';
import { builtPath, resourcePath } from './paths';

/** Work that the first screen does not need waits this long, so as not to hold it up. */
const SETTLE_MS = 800;

const workerFrom = (file: string) => (): Worker => new Worker(builtPath('main', file));

/** The app on this machine's threads and ports, as both hosts run it. */
export function assembleApp(host: Pick<AppOptions, 'storage' | 'send' | 'showLog'>): App {
  const { platform, versions } = process;
  const settled = pause(SETTLE_MS, undefined, { ref: false });
  void settled.then(() =>
    log.info(`Started version ${version} on ${platform}, Node ${versions.node}`),
  );
  process.on('unhandledRejection', (error) => log.error('Unhandled', error));
  return createApp({
    ...host,
    opponent: createWorkerOpponent(workerFrom('opponent-worker.js')),
    fleetLane: new WorkerLane(workerFrom('fleet-worker.js')),
    spawnEmulator: workerFrom('emulator-worker.js'),
    ports: { ...systemPorts, list: () => settled.then(systemPorts.list) },
    network: systemNetwork,
    splice: (program, fileName) =>
      spliceInWorker(builtPath('main', 'splice-worker.js'), {
        program,
        fileName,
        agentPath: resourcePath('firmware', 'agent.hex'),
      }),
    recognise: (program) => recogniseInWorker(builtPath('main', 'recognise-worker.js'), program),
    checkRequirements: () => checkRequirements(resourcePath('70-funkit-battleships.rules')),
    firmwarePath: resourcePath('firmware', 'battleships.hex'),
    version,
    log,
    logFile,
  });
}
