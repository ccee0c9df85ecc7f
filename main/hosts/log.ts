import { join } from 'node:path';
import log from 'electron-log/node';
import { dataFolder } from './paths';

export const logFile = join(dataFolder(), 'logs', 'battleships.log');

log.transports.file.resolvePathFn = () => logFile;
log.transports.console.level = 'error';

export { log };
