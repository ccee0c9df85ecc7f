import { ok, refuse, type Refusal, type Result } from '../../../common/result';
import { jumpTarget } from '../../emulator/chip/opcodes';
import { makeHex } from '../../emulator/hex';
import type { Memories } from '../../emulator/program/memories';
import type { Program } from '../../emulator/program/program';
import type { FlashContents } from '../../funkit/flash/flash';

const ERASED_WORD = 0xffff;

function startsWithJumpToCode(image: Uint8Array): boolean {
  const flash = new Uint16Array(Uint8Array.from(image).buffer, 0, image.length >> 1);
  const start = jumpTarget(flash, 0);
  return start !== null && (flash[start] ?? ERASED_WORD) !== ERASED_WORD;
}

/**
 * Refuses a file that is no program, before it can cost a board its own. An ELF says which memory
 * its bytes are for. Intel HEX does not, and a build also writes EEPROM data and fuses in it.
 */
export function requireProgram(program: Program, fileName: string): Result<Program, Refusal> {
  const isElf = program.symbols !== null;
  const isEepromFile = /\.eep$/i.test(fileName);
  if (isElf || (!isEepromFile && startsWithJumpToCode(program.image))) return ok(program);
  const cause = isEepromFile
    ? 'holds data for the EEPROM, not a program'
    : 'is not a program: it does not begin with a jump to its code';
  return refuse({
    code: 'not-a-program',
    message: `${fileName} ${cause}. Choose the ELF that your build made, such as game.out, which holds the program and any EEPROM data.`,
  });
}

export const contentsOf = ({ image, eeprom }: Memories): FlashContents => ({
  flashHex: makeHex(image),
  eepromHex: eeprom && makeHex(eeprom),
});
