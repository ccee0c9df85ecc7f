/// <reference types="./elfy.d.ts" />
import { parse, type Elf } from 'elfy';
import { ok, type Result } from '../../../common/result';
import { stringAt } from './debug/byte-reader';
import type { Sections } from './debug/sections';
import { memoriesOf, type Block } from './memories';
import type { Program } from './program';
import { refuseProgram, type ProgramRefusal } from './refusals';
import { readSymbols } from './symbols';

const CHIP = 'atmega32u2';
/** The header's flags name the chip's family, which for the ATmega32U2 is avr35. */
const [FAMILY_MASK, FAMILY] = [0x7f, 35];
/** In avr-libc's note, after the note's header and six sizes, come a table's size and its entries. */
const NOTE_TABLE = 40;

const COMPUTERS: Partial<Record<string, string>> = {
  amd64: 'a PC (x86-64)',
  386: 'a PC (x86)',
  arm: 'an ARM processor',
  AArch64: 'a 64-bit ARM processor',
};

export const isElf = (bytes: Uint8Array): boolean =>
  Buffer.from(bytes.subarray(0, 4)).toString('latin1') === '\x7fELF';

/** What the file was built for, if that is not the funkit's chip. */
function foreignChip({ machine, flags }: Elf, note: Buffer): string | null {
  if (machine !== 'avr') return COMPUTERS[machine ?? ''] ?? 'a processor that is not an AVR';
  if (note.length < NOTE_TABLE + 8) {
    const family = flags & FAMILY_MASK;
    return family === FAMILY ? null : `a chip of the avr${family} family`;
  }
  const strings = note.subarray(NOTE_TABLE + note.readUInt32LE(NOTE_TABLE));
  const name = stringAt(strings, note.readUInt32LE(NOTE_TABLE + 4));
  if (name === CHIP) return null;
  return /^\w{1,32}$/.test(name) ? `the ${name}` : 'another AVR chip';
}

export function parseElf(bytes: Uint8Array): Result<Program, ProgramRefusal> {
  let elf: Elf;
  try {
    elf = parse(Buffer.from(bytes));
  } catch {
    return refuseProgram({ code: 'damaged-elf' });
  }
  const sections: Sections = (name) =>
    elf.body.sections.find((section) => section.name === name)?.data ?? Buffer.alloc(0);

  const chip = foreignChip(elf, sections('.note.gnu.avr.deviceinfo'));
  if (chip) return refuseProgram({ code: 'other-chip', chip });
  if (elf.type !== 'exec') return refuseProgram({ code: 'not-linked' });

  const segments = elf.body.programs.filter(({ type }) => type === 'load');
  if (segments.some(({ data, filesz }) => data.length < filesz))
    return refuseProgram({ code: 'damaged-elf' });
  const memories = memoriesOf(segments.map(({ paddr, data }): Block => [paddr, data]));
  if (!memories.ok) return refuseProgram({ code: 'too-large', ...memories.error });
  if (memories.value.image.length === 0) return refuseProgram({ code: 'empty' });
  return ok({ ...memories.value, symbols: readSymbols(elf.body.sections, sections) });
}
