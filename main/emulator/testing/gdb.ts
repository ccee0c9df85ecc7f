import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { createServer, type AddressInfo, type Server } from 'node:net';
import { onTestFinished } from 'vitest';
import { programSource } from './programs';

export const COUNTING_GAME = programSource('counting-game.c');

/** The number of the game's line that ends in this comment. */
export const lineOf = (comment: string): number =>
  COUNTING_GAME.split('\n').findIndex((line) => line.endsWith(`/* ${comment} */`)) + 1;

export async function listenOn(port: number): Promise<Server> {
  const server = createServer();
  await once(server.listen(port, '127.0.0.1'), 'listening');
  return server;
}

/** A port that is free, as is the one after it. */
export async function freePorts(): Promise<number> {
  for (;;) {
    const first = await listenOn(0);
    const { port } = first.address() as AddressInfo;
    const second = await listenOn(port + 1).catch(() => null);
    await Promise.all([first, second].map((server) => server && once(server.close(), 'close')));
    if (second) return port;
  }
}

export interface Gdb {
  /** Runs commands, and returns what they printed. */
  (...commands: string[]): Promise<string>;
  pressCtrlC(): void;
}

const END_MARK = '<end of reply>';

/** The real avr-gdb, as if typed at, until the test ends. */
export async function startGdb(file: string, port: number): Promise<Gdb> {
  const args = ['-nx', '-q', '-ex', 'set prompt', '-ex', 'set confirm off', file];
  // The shell keeps errors in order with the rest.
  const child = spawn('sh', ['-c', 'exec avr-gdb "$@" 2>&1', 'sh', ...args]);
  onTestFinished(() => void child.kill('SIGKILL'));
  let printed = '';
  child.stdout.setEncoding('utf8').on('data', (text) => (printed += text));

  const run = async (...commands: string[]): Promise<string> => {
    child.stdin.write(`${commands.join('\n')}\necho ${END_MARK}\n`);
    while (!printed.includes(END_MARK)) await once(child.stdout, 'data');
    const [reply = '', rest = ''] = printed.split(END_MARK);
    printed = rest;
    return reply;
  };
  await run(`target remote 127.0.0.1:${port}`);
  return Object.assign(run, { pressCtrlC: () => void child.kill('SIGINT') });
}
