import { expect } from '@playwright/test';
import { version } from '../../package.json';

/** Runs an installed `battleships` command, and gives its output. */
export type Battleships = (args: string[], input?: string) => Promise<string>;

/** `fleet` is the path of a Classic fleet file. */
export async function expectSubcommands(battleships: Battleships, fleet: string): Promise<void> {
  const json = async (args: string[], input?: string) => JSON.parse(await battleships(args, input));

  expect((await battleships(['--version'])).trim()).toBe(version);
  expect((await json(['check', fleet, '--json'])).ships).toHaveLength(5);
  const funkit = ['--rules', 'funkit', '--seed', '1'];
  expect((await json(['advise', ...funkit], '[]\n')).shot).toMatch(/^[A-E][1-7]$/);
  expect(await battleships(['play', 'computer', 'computer', ...funkit])).toMatch(/wins/);
  const { A } = await json(['emulate', 'builtin', '--json'], 'wait 500\nshow\n');
  expect(Math.max(...A.duty.flat())).toBeGreaterThan(0);
}
