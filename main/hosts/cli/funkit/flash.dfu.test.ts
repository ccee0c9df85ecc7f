import { rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { afterAll, beforeEach, expect, test, vi } from 'vitest';
import { makeHex } from '../../../emulator/hex';
import { build } from '../../../emulator/testing/programs';
import { splicedProgram } from '../../../funkit/splice/agent';
import { OLD_BYTE, type ModelUsb } from '../../../funkit/testing/bootloader-model';
import { modelUsbOnPath } from '../../../funkit/testing/model-usb-on-path';
import { ScriptedPorts } from '../../../funkit/testing/scripted-kit';
import { readImage, SHIPPED_IMAGE } from '../../../testing/firmware-image';
import { scratchFolder } from '../../../testing/scratch-folder';
import { resourcePath } from '../../paths';
import { runSubcommand } from '../testing/run-subcommand';
import { addFlashCommand } from './flash';

const folder = scratchFolder(afterAll);

function saved(name: string, contents: Buffer | string): string {
  writeFileSync(join(folder, name), contents);
  return join(folder, name);
}

const lamp = build(`#include <avr/eeprom.h>
  EEMEM char best[] = {1, 2, 3};
  int main(void) { full_speed(); DDRC = 4; PORTC = PIND >> 5; for (;;); }`);
const [elf, hex] = [saved('lamp.out', lamp.elf), saved('lamp.hex', lamp.hex)];
const usesUsb = saved('usb.hex', build('int main(void) { USBCON = 0x80; for (;;); }').hex);

let usb: ModelUsb;
let ports: ScriptedPorts;
beforeEach(() => {
  usb = modelUsbOnPath();
  ports = new ScriptedPorts();
});

const flash = (...args: string[]) =>
  runSubcommand((cli) => addFlashCommand(cli, ports), ['flash', ...args]);

/** Plays the kit on a port as it obeys the command to go to its bootloader. */
async function obey(path: string, enterBootloader: () => void): Promise<void> {
  await vi.waitFor(() => expect(ports.kitAt(path).commands).toContain('bootloader'), 60_000);
  ports.unplug(path);
  enterBootloader();
}

test('splices a program, flashes it with its EEPROM data, and says that the old one is lost', async () => {
  const board = usb.addBoard();
  ports.plug('COM3', 'FKB-1');
  const [{ out }] = await Promise.all([flash(elf), obey('COM3', () => board.enterBootloader())]);
  expect(splicedProgram(board.image)?.name).toBe('lamp');
  expect([...board.eeprom.subarray(0, 4)]).toEqual([1, 2, 3, OLD_BYTE]);
  expect(out).toMatch(/Flash left.*old program is lost.*running its new program/s);
});

test.each([
  ['our firmware, given no file', [], SHIPPED_IMAGE],
  ['our firmware, by its file', [SHIPPED_IMAGE], SHIPPED_IMAGE],
  ['an ELF, under --plain', ['--plain', elf], hex],
  ['a program that cannot be spliced, under --plain', ['--plain', usesUsb], usesUsb],
])('writes %s, as it is', async (_, args, expected) => {
  const board = usb.addBoard().enterBootloader();
  await flash(...args);
  expect(makeHex(board.image)).toBe(makeHex(readImage(expected)));
});

test.each([
  ['a program that cannot be spliced', [usesUsb], '--plain'],
  ['an .eep', ['--plain', saved('game.eep', makeHex(Uint8Array.of(0xff, 0xcf)))], 'EEPROM, not'],
  ['data named .hex', ['--plain', saved('data.hex', makeHex(Uint8Array.of(7)))], 'not a program'],
  ['the agent alone', ['--plain', resourcePath('firmware', 'agent.hex')], 'not a program'],
])('erases nothing for %s', async (_, args, words) => {
  const board = usb.addBoard().enterBootloader();
  expect((await flash(...args)).refusal).toContain(words);
  expect(board.isUntouched).toBe(true);
});

test('says how to install a missing dfu-programmer', async () => {
  rmSync(join(usb.folder, 'dfu-programmer'));
  vi.stubEnv('PATH', usb.folder);
  expect((await flash()).refusal).toContain('sudo apt install dfu-programmer');
});

test('asks which of two kits, and flashes the one that is named', async () => {
  const board = usb.addBoard();
  ports.plug('COM3', 'FKM-1');
  ports.plug('COM4', 'FKB-2');
  expect((await flash()).refusal).toMatch(/--port COM3 +\(FKM-1\)\n +--port COM4/);
  await Promise.all([flash('--port', 'COM4'), obey('COM4', () => board.enterBootloader())]);
  expect(ports.attempts).toEqual(['COM4']);
  expect(board.isStarted).toBe(true);
});

test('asks which of a kit and a waiting board, and flashes the one that is named', async () => {
  const waiting = usb.addBoard().enterBootloader();
  ports.plug('COM3', 'FKB-1');
  expect((await flash()).refusal).toMatch(/--port COM3.*\n +--bootloader/);
  expect((await flash('--port', 'COM3')).refusal).toContain('Another board is already waiting');
  expect(waiting.isUntouched).toBe(true);
  await flash('--bootloader');
  expect([waiting.isStarted, ports.attempts]).toEqual([true, []]);
});

test('stops if its own board cannot be sent to its bootloader', async () => {
  const other = usb.addBoard();
  ports.plug('COM3', 'FKB-1');
  ports.open = async () => {
    other.enterBootloader();
    return { ok: false, error: { code: 'busy', message: 'COM3 is in use.' } };
  };
  expect((await flash()).refusal).toBe('COM3 is in use.');
  expect(other.isUntouched).toBe(true);
});

test('does not assume that a waiting board is the only one, when ports cannot be listed', async () => {
  const waiting = usb.addBoard().enterBootloader();
  ports.listProblem = { code: 'cannot-list', message: 'Cannot list.' };
  expect((await flash()).refusal).toContain('--bootloader');
  expect(waiting.isUntouched).toBe(true);
});
