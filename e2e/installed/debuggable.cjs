// Loaded into the `battleships` command, so that the Electron it starts opens a debugging port.
const childProcess = module.require('node:child_process');

const { spawn } = childProcess;
delete process.env.NODE_OPTIONS;
/** @type {(command: string, args: string[], options: object) => unknown} */
childProcess.spawn = (command, args, options) =>
  spawn(command, ['--remote-debugging-port=0', ...args], options);
