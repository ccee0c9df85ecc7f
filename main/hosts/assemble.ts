import { Worker } from 'node:worker_threads';
import { version } from '../../package.json';
import { createApp, type App, type AppOptions } from '../app/app';
import { createWorkerBench } from '../emulator/worker-bench';
import { systemPorts } from '../funkit/serial-ports';
import { createWorkerOpponent } from '../opponent/worker-opponent';
import { log, logFile } from './log';
import { builtPath, resourcePath } from './paths';

const workerFrom = (file: string) => (): Worker => new Worker(builtPath('main', file));

/** The app on this machine's threads and ports, as both hosts run it. */
export function assembleApp(host: Pick<AppOptions, 'storage' | 'send' | 'showLog'>): App {
  log.info(`Started version ${version} on ${process.platform}, Node ${process.versions.node}`);
  process.on('unhandledRejection', (error) => log.error('Unhandled', error));
  return createApp({
    ...host,
    opponent: createWorkerOpponent(workerFrom('opponent-worker.js')),
    createBench: (listener) => createWorkerBench(workerFrom('emulator-worker.js'), listener),
    ports: systemPorts,
    firmwarePath: resourcePath('firmware', 'battleships.hex'),
    version,
    log,
    logFile,
  });
}
