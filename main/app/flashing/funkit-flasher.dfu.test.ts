import { once } from 'node:events';
import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { ok, refuse } from '../../../common/result';
import { makeHex } from '../../emulator/hex';
import { modelUsbOnPath } from '../../funkit/testing/model-usb-on-path';
import { ScriptedPorts } from '../../funkit/testing/scripted-kit';
import { SHIPPED_IMAGE } from '../../testing/firmware-image';
import { scratchFolder } from '../../testing/scratch-folder';
import { valueOf } from '../../testing/value-of';
import type { AppOptions } from '../app';
import { COMPUTER, testApp, until } from '../testing/test-app';

const FIRST = ':02000000FFCF30\n:00000001FF\n';
const SECOND = makeHex(Uint8Array.of(0x00, 0xc0, 0xff, 0xcf), Uint8Array.of(7));
const KIT = 'FKB-1';

const fileOf = (text: string, path: string | null = null) => ({
  name: 'game.hex',
  base64: btoa(text),
  modifiedAt: 0,
  path,
});

const unchanged: AppOptions['splice'] = async ({ image }) =>
  ok({
    image,
    program: { name: 'game', keys: 'unused', infrared: 'unused' },
    flashLeft: 1,
    ramLeft: 1,
  });

async function withKit(splice: AppOptions['splice']) {
  const ports = new ScriptedPorts();
  ports.plug('COM3', KIT);
  const app = await testApp({ ports, splice });
  await until(() => expect(app.latest('kits').kits[0]?.game?.activity).toBeTruthy());
  return { ...app, ports, kit: ports.kitAt('COM3') };
}

test('another build of our firmware is taken as it is', async () => {
  const { must } = await testApp();
  const padded = `:016FFF00FE93\n${readFileSync(SHIPPED_IMAGE, 'ascii')}`;
  expect(await must('flash:check', fileOf(padded))).toEqual({ kind: 'battleships' });
});

test('a file is flashed as it is on disk now, with its EEPROM data', async () => {
  const board = modelUsbOnPath().addBoard().enterBootloader();
  const { must } = await testApp({ splice: unchanged });
  const path = join(scratchFolder(), 'game.hex');
  await must('flash:check', fileOf(FIRST, path));
  writeFileSync(path, SECOND);
  await must('flash:start', { kitId: null, file: fileOf(FIRST, path), plain: false });
  expect([...board.image]).toEqual([0x00, 0xc0, 0xff, 0xcf]);
  expect(board.eeprom[0]).toBe(7);
});

test('a file that is no program is refused when it is chosen, and when it is flashed plain', async () => {
  const board = modelUsbOnPath().addBoard().enterBootloader();
  const { call } = await testApp();
  const file = fileOf(makeHex(Uint8Array.of(7)));
  const refusal = { error: { code: 'not-a-program' } };
  expect(await call('flash:check', file)).toMatchObject(refusal);
  expect(await call('flash:start', { kitId: null, file, plain: true })).toMatchObject(refusal);
  expect(board.isUntouched).toBe(true);
});

test('a board is not touched for a program that cannot be spliced', async () => {
  modelUsbOnPath();
  const { call, kit } = await withKit(async () => refuse({ code: 'ram-short', message: 'Short.' }));
  expect(await call('flash:start', { kitId: KIT, file: fileOf(FIRST), plain: false })).toEqual(
    refuse({ code: 'cannot-splice', message: 'Short.' }),
  );
  expect(kit.commands).toEqual([]);
});

test('a program with no bound on its RAM is flashed only once its owner allows that', async () => {
  const board = modelUsbOnPath().addBoard().enterBootloader();
  const { call, must } = await testApp({
    splice: async (...job) =>
      ok({ ...valueOf(await unchanged(...job)), ramLeft: { cause: 'heap', trail: [0] } }),
  });
  const order = { kitId: null, file: fileOf(FIRST), plain: false };
  expect(await must('flash:check', order.file)).toMatchObject({
    problem: { code: 'ram-unbounded' },
  });
  expect(await call('flash:start', order)).toMatchObject({
    error: { code: 'ram-unbounded', message: expect.stringContaining('malloc') },
  });
  expect(board.isUntouched).toBe(true);
  await must('flash:start', { ...order, allowUnboundedRam: true });
  expect([...board.image]).toEqual([0xff, 0xcf]);
});

test('no other board is erased when the chosen one stays out of its bootloader', async () => {
  const other = modelUsbOnPath().addBoard();
  const { call, kit } = await withKit(unchanged);
  const flashed = call('flash:start', { kitId: KIT, file: fileOf(FIRST), plain: false });
  await until(() => expect(kit.commands).toEqual(['bootloader']));
  other.enterBootloader();
  kit.say('error state');
  expect(await flashed).toMatchObject({ error: { code: 'stayed' } });
  expect(other.isUntouched).toBe(true);
});

test('a waiting board is not taken for a chosen one that has been unplugged', async () => {
  const other = modelUsbOnPath().addBoard().enterBootloader();
  const { call, ports } = await withKit(unchanged);
  ports.unplug('COM3');
  await once(ports.kitAt('COM3'), 'error');
  expect(
    await call('flash:start', { kitId: KIT, file: fileOf(FIRST), plain: false }),
  ).toMatchObject({
    error: { code: 'not-connected' },
  });
  expect(other.isUntouched).toBe(true);
});

test('a board in a game is not flashed, and that failure stays until it is dismissed', async () => {
  const { call, must, latest, start, kit } = await withKit(unchanged);
  await start({ players: [{ kind: 'kit', name: 'Kit', kitId: KIT, virtual: false }, COMPUTER] });
  await call('flash:start', { kitId: KIT, file: fileOf(FIRST), plain: false });
  expect(kit.commands).not.toContain('bootloader');
  expect((await must('app:open')).kits.flash).toMatchObject({ problem: { code: 'seated' } });
  await must('flash:dismiss');
  expect(latest('kits').flash).toBeNull();
});

test('the diagnostics give the ports and the last flash, and nothing of a fleet', async () => {
  modelUsbOnPath().addBoard().enterBootloader('unplugs');
  const { call, must, latest, kit } = await withKit(unchanged);
  await call('flash:start', { kitId: null, file: fileOf(FIRST), plain: true });
  kit.say('fleet A1H A1H A3H', 'game 1 ready ir - 0');
  await until(() => expect(latest('kits').kits[0]).toMatchObject({ problem: { code: 'faulty' } }));
  const text = await must('app:diagnostics');
  expect(text).toContain(`Node ${process.versions.node}`);
  expect(text).toContain(`COM3 (${KIT}): down, faulty`);
  expect(text).toMatch(/dfu-programmer \S+ erase/);
  expect(text).not.toMatch(/\bA[13]/);
});
