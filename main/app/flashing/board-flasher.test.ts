import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { beforeEach, expect, test, vi } from 'vitest';
import { done, ok, refuse } from '../../../common/result';
import { flashFirmware } from '../../funkit/flash/flash';
import { ScriptedPorts } from '../../funkit/testing/scripted-kit';
import { SHIPPED_IMAGE } from '../../testing/firmware-image';
import { scratchFolder } from '../../testing/scratch-folder';
import type { AppOptions } from '../app';
import { testApp, until } from '../testing/test-app';

// The real one would erase any kit left in its bootloader.
vi.mock('../../funkit/flash/flash', () => ({
  findFlasher: async () => done,
  flashFirmware: vi.fn(async () => done),
}));
beforeEach(() => void vi.mocked(flashFirmware).mockClear());

const FIRST = ':02000000FFCF30\n:00000001FF\n';
const SECOND = ':02000000FECF31\n:00000001FF\n';
const KIT = 'FKB-1';

const fileOf = (text: string, path: string | null = null) => ({
  name: 'game.hex',
  base64: btoa(text),
  modifiedAt: 0,
  path,
});

const unchanged: AppOptions['splice'] = async (image) =>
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
  return { ...app, kit: ports.kitAt('COM3') };
}

test('another build of our firmware is taken as it is', async () => {
  const { must } = await testApp();
  const padded = `:016FFF00FE93\n${readFileSync(SHIPPED_IMAGE, 'ascii')}`;
  expect(await must('flash:check', fileOf(padded))).toEqual({ kind: 'battleships' });
});

test('a file is flashed as it is on disk, not as it was when it was chosen', async () => {
  const { must } = await testApp({ splice: unchanged });
  const path = join(scratchFolder(), 'game.hex');
  await must('flash:check', fileOf(FIRST, path));
  writeFileSync(path, SECOND);
  await must('flash:start', { kitId: null, file: fileOf(FIRST, path), plain: false });
  expect(vi.mocked(flashFirmware).mock.lastCall?.[0]).toContain('FECF');
});

test('a board is not touched for a program that cannot be spliced', async () => {
  const { call, kit } = await withKit(async () => refuse({ code: 'ram-short', message: 'Short.' }));
  expect(await call('flash:start', { kitId: KIT, file: fileOf(FIRST), plain: false })).toEqual(
    refuse({ code: 'cannot-splice', message: 'Short.' }),
  );
  expect(kit.commands).toEqual([]);
  expect(flashFirmware).not.toHaveBeenCalled();
});

test('nothing is erased while the chosen board stays out of its bootloader', async () => {
  const { call, kit } = await withKit(unchanged);
  const flashed = call('flash:start', { kitId: KIT, file: fileOf(FIRST), plain: false });
  await until(() => expect(kit.commands).toEqual(['bootloader']));
  kit.say('error state');
  expect(await flashed).toMatchObject({ error: { code: 'stayed' } });
  expect(flashFirmware).not.toHaveBeenCalled();
});
