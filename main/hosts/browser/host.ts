import { dirname } from 'node:path';
import open from 'open';
import { openStorage } from '../../storage/storage';
import { assembleApp } from '../assemble';
import { log, logFile } from '../log';
import { builtPath, dataFolder } from '../paths';
import { onStopSignal, reportUnsavedWork, rescueUnsavedWork } from '../unsaved-work';
import { recallAddress, rememberAddress } from './address';
import { serveBrowser, type BrowserServer } from './server';

const nextSignal = (): Promise<NodeJS.Signals> => new Promise(onStopSignal);

/** Runs until interrupted. With `BROWSER=none` it only prints its address. */
export async function runBrowserHost(programs: string[]): Promise<void> {
  const launch = (target: string): void => {
    if (process.env.BROWSER !== 'none') open(target).catch(log.error);
  };
  const server: BrowserServer = await serveBrowser(
    builtPath('renderer'),
    (name, input) => ready.then((app) => app.call(name, input)),
    await recallAddress(dataFolder()),
  );
  const opened = openStorage(dataFolder());
  const ready = opened.then((storage) =>
    assembleApp({ storage, send: server.send, showLog: () => launch(dirname(logFile)) }),
  );
  const [storage, app] = await Promise.all([opened, ready]);
  const running = programs.length > 0 ? await app.run(programs) : undefined;
  if (running && !running.ok) console.error(running.error.message);
  // A failure here only breaks Reconnect, and the app itself reports a folder that it cannot write to.
  await rememberAddress(dataFolder(), server.address).catch(() => {});

  const interrupted = nextSignal();
  console.log(`Funkit Battleships is at ${server.url} (Ctrl+C stops it)`);
  launch(server.url);
  const signal = await interrupted;
  const risk = await rescueUnsavedWork(storage);
  if (risk && signal === 'SIGINT') {
    console.error(`${risk} Press Ctrl+C again to stop all the same.`);
    await nextSignal();
  }
  await server.close();
  await app.close();
  const report = await reportUnsavedWork(storage);
  if (!report) return;
  console.error(report);
  process.exitCode = 1;
}
