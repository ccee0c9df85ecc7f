import { existsSync, readFileSync, symlinkSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { afterAll, describe, expect, test } from 'vitest';
import { parseHexMemories } from '../../../emulator/hex';
import { build } from '../../../emulator/testing/programs';
import { splicedProgram } from '../../../funkit/splice/agent';
import { readImage, SHIPPED_IMAGE } from '../../../testing/firmware-image';
import { scratchFolder } from '../../../testing/scratch-folder';
import { runSubcommand } from '../testing/run-subcommand';
import { addSpliceCommand } from './splice';

const folder = scratchFolder(afterAll);

function saved(name: string, contents: Buffer | string): string {
  writeFileSync(join(folder, name), contents);
  return join(folder, name);
}

const built = (statements: string) =>
  build(`int main(void) { full_speed(); ${statements} for (;;); }`);

const lamp = built('DDRC = 4; PORTC = PIND >> 5;');
const [elf, hex] = [saved('lamp.out', lamp.elf), saved('lamp.hex', lamp.hex)];
const usesUsb = saved('usb.hex', built('USBCON = 0x80;').hex);

describe('splice', () => {
  const splice = (file: string, out: string) =>
    runSubcommand(addSpliceCommand, ['splice', file, '--out', out]);

  test('writes the same image from an ELF as from its .hex, and says what is left', async () => {
    const [fromElf, fromHex] = [join(folder, 'from-elf.hex'), join(folder, 'from-hex.hex')];
    const { out } = await splice(elf, fromElf);
    await splice(hex, fromHex);
    expect(out).toMatch(/Flash left +25,\d{3} bytes\n +RAM left +974 bytes\n +Keys +the app's and/);
    expect(splicedProgram(readImage(fromElf))?.name).toBe('lamp');
    expect(readFileSync(fromHex, 'utf8')).toBe(readFileSync(fromElf, 'utf8'));
    expect([readFileSync(elf), readFileSync(hex)]).toEqual([lamp.elf, lamp.hex]);
  });

  test('copies an image that has the agent already', async () => {
    const [once, twice] = [join(folder, 'once.hex'), join(folder, 'twice.hex')];
    await splice(hex, once);
    expect((await splice(once, twice)).out).toContain('lamp already has the mirror agent.');
    expect(readFileSync(twice, 'utf8')).toBe(readFileSync(once, 'utf8'));
  });

  test("keeps the program's EEPROM data", async () => {
    const source = 'EEMEM char saved[] = {1, 2, 3}; int main(void) { full_speed(); for (;;); }';
    const out = join(folder, 'with-data.hex');
    await splice(saved('with-data.out', build(`#include <avr/eeprom.h>\n${source}`).elf), out);
    expect(parseHexMemories(readFileSync(out))).toMatchObject({
      value: { eeprom: Uint8Array.of(1, 2, 3) },
    });
  });

  test('never writes over the program, by any of its names', async () => {
    const link = join(folder, 'link.hex');
    symlinkSync(hex, link);
    for (const out of [hex, link, `${folder}/./lamp.hex`]) {
      expect((await splice(hex, out)).refusal).toContain('is the program itself');
    }
    expect(readFileSync(hex)).toEqual(lamp.hex);
  });

  test.each([
    ['a program that it cannot splice', usesUsb, /USB controller.*\n.*flash --plain .*usb\.hex$/],
    ['our own firmware', SHIPPED_IMAGE, /mirrors itself/],
    ['a missing file', join(folder, 'none.hex'), /none\.hex: there is no such file/],
    ['a file that is no program', saved('game.c', 'int main;'), /neither ELF nor Intel HEX/],
  ])('refuses %s, and writes nothing', async (_, file, cause) => {
    const out = join(folder, 'refused.hex');
    expect((await splice(file, out)).refusal).toMatch(cause);
    expect(existsSync(out)).toBe(false);
  });

  test('names an output that it cannot write', async () => {
    const { refusal } = await splice(hex, join(folder, 'missing', 'out.hex'));
    expect(refusal).toMatch(/Cannot write .*out\.hex \(ENOENT\)/);
  });
});
