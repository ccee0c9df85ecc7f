import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { existsSync, mkdirSync, readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test, type Page } from '@playwright/test';
import { startSimavrKit } from '../../main/funkit/testing/simavr-kit';
import { name, productName } from '../../package.json';
import { electronFlags, ROOT } from '../support/hosts';
import { expectBright, kitBoard, placeFleet, press } from '../support/kit-steps';
import { expectGuestPage } from '../support/phone';
import {
  choose,
  click,
  fireAtComputer,
  headline,
  openSection,
  region,
  sampleFleet,
  startGame,
} from '../support/steps';
import { INSTALLERS, TARBALL } from './packaging';
import { makeScratchFolder, removeFolder, run, withWindow } from './programs';
import { expectSubcommands } from './subcommands';

const { platform, arch } = process;

let cwd: string;
let app: { executable: string; command: string; resources: string };

/** On Linux, the real tar.gz, unpacked. Elsewhere, the folder that the installer would be made of. */
async function unpackApp(): Promise<typeof app> {
  const suffix = arch === 'x64' ? '' : `-${arch}`;
  if (platform === 'darwin') {
    const contents = join(INSTALLERS, `mac${suffix}`, `${productName}.app`, 'Contents');
    return {
      executable: join(contents, 'MacOS', productName),
      command: join(contents, 'Resources', 'battleships'),
      resources: join(contents, 'Resources'),
    };
  }
  if (platform === 'win32') {
    const folder = join(INSTALLERS, `win${suffix}-unpacked`);
    return {
      executable: join(folder, `${productName}.exe`),
      command: join(folder, 'battleships.cmd'),
      resources: join(folder, 'resources'),
    };
  }
  const folder = join(cwd, productName);
  mkdirSync(folder);
  await run('tar', ['-xzf', TARBALL, '--strip-components=1'], { cwd: folder });
  return {
    executable: join(folder, name),
    command: join(folder, 'battleships'),
    resources: join(folder, 'resources'),
  };
}

const withApp = (use: (page: Page) => Promise<void>, env?: NodeJS.ProcessEnv): Promise<void> =>
  withWindow(app.executable, [...electronFlags, '--remote-debugging-port=0'], { cwd, env }, use);

// One worker, so that the app is unpacked once.
test.describe.configure({ mode: 'default' });

test.beforeAll(async () => {
  cwd = makeScratchFolder();
  app = await unpackApp();
});

test.afterAll(() => removeFolder(cwd));

test('the firmware, the udev rule, the notices and one serial binding lie outside the asar', () => {
  const shipped = (file: string) => readFileSync(join(app.resources, 'resources', file), 'utf8');
  for (const file of ['firmware/battleships.hex', '70-funkit-battleships.rules']) {
    expect(shipped(file)).toBe(readFileSync(join(ROOT, 'resources', file), 'utf8'));
  }
  const notices = shipped('licences/THIRD-PARTY-NOTICES.txt');
  for (const name of ['svelte', 'serialport', 'avr8js', 'zod', '@fontsource/barlow']) {
    expect(notices).toContain(`\n${name} `);
  }
  expect(notices).toMatch(/SIL Open Font License/);

  const bindings = 'app.asar.unpacked/node_modules/@serialport/bindings-cpp/prebuilds';
  expect(readdirSync(join(app.resources, bindings))).toEqual([
    expect.stringMatching(`^${platform}-.*${arch}`),
  ]);
});

test('its subcommands need no display', async () => {
  const where = { cwd, env: { DISPLAY: undefined } };
  const fleet = sampleFleet('classic', 1).path;
  await expectSubcommands((args, input) => run(app.command, args, { ...where, input }), fleet);
});

test('its executable takes a subcommand too, as an AppImage must', async () => {
  test.skip(platform !== 'linux', 'AppImages are for Linux.');
  const args = [...electronFlags, 'advise', '--rules', 'funkit'];
  const where = { cwd, env: { DISPLAY: undefined }, input: '[]\n' };
  expect(JSON.parse(await run(app.executable, args, where)).shot).toMatch(/^[A-E][1-7]$/);
});

test('with no subcommand, the command opens the window', async () => {
  test.skip(platform === 'win32', 'A signal does not reach the app through a batch file.');
  // The command passes no switch on to Electron, so it is known by its log and its profile.
  const data = join(cwd, 'opened-by-the-command');
  const child = spawn(app.command, {
    env: { ...process.env, BROWSER: 'none', BATTLESHIPS_DATA_DIR: data },
  });
  const exited = once(child, 'exit');
  try {
    await expect.poll(() => existsSync(join(data, 'logs', 'battleships.log'))).toBe(true);
    expect(existsSync(join(data, 'electron'))).toBe(true);
  } finally {
    child.kill();
    await exited;
  }
});

test('its fuses keep it from being made to load a script', async () => {
  const env = { NODE_OPTIONS: '--require ./absent.js' };
  await withApp(async (page) => expect(page.url()).toContain('/app.asar/'), env);
});

test('Help opens the manual, with its links and pictures', () =>
  withApp(async (page) => {
    await click(page, 'Help');
    await choose(page, 'Manual');
    const manual = page.getByRole('article');
    await expect(headline(page).last()).toHaveText('From the box to a mirror');
    await click(page, 'Contents');
    await manual.getByRole('link', { name: 'Flashing and mirroring' }).click();
    await expect(manual.getByRole('img')).not.toHaveJSProperty('naturalWidth', 0);
    await click(page, 'Back');
    await expect(headline(page).last()).toHaveText('The manual');
  }));

test('a game against the computer is played to the end', async () => {
  const enemy = sampleFleet('funkit', 1);
  await withApp(async (page) => {
    await startGame(page, {
      rules: 'Funkit',
      seats: [
        { kind: 'Person', name: 'Ada', fleet: 'Random' },
        { kind: 'Computer', fleet: { file: enemy.path } },
      ],
    });
    await fireAtComputer(page, enemy.cells);
    await expect(headline(page)).toHaveText(/^(You win|Ada wins)$/);
  });
});

test('an invitation serves the guest’s page', () => withApp(expectGuestPage));

test('a virtual kit runs the shipped firmware', async () => {
  await withApp(async (page) => {
    await openSection(page, 'Funkits');
    await click(page, 'Add a virtual kit');
    await placeFleet(kitBoard(page, 'Virtual kit A'));
    await expect(region(page, 'Virtual kit A').getByRole('status')).toContainText('Fleet placed');
  });
});

test('a kit on a serial port is mirrored and driven', { tag: '@pty' }, async () => {
  test.skip(platform !== 'linux', 'The simavr bridge is for Linux.');
  const port = join(cwd, 'tty');
  const kit = await startSimavrKit(port);
  await withApp(async (page) => {
    await openSection(page, 'Funkits');
    await click(page, 'Choose a port');
    await page.getByLabel('Port name').fill(port);
    await click(page, 'Connect');
    const board = kitBoard(page, 'Funkit');
    await expectBright(board, 'A7 B7 C7 D7');
    await press(board, 'East');
    await expectBright(board, 'B7 C7 D7 E7');
  }).finally(() => kit.kill());
});
