import { once } from 'node:events';
import { writeFileSync } from 'node:fs';
import { connect } from 'node:net';
import { join } from 'node:path';
import { afterAll, beforeAll, describe, expect, it, onTestFinished, vi } from 'vitest';
import { BENCH_SLOTS } from '../../../common/kits';
import { scratchFolder } from '../../testing/scratch-folder';
import { valueOf } from '../../testing/value-of';
import { Bench } from '../bench';
import type { Program } from '../program/program';
import { readProgram } from '../program/read-program';
import { COUNTING_GAME, freePorts, lineOf, listenOn, startGdb } from '../testing/gdb';
import { build } from '../testing/programs';
import { GdbServer } from './server';

const FILE = join(scratchFolder(afterAll), 'game.out');
let game: Program;
beforeAll(() => {
  const { elf } = build(COUNTING_GAME, ['-gdwarf-2']);
  writeFileSync(FILE, elf);
  game = valueOf(readProgram(elf));
});

function twoKits(): Bench {
  const bench = new Bench({ history: true });
  for (const slot of BENCH_SLOTS) bench.load(slot, game);
  return bench;
}

/** Two kits, whose time passes while a gdb is attached and lets it. */
async function serve() {
  const [bench, port] = [twoKits(), await freePorts()];
  let turn: NodeJS.Immediate | undefined;
  const keepTime = (): void => {
    clearImmediate(turn);
    if (server.isHolding || server.attachedSlots.length === 0) return;
    turn = setImmediate(() => (bench.run(5), keepTime()));
  };
  const server: GdbServer = valueOf(await GdbServer.listen(bench, { port, changed: keepTime }));
  onTestFinished(() => server.close());
  return { bench, server, port };
}

const atLine = (comment: string) => new RegExp(`(game\\.c:|^)${lineOf(comment)}\\b`, 'm');
const until = (condition: () => boolean) => vi.waitUntil(condition, { timeout: 120_000 });

const runOf = (bench: Bench) => ({
  kits: [...bench.kits.values()].map(({ chip: { core }, console }) => ({
    cycles: core.cycles,
    memory: Buffer.from(core.data).toString('hex'),
    text: console.take(),
  })),
  bytes: bench.takeInfrared(),
});

function undisturbedRunUntil(ms: number) {
  const bench = twoKits();
  bench.run(ms);
  return runOf(bench);
}

