// A spliced program under simavr, reached through a pty by the real serialport binding.
import { existsSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { afterAll, expect, onTestFinished, test, vi } from 'vitest';
import { allCells, cellName } from '../../../common/cells';
import type { KitKey, LedFrame } from '../../../common/kits';
import { ok } from '../../../common/result';
import { PRESETS } from '../../../common/rules';
import { randomBelow, seededRandom } from '../../engine/random';
import { scratchFolder } from '../../testing/scratch-folder';
import { valueOf } from '../../testing/value-of';
import type { KitLink } from '../kit-link';
import { systemPorts, type SerialPorts } from '../ports/serial-ports';
import { splicedSignaller } from '../testing/signaller';
import { startSimavrKit } from '../testing/simavr-kit';
import { stateOf, watchedFinder } from '../testing/watched-finder';
import { sendPortToBootloader } from '../to-bootloader';

const PATIENCE = { timeout: 60_000, interval: 10 };

const folder = scratchFolder(afterAll);
const path = join(folder, 'tty');
const image = join(folder, 'signaller.hex');
writeFileSync(image, splicedSignaller().hex);

const reaches = (link: KitLink, state: string) =>
  vi.waitFor(() => expect(stateOf(link)).toBe(state), PATIENCE);

/** Such as `A1 dim, C4 bright, blue`. */
function describeFrame(frame?: LedFrame): string {
  const lit = allCells(PRESETS.funkit).flatMap((cell, led) => {
    const duty = frame?.duty[led] ?? 0;
    return duty === 0 ? [] : `${cellName(cell)} ${duty > 0.05 ? 'bright' : 'dim'}`;
  });
  return [...lit, ...(frame?.blue ? ['blue'] : [])].join(', ');
}

async function powerUp() {
  const kit = await startSimavrKit(path, { image, jitterMs: 20 });
  onTestFinished(() => kit.kill());
  // No system lists a pty, so the listing is ours, with the serial number that the kit enumerated.
  const ports: SerialPorts = {
    list: async () => ok(existsSync(path) ? [{ path, serialNumber: kit.serialNumber }] : []),
    open: systemPorts.open,
  };
  return { kit, ports };
}

async function mirror(ports: SerialPorts) {
  const watched = watchedFinder(ports);
  const link = await vi.waitUntil(() => watched.finder.links()[0], PATIENCE);
  await reaches(link, 'connected');
  return {
    ...watched,
    link,
    shows: (picture: string) =>
      vi.waitFor(() => expect(describeFrame(watched.frames.at(-1))).toBe(picture), PATIENCE),
    press: async (key: KitKey) => valueOf(await link.send({ type: 'press', key })),
  };
}

test('the board is found by its serial number, and its lights, keys and infrared are carried', async () => {
  const { link, shows, press, infrared } = await mirror((await powerUp()).ports);
  expect(link.serialNumber).toMatch(/^FKM-[\dA-F]{20}$/);
  expect(link.mirrored).toEqual({
    program: { name: 'signaller', keys: 'carried', infrared: 'carried' },
    isOriginal: false,
    isOldAgent: false,
    approximate: false,
    silent: false,
  });
  await shows('C4 bright');
  for (const key of ['north', 'north', 'west', 'button'] as const) await press(key);
  await shows('B2 bright, blue');
  await press('push');
  await vi.waitFor(() => expect(infrared).toEqual([6]), PATIENCE);
  link.sendInfrared(34);
  await shows('B2 bright, E7 dim, blue');
  expect(await link.send({ type: 'new', opponent: 'app' })).toMatchObject({
    error: { code: 'no-game' },
  });
});

test('a port that is typed in is greeted both ways, and the agent answers', async () => {
  await powerUp();
  const { finder } = watchedFinder({ list: async () => ok([]), open: systemPorts.open });
  const link = finder.connect(path);
  valueOf(await link.reached());
  expect(link).toMatchObject({ speaker: 'agent', game: null, mirrored: { approximate: false } });
});

test('the program plays on through garbage, and a host that leaves with a key held', async () => {
  const { ports } = await powerUp();
  const first = await mirror(ports);
  await first.link.send({ type: 'down', key: 'east' });
  await first.shows('D4 bright');
  await first.finder.close();

  const random = seededRandom(1);
  const stream = valueOf(await ports.open(path));
  const garbage = Buffer.from(Array.from({ length: 1000 }, () => randomBelow(random, 256)));
  await new Promise((written) => stream.write(garbage, written));
  const second = await mirror({ ...ports, open: async () => ok(stream) });
  await second.press('east');
  await second.shows('E4 bright');
});

test('the mirror comes back after a power cut', async () => {
  const { kit, ports } = await powerUp();
  const { link, shows, press } = await mirror(ports);
  await press('south');
  await shows('C5 bright');
  await kit.kill();
  await reaches(link, 'unplugged');
  expect(link.mirrored).toBeNull();
  await powerUp();
  await shows('C4 bright');
});

test('a board that is known only by its port can be sent to its bootloader', async () => {
  const { kit, ports } = await powerUp();
  valueOf(await sendPortToBootloader(ports, { path }));
  expect(await kit.ended).toBe('bootloader');
});
