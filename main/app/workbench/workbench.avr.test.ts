import { once } from 'node:events';
import { appendFileSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { Worker } from 'node:worker_threads';
import { afterAll, beforeAll, describe, expect, test } from 'vitest';
import { CLEAN_LINK, virtualKitId, type BenchSlot } from '../../../common/kits';
import { freePorts, listenOn, startGdb } from '../../emulator/testing/gdb';
import { build, type Build } from '../../emulator/testing/programs';
import { bundle, type Bundle } from '../../testing/bundle';
import { SHIPPED_IMAGE } from '../../testing/firmware-image';
import { scratchFolder } from '../../testing/scratch-folder';
import { valueOf } from '../../testing/value-of';
import { COMPUTER, person, testApp, until } from '../testing/test-app';
import { buildCounter } from './testing/counter';

let worker: Bundle;
let first: Build;
let second: Build;

beforeAll(async () => {
  worker = await bundle('main/emulator/worker.ts');
  [first, second] = [buildCounter('first'), buildCounter('second')];
});
afterAll(() => worker.remove());

const KIT_A = { kind: 'kit', name: 'A', kitId: virtualKitId('A'), virtual: true } as const;

const dropped = (bytes: Buffer) => ({
  name: 'game.out',
  base64: bytes.toString('base64'),
  modifiedAt: 1000,
  path: null,
});

async function openBench(folder?: string) {
  const app = await testApp(
    {
      spawnEmulator: () => new Worker(worker.path),
      firmwarePath: SHIPPED_IMAGE,
    },
    folder,
  );
  const kit = (slot: BenchSlot = 'A') =>
    app.latest('kits')?.kits.find(({ virtual }) => virtual?.slot === slot);
  const hold = (down: boolean) =>
    app.must('kits:control', { kitId: KIT_A.kitId, control: 'button', down });
  return {
    ...app,
    kit,
    hold,
    tap: () => hold(true).then(() => hold(false)),
    prints: (...lines: string[]) =>
      until(async () => {
        const { console } = await app.must('bench:output');
        expect(console.map(({ from, text }) => `${from} ${text}`).sort()).toEqual(lines);
      }),
    sends: (letters: string) =>
      until(async () => {
        const { infrared } = await app.must('bench:output');
        expect(String.fromCharCode(...infrared.map(({ byte }) => byte))).toBe(letters);
      }),
  };
}

function builtFile(bytes: Buffer): string {
  const path = join(scratchFolder(), 'game.out');
  writeFileSync(path, bytes);
  return path;
}

describe('a watched program', () => {
  test.each(['elf', 'hex'] as const)('is replaced only by a whole build: %s', async (format) => {
    const bench = await openBench();
    const path = builtFile(first[format]);
    valueOf(await bench.app.run([path, path]));
    await bench.prints('A first', 'B first');
    await bench.tap();
    await bench.sends('A');

    const half = second[format].length >> 1;
    writeFileSync(path, second[format].subarray(0, half));
    await until(() => expect(bench.kit()?.virtual?.program?.problem).toContain('game.out'));
    await bench.sends('A');

    appendFileSync(path, second[format].subarray(half));
    await bench.prints('A second', 'B second');
    await bench.sends('');
    expect(bench.kit('B')?.virtual?.program).toMatchObject({ path, problem: null });
  });

  test('comes back after a restart, as its latest build or else as its last', async () => {
    const path = builtFile(first.elf);
    const before = await openBench();
    valueOf(await before.app.run([path, 'builtin']));
    await before.app.close();

    writeFileSync(path, second.elf);
    const rebuilt = await openBench(before.folder);
    await rebuilt.prints('A second');
    await until(() => expect(rebuilt.kit('B')?.game?.activity).toBe('Placing ships'));
    await rebuilt.app.close();

    rmSync(path);
    const cleaned = await openBench(before.folder);
    await cleaned.prints('A second');
    await until(() => expect(cleaned.kit()?.virtual?.program?.problem).toContain('no such file'));
  });

  test('is not saved over the kits of another app that is still running', async () => {
    const before = await openBench();
    valueOf(await before.app.run([builtFile(first.elf)]));
    await before.app.close();
    const path = join(before.folder, 'workbench.json');
    const held = JSON.stringify({
      ...JSON.parse(readFileSync(path, 'utf8')),
      heldBy: process.ppid,
    });
    writeFileSync(path, held);

    const other = await openBench(before.folder);
    valueOf(await other.app.run([builtFile(second.elf)]));
    await other.prints('A second');
    await other.app.close();
    expect(readFileSync(path, 'utf8')).toBe(held);
  });

  test('for another chip is refused by name, and the kits stay as they were', async () => {
    const bench = await openBench();
    await bench.must('bench:load', { slots: ['A', 'B'], file: dropped(first.elf) });
    const path = builtFile(build('int main(void) { for (;;); }', [], 'atmega328p').elf);
    expect(await bench.app.run([path])).toMatchObject({
      error: { message: expect.stringMatching(/^game\.out: .*atmega328p/) },
    });
    await bench.prints('A first', 'B first');
  });
});

describe('the bench', () => {
  test('ignores keys that are pressed while it is paused', async () => {
    const bench = await openBench();
    await bench.must('bench:load', { slots: ['A'], file: dropped(first.elf) });
    await bench.prints('A first');
    await bench.must('bench:pause', true);
    await bench.tap();
    await bench.tap();
    await bench.must('bench:pause', false);
    // A tap that had waited would end its note before this one, which is held.
    await bench.hold(true);
    await until(() => expect(bench.latest('tones')?.A).toBeGreaterThan(0));
    await bench.hold(false);
    await until(() => expect(bench.latest('frame').frame.duty[5]).toBeGreaterThan(0.5));
    await bench.must('bench:pause', true);
    await until(() =>
      expect(bench.kit()?.virtual?.status?.inspection?.globals).toContainEqual(
        expect.objectContaining({ name: 'presses', value: '1' }),
      ),
    );
  });

  test('forgets its faults and its pause with its last kit', async () => {
    const bench = await openBench();
    await bench.must('bench:load', { slots: ['A'], file: null });
    await bench.must('bench:set-faults', { ...CLEAN_LINK, blocked: true, loss: 0.5 });
    await bench.must('bench:pause', true);
    await bench.must('kits:remove', KIT_A.kitId);
    expect(bench.latest('kits')).toMatchObject({ faults: CLEAN_LINK, paused: false });
  });

  test('resumes for a game on one of its kits', async () => {
    const bench = await openBench();
    await bench.must('bench:load', { slots: ['A'], file: null });
    await bench.must('bench:pause', true);
    await bench.start({ players: [KIT_A, COMPUTER] });
    await until(() => expect(bench.kit()?.game?.activity).toContain('Aiming'));
  });

  test('keeps the keys of a run that a build ends, and plays them after the next', async () => {
    const bench = await openBench();
    await bench.must('bench:load', { slots: ['A'], file: dropped(first.elf) });
    await bench.prints('A first');
    await bench.tap();
    await bench.sends('A');
    await bench.must('bench:load', { slots: ['A'], file: dropped(second.elf) });
    await until(() => expect(bench.latest('script').hasEarlierKeys).toBe(true));
    await bench.sends('');

    await bench.must('bench:use-keys', 'last-run');
    await bench.must('bench:set-playback', { speed: 'flat-out', playsAfterBuild: true });
    await bench.must('bench:load', { slots: ['A'], file: dropped(first.elf) });
    await until(() => expect(bench.latest('timeline').script).toEqual({ state: 'finished' }));
    expect(bench.latest('kits').paused).toBe(true);
    await bench.sends('A');
  });

  test('refuses a script by its line, and keeps the one that it had', async () => {
    const bench = await openBench();
    await bench.must('bench:load', { slots: ['B'], file: dropped(first.elf) });
    const open = (text: string) =>
      bench.call('bench:open-script', { name: 'a.txt', base64: btoa(text) });
    valueOf(await open('\xef\xbb\xbfwait 100\r\npress A button\r\n'));
    expect(await open('wait 1\npress B push')).toMatchObject({
      error: { message: expect.stringMatching(/^a.txt: Line 2: there is no kit "B"/) },
    });
    await bench.must('bench:play-script', true);
    await bench.sends('A');
  });

  test('cannot go back during a game on one of its kits, or into that game afterwards', async () => {
    const bench = await openBench();
    await bench.must('bench:load', { slots: ['A'], file: null });
    await bench.start({ players: [KIT_A, COMPUTER] });
    await until(() => expect(bench.latest('timeline').nowMs).toBeGreaterThan(500));
    expect(await bench.call('bench:seek', 0)).toMatchObject({ error: { code: 'in-match' } });
    await bench.must('match:leave');
    await until(async () => valueOf(await bench.call('bench:seek', 0)));
    await until(() => expect(bench.latest('timeline').earliestMs).toBeGreaterThan(500));
    expect(await bench.call('bench:use-keys', 'this-run')).toMatchObject({ ok: false });
  });

  test('serves gdb only when asked, follows it back, and turns it away for a game', async () => {
    const bench = await openBench();
    const [path, port] = [builtFile(first.elf), await freePorts()];
    valueOf(await bench.app.run([path, path]));
    await bench.prints('A first', 'B first');
    const taken = await listenOn(port + 1);
    expect(await bench.call('bench:serve-gdb', port)).toMatchObject({
      error: { code: 'port-unavailable' },
    });
    await once(taken.close(), 'close');
    await bench.must('bench:serve-gdb', port);

    const gdb = await startGdb(path, port);
    await until(() =>
      expect(bench.latest('kits').gdb).toEqual({ port, attached: ['A'], isHolding: true }),
    );
    expect(await bench.call('bench:seek', 0)).toMatchObject({ error: { code: 'gdb' } });
    await bench.tap();
    expect(await gdb('watch presses', 'continue')).toContain('New value = 1');
    await bench.sends('A');

    expect(await gdb('delete', 'break main', 'reverse-continue')).toContain('Breakpoint');
    await until(() => expect(bench.latest('timeline').nowMs).toBeLessThan(1));
    expect(await gdb('watch presses', 'continue')).toContain('New value = 1');
    await bench.prints('A first', 'B first');
    await bench.sends('A');

    await bench.start({ players: [person('Ada'), KIT_A] });
    await until(() => expect(bench.latest('kits').gdb).toBeNull());
    expect(await bench.call('bench:serve-gdb', port)).toMatchObject({ ok: false });
  });

  test('gives nothing of a secret kit away, then or later', async () => {
    const bench = await openBench();
    await bench.must('bench:load', { slots: ['A', 'B'], file: dropped(first.elf) });
    await bench.hold(true);
    await until(() => expect(bench.latest('tones')?.A).toBeGreaterThan(0));

    await bench.start({ players: [person('Ada'), KIT_A] });
    expect(bench.kit()?.standing).toBe('secret');
    const since = bench.events.length;
    await bench.must('bench:load', { slots: ['A', 'B'], file: dropped(second.elf) });
    // Kit B starts with A and prints as it does, before it lights its first LED.
    await until(() => expect(bench.latest('frame')).toMatchObject({ kitId: virtualKitId('B') }));
    await bench.must('bench:pause', true);
    await until(() => expect(bench.kit('B')?.virtual?.status?.inspection).toBeTruthy());

    expect(bench.kit()?.virtual).toMatchObject({ status: null, notices: [] });
    expect(JSON.stringify(bench.events.slice(since))).not.toContain('second');
    expect(await bench.call('bench:seek', 0)).toMatchObject({ error: { code: 'secret' } });
    await bench.must('match:leave');
    expect(await bench.must('bench:output')).toMatchObject({
      infrared: [],
      console: [],
      script: { current: null, hasEarlierKeys: false },
    });
  });
});
