// What the dfu suite cannot show: later versions of dfu-programmer, Windows and macOS. The tool is a
// stand-in here, with the words and statuses in the source of its version 1.1.0.
import { mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { basename, join } from 'node:path';
import { expect, test } from 'vitest';
import { resourcePath } from '../../hosts/paths';
import { scratchFolder } from '../../testing/scratch-folder';
import { endingOf, type RunTool } from './dfu-programmer';
import { flashBoard } from './flash';
import { findFlasher } from './flasher-version';
import { checkRequirements } from './requirements';

const RULE = resourcePath('70-funkit-battleships.rules');

const LISTED = 'dfu.c:335:  3: 0x03eb, 0x2ff0\r\n';
const FOUND = `${LISTED}dfu.c:346: found device at USB:2,7\r\n`;
const NO_DEVICE = 'dfu-programmer: no device present.\r\n';
const ANSWERS = { absent: NO_DEVICE, driverless: FOUND + NO_DEVICE, ready: FOUND };

function standIn(version: string, bootloader: keyof typeof ANSWERS, commands: string[] = []) {
  const run: RunTool = async (args) => {
    const said = (output: string) => ({ ending: { kind: 'exited', status: 0 } as const, output });
    if (args[0] === '--version') return said(`dfu-programmer ${version}\r\n`);
    if (args[1] === 'get') return said(ANSWERS[bootloader]);
    commands.push(args.join(' '));
    return said('');
  };
  return run;
}

test.each(['0.7.2', '0.10.0', '1.1.0'])('version %s is forced past its blank checks', async (v) => {
  const commands: string[] = [];
  const signal = new AbortController().signal;
  await flashBoard(
    { flashHex: 'program', eepromHex: 'data', enterBootloader: null, onStep() {}, signal },
    { run: standIn(v, 'ready', commands), platform: 'darwin' },
  );
  expect(commands).toEqual([
    'atmega32u2:2,7 erase --force',
    'atmega32u2:2,7 flash STDIN',
    'atmega32u2:2,7 flash-eeprom --force STDIN',
    'atmega32u2:2,7 start',
  ]);
});

test('on Windows, a version that cannot use WinUSB is refused before any advice about Zadig', async () => {
  const find = (version: string) =>
    findFlasher({ run: standIn(version, 'absent'), platform: 'win32' });
  expect(await find('0.7.2')).toMatchObject({
    error: { code: 'old-flasher', message: expect.stringMatching(/WinUSB.*1\.0 or later/) },
  });
  expect((await find('0.8.1')).ok).toBe(true);
});

test.each([
  [{ code: 0xc0000135 }, '', 'missing-library'],
  [{ signal: 'SIGABRT' }, 'dyld[7]: Library not loaded: libusb-1.0.0.dylib', 'missing-library'],
  [{ code: 0xc0000005 }, '', 'crashed'],
  [{ signal: 'SIGTERM', killed: true }, '', 'timed-out'],
] as const)('the failure %j %s is taken as %s', (failure, output, kind) => {
  expect(endingOf(failure, output).kind).toBe(kind);
});

test.each([
  ['absent', 'unknown'],
  ['driverless', 'lacking'],
  ['ready', 'met'],
] as const)('on Windows, with the bootloader %s, the driver is %s', async (bootloader, state) => {
  const run = standIn('1.1.0', bootloader);
  expect(
    await checkRequirements(RULE, { run, platform: 'win32', isRoot: false, udevFolders: [] }),
  ).toMatchObject([
    { name: 'tool', state: 'met' },
    { name: 'driver', state },
  ]);
});

test('on Linux, the permission is lacking until the rule that udev reads is the current one', async () => {
  const udevFolders = ['etc', 'lib'].map((name) => join(scratchFolder(), name));
  const install = (folder: string, text: string) => {
    mkdirSync(folder);
    writeFileSync(join(folder, basename(RULE)), text);
  };
  const run = standIn('0.6.1', 'absent');
  const permission = async () =>
    (await checkRequirements(RULE, { run, platform: 'linux', isRoot: false, udevFolders }))[1];

  expect(await permission()).toMatchObject({
    state: 'lacking',
    command: expect.stringContaining(RULE),
  });
  install(udevFolders[1]!, readFileSync(RULE, 'utf8'));
  expect(await permission()).toMatchObject({ state: 'met' });
  install(udevFolders[0]!, readFileSync(RULE, 'utf8').replace('FK[BM]-', 'FKB-'));
  expect(await permission()).toMatchObject({
    state: 'lacking',
    message: expect.stringContaining('out of date'),
  });
});
