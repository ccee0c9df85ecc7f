import { chmodSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { afterEach, beforeEach, describe, expect, test, vi } from 'vitest';
import type { FlashStep } from '../../../common/api/views/flash';
import { done, refuse } from '../../../common/result';
import { makeHex } from '../../emulator/hex';
import { readImage } from '../../testing/firmware-image';
import { STAYED } from '../link-problems';
import { OLD_BYTE, type Fault, type ModelUsb } from '../testing/bootloader-model';
import { modelUsbOnPath } from '../testing/model-usb-on-path';
import { flashBoard, type FlashJob } from './flash';
import { TranscribingSystem } from './transcript';

const image = readImage();

let usb: ModelUsb;
beforeEach(() => {
  usb = modelUsbOnPath();
  // The pauses between looks for a bootloader are skipped. The tool's time limit is not among them.
  vi.useFakeTimers({ toFake: ['setTimeout'] }).setTimerTickMode('nextTimerAsync');
});
afterEach(() => void vi.useRealTimers());

async function flash(job: Partial<FlashJob> = {}) {
  const steps: FlashStep[] = [];
  const system = new TranscribingSystem();
  const result = await flashBoard(
    {
      flashHex: makeHex(image),
      enterBootloader: null,
      signal: new AbortController().signal,
      ...job,
      onStep: (step) => void (steps.push(step), job.onStep?.(step)),
    },
    system,
  );
  return { problem: result.ok ? null : result.error, steps, transcript: system.transcript };
}

const problem = (code: string, words = '') => ({ code, message: expect.stringContaining(words) });

test('a program arrives byte for byte and is started, and the EEPROM is left alone', async () => {
  const board = usb.addBoard().enterBootloader();
  const { transcript, ...outcome } = await flash();
  expect(outcome).toEqual({ problem: null, steps: ['erase', 'flash', 'start'] });
  expect(board.image).toEqual(image);
  expect(board.isStarted).toBe(true);
  expect(new Set(board.eeprom)).toEqual(new Set([OLD_BYTE]));
  expect(transcript).toMatch(/atmega32u2:1,1 flash STDIN\n.*bytes used.*\[exited 0\]/s);
  expect(transcript).not.toContain('0x1d6b');
});

test('EEPROM data is written with its program, and no further', async () => {
  const board = usb.addBoard().enterBootloader();
  const eeprom = Uint8Array.from({ length: 300 }, (_, index) => index);
  expect(await flash({ eepromHex: makeHex(eeprom) })).toMatchObject({
    steps: ['erase', 'flash', 'start'],
  });
  expect(board.eeprom).toEqual(Uint8Array.of(...eeprom, ...Array(724).fill(OLD_BYTE)));
  expect(board.image).toEqual(image);
});

describe('with two boards', () => {
  test('the one that is sent to its bootloader is flashed', async () => {
    const [other, ours] = [usb.addBoard(), usb.addBoard()];
    await flash({ enterBootloader: async () => (ours.enterBootloader(), done) });
    expect([other.isUntouched, ours.isStarted]).toEqual([true, true]);
  });

  test.each<Fault>(['none', 'forbidden'])(
    'ours is not sent to its bootloader while another is there (fault: %s)',
    async (fault) => {
      const other = usb.addBoard().enterBootloader(fault);
      const enterBootloader = vi.fn(async () => done);
      expect((await flash({ enterBootloader })).problem).toEqual(problem('two-boards', 'Another'));
      expect(enterBootloader).not.toHaveBeenCalled();
      expect(other.isUntouched).toBe(true);
    },
  );

  test('neither is erased if both arrive in their bootloaders', async () => {
    const boards = [usb.addBoard(), usb.addBoard()];
    const enterBootloader = async () => (boards.forEach((each) => each.enterBootloader()), done);
    expect((await flash({ enterBootloader })).problem).toEqual(problem('two-boards', 'More than'));
    expect((await flash()).problem).toEqual(problem('two-boards', 'More than'));
    expect(boards.map((board) => board.isUntouched)).toEqual([true, true]);
  });

  test('the other is not erased when ours fails to go to its bootloader', async () => {
    const other = usb.addBoard();
    const enterBootloader = async () => (other.enterBootloader(), refuse(STAYED));
    expect(await flash({ enterBootloader })).toMatchObject({ problem: STAYED, steps: [] });
    expect(other.isUntouched).toBe(true);
  });

  test('one that arrives once ours has been found is left alone, though it is listed first', async () => {
    const [other, ours] = [usb.addBoard(), usb.addBoard().enterBootloader()];
    await flash({ onStep: () => other.enterBootloader() });
    expect(other.isUntouched).toBe(true);
    expect(ours.image).toEqual(image);
  });
});

test('a board that is unplugged half-way is not started, and can be flashed again', async () => {
  const [other, board] = [usb.addBoard(), usb.addBoard().enterBootloader('unplugs')];
  const outcome = await flash({ onStep: () => other.enterBootloader() });
  expect(outcome).toMatchObject({ problem: problem('unplugged'), steps: ['erase', 'flash'] });
  expect(board.image.length).toBeGreaterThan(0);
  expect(board.image.length).toBeLessThan(image.length);
  expect([board.isStarted, other.isUntouched]).toEqual([false, true]);

  other.unplug();
  board.enterBootloader();
  expect((await flash()).problem).toBeNull();
  expect(board.image).toEqual(image);
});

test.each<[Fault, string, string]>([
  ['crashes', 'flash-failed', 'could not flash the board (it crashed with SIGSEGV)'],
  ['drops-a-bit', 'not-verified', 'read back'],
  ['forbidden', 'no-access', '/etc/udev/rules.d'],
])('a fault (%s) is named, and the board is not started', async (fault, code, words) => {
  const board = usb.addBoard().enterBootloader(fault);
  expect((await flash()).problem).toEqual(problem(code, words));
  expect(board.isStarted).toBe(false);
});

test('with no board, it says to press RESET', async () => {
  expect((await flash()).problem).toEqual(problem('no-bootloader', 'press its RESET'));
});

test('cancelling says whether anything was erased', async () => {
  const board = usb.addBoard().enterBootloader();
  const early = await flash({ signal: AbortSignal.abort() });
  expect(early.problem).toEqual(problem('cancelled', 'Nothing has been erased'));
  expect(board.isUntouched).toBe(true);

  const controller = new AbortController();
  const onStep = (step: FlashStep) => step === 'flash' && controller.abort();
  const late = await flash({ signal: controller.signal, onStep });
  expect(late.problem).toEqual(problem('cancelled', 'flash it again'));
});

test('a tool that cannot work is told from one that is absent', async () => {
  const tool = join(usb.folder, 'dfu-programmer');
  vi.stubEnv('PATH', usb.folder);
  writeFileSync(tool, readFileSync(tool, 'utf8').replace('BOARDS', 'NO_BOARDS'));
  expect((await flash()).problem).toEqual(problem('no-usb', 'container'));
  writeFileSync(usb.libraryPath, '');
  expect((await flash()).problem).toEqual(problem('no-libusb', 'libusb-1.0-0'));
  chmodSync(tool, 0o644);
  expect((await flash()).problem).toEqual(problem('broken-flasher', 'EACCES'));
  rmSync(tool);
  expect((await flash()).problem).toEqual(problem('no-flasher', 'apt install dfu-programmer'));
});