describe('avr-gdb', () => {
  it('stops on a condition, steps over interrupts, and reads and writes variables', async () => {
    const gdb = await startGdb(FILE, (await serve()).port);
    expect(await gdb('break play if turn == 5', 'continue')).toMatch(
      /Breakpoint 1, play \(turn=.*5/,
    );
    expect(await gdb('backtrace')).toMatch(new RegExp(`in main .*game.c:${lineOf('play')}`));
    // B started later, so its fifth byte is still on its way.
    expect(await gdb('print/d received', 'print total')).toMatch(/= 4\n.*= 6\n/);
    expect(await gdb('print/d saved')).toMatch(/= 42\n/);

    expect(await gdb('delete', 'tbreak add', 'continue')).toMatch(atLine('add'));
    expect(await gdb('next')).toMatch(atLine('count'));
    expect(await gdb('set var total = 1000', 'finish')).toMatch(/play \(/);
    expect(await gdb('tbreak add', 'continue', 'next', 'print total')).toMatch(/= 1005\n/);

    // The delay is one line of 20,000 instructions, during which the timer interrupts many times.
    await gdb(`tbreak ${lineOf('print')}`, 'continue');
    const steps = await gdb(...Array<string>(6).fill('next'));
    expect(steps).toMatch(atLine('receive'));
    expect(steps).not.toMatch(atLine('tick'));
    expect(await gdb('tbreak __vector_15', 'continue')).toMatch(
      /Temporary breakpoint.*__vector_15/,
    );
  });

  it('watches writes and reads, of RAM and of a register', async () => {
    const gdb = await startGdb(FILE, (await serve()).port);
    await gdb('tbreak main', 'continue');
    expect(await gdb('watch score', 'continue')).toMatch(/Old value = 0.*\nNew value = 7/);
    expect(await gdb('continue')).toMatch(/Old value = 7.*\nNew value = 17/);
    expect(await gdb('delete', 'rwatch limit', 'continue')).toMatch(/Value = 200[^]*main/);
    expect(await gdb('delete', 'awatch received', 'continue')).toMatch(/Value = [^]*add/);
    const printed = await gdb('delete', 'watch *(char *) 0x80004b', 'continue');
    expect(printed).toMatch(/Old value = 115 's'\nNew value = 116 't'/);
  });

  it('runs backwards, to a breakpoint, to a write, by lines, and to the start', async () => {
    const { bench, port } = await serve();
    const gdb = await startGdb(FILE, port);
    await gdb('break play if turn == 120', 'continue', 'delete');
    expect(await gdb('break add', 'reverse-continue', 'print/d byte')).toMatch(/= 118\n/);
    expect(await gdb('reverse-continue', 'print/d byte', 'delete')).toMatch(/= 117\n/);

    const write = await gdb('watch score', 'reverse-continue');
    expect(write).toMatch(/Old value = 117.*\nNew value = 107/);
    expect(write).toMatch(atLine('score'));
    expect(await gdb('continue', 'delete')).toMatch(/Old value = 107.*\nNew value = 117/);

    await gdb(`tbreak ${lineOf('count')}`, 'continue');
    const before = Number(/= (\d+)/.exec(await gdb('print total - byte'))![1]);
    expect(await gdb('reverse-step')).toMatch(atLine('receive'));
    expect(await gdb('print total')).toContain(`= ${before}\n`);
    expect(await gdb('reverse-finish')).toMatch(atLine('play'));

    expect(await gdb('reverse-continue')).toMatch(/No more reverse-execution history/);
    expect(bench.nowMs).toBe(0);
  });

  it('keeps a change to a variable through going back and forth', async () => {
    const gdb = await startGdb(FILE, (await serve()).port);
    await gdb('tbreak play if turn == 3', 'continue', 'set var score = 99');
    await gdb(
      'tbreak play if turn == 5',
      'continue',
      'tbreak play if turn == 1',
      'reverse-continue',
    );
    expect(await gdb('print/d score')).toMatch(/= 0\n/);
    expect(await gdb('tbreak play if turn == 4', 'continue', 'print/d score')).toMatch(/= 99\n/);
  });

  it('leaves both kits running exactly as they would have, whichever stops', async () => {
    const { bench, port } = await serve();
    const [a, b] = [await startGdb(FILE, port), await startGdb(FILE, port + 1)];
    const endless = a('break __vector_15 if total == 9999', 'break add if byte == 99', 'continue');
    await until(() => !bench.debugger.holdingSlots.includes('A'));
    expect(bench.nowMs).toBe(0);

    // Reading the USART's data register must not take its byte.
    await b('break add if byte == 1', 'continue', 'delete', 'tbreak add', 'continue', 'stepi 5');
    await b(`tbreak ${lineOf('receive')}`, 'continue', 'x/16xb 0x8000c0', 'x/2xb 0x800084');
    expect(await b('tbreak add', 'continue', 'print/d byte')).toMatch(/= 3\n/);
    expect(runOf(bench)).toEqual(undisturbedRunUntil(bench.nowMs));

    a.pressCtrlC();
    expect(await endless).toMatch(/Waiting until kit B is continued[^]*SIGINT/);
    expect(await a('reverse-stepi')).toMatch(/To go back, first continue kit B/);
  });

  it('stops at Ctrl+C, and at the line of a crash', async () => {
    const { bench, port } = await serve();
    const gdb = await startGdb(FILE, port);
    // gdb stops and resumes the kit all the while, to judge this condition.
    const running = gdb('break __vector_15 if total == 9999', 'continue', 'delete');
    await until(() => bench.nowMs > 2);
    gdb.pressCtrlC();
    expect(await running).toMatch(/received signal SIGINT/);

    bench.setControl('A', 'button', true);
    const crash = await gdb('continue');
    expect(crash).toMatch(/called a null function pointer[^]*called from main[^]*SIGSEGV/);
    expect(crash).toMatch(atLine('crash'));
    expect(await gdb('tbreak main', 'continue')).toMatch(/Temporary breakpoint.*main/);
  });

  it('is told when its kit is given another program', async () => {
    const { bench, server, port } = await serve();
    const running = (await startGdb(FILE, port))('continue');
    await until(() => bench.nowMs > 0);
    bench.load('A', game);
    expect(await running).toMatch(/given another program[^]*exited/);
    expect(server.attachedSlots).toEqual([]);
  });
});

describe('the server', () => {
  it('hangs up on whatever is not gdb, without stopping the kits', async () => {
    const { server, port } = await serve();
    const socket = connect(port, '127.0.0.1').resume();
    socket.write('POST / HTTP/1.1\r\n\r\n$g#67');
    await once(socket, 'close');
    expect([socket.bytesRead, server.attachedSlots]).toEqual([0, []]);
  });

  it('names a port that is taken, and leaves the other free', async () => {
    const port = await freePorts();
    const taken = await listenOn(port + 1);
    onTestFinished(() => void taken.close());
    expect(await GdbServer.listen(twoKits(), { port, changed: () => {} })).toMatchObject({
      error: { message: expect.stringContaining(`port ${port + 1}: another program is using it`) },
    });
    (await listenOn(port)).close();
  });
});
