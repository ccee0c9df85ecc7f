import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { afterAll, beforeAll, describe, expect, it } from 'vitest';
import { COUNTING_GAME, freePorts, lineOf, startGdb } from '../../../emulator/testing/gdb';
import { build } from '../../../emulator/testing/programs';
import { scratchFolder } from '../../../testing/scratch-folder';
import { runSubcommand } from '../testing/run-subcommand';
import { addEmulateCommand } from './emulate';

const GAME = join(scratchFolder(afterAll), 'game.out');
// As the course's Makefile builds.
beforeAll(() => writeFileSync(GAME, build(COUNTING_GAME, ['-g']).elf));

const emulate = (script: string, ...args: string[]) =>
  runSubcommand(addEmulateCommand, ['emulate', GAME, GAME, '--json', ...args], script);

async function debug(script: string, portOffset = 0) {
  const port = await freePorts();
  const run = emulate(script, '--gdb', `${port}`);
  return { run, port, gdb: await startGdb(GAME, port + portOffset) };
}

describe('emulate --gdb', () => {
  it('waits for gdb, and then prints just what the script prints without it', async () => {
    const script = 'wait 100\npress B north\nshow\nwait 50\nshow\n';
    const plain = await emulate(script);
    const { run, port, gdb } = await debug(script, 1);
    expect(await gdb('print $pc')).toMatch(/0x0 <__vectors>/);
    expect(await gdb('break add', 'ignore 1 50', 'continue', 'print/d received')).toMatch(/= 50\n/);
    await gdb('detach');
    const { out, err } = await run;
    expect(out).toBe(plain.out);
    expect(err).toContain(`Kit B waits for gdb: target remote 127.0.0.1:${port + 1}`);
  });

  it("replays the script's keys after going back, and runs on when the script ends", async () => {
    const { run, gdb } = await debug('wait 50\nhold A button\n');
    const crash = new RegExp(`SIGSEGV[^]*game.c:${lineOf('crash')}`);
    expect(await gdb('continue')).toMatch(crash);
    expect(await gdb('reverse-continue', 'continue')).toMatch(crash);
    await gdb('stepi', 'kill');
    expect((await run).refusal).toMatch(/kit A crashed/);
  });

  it('stops gdb where an expectation fails', async () => {
    const { run, gdb } = await debug(`expect A ${Array(7).fill('#####').join('/')}\n`);
    expect(await gdb('continue')).toMatch(/Line 1: kit A does not show[^]*SIGINT/);
    await gdb('detach');
    expect((await run).refusal).toMatch(/^Line 1/);
  });
});
