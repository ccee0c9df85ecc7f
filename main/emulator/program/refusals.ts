import { MAX_FILE_BYTES } from '../../../common/api/files';
import { FLASH_BYTES, GNU_DATA_START } from '../../../common/atmega32u2';
import { refuse, type Result } from '../../../common/result';
import type { Overflow } from './memories';

/** What is wrong with one line of Intel HEX. */
export type RecordProblem =
  | { code: 'not-hex' | 'bad-digits' | 'bad-length' | 'bad-type' | 'bad-checksum' }
  | { code: 'overlap' | 'no-end-record' }
  | ({ code: 'beyond-memory' } & Overflow);

export type ProgramProblem =
  | (RecordProblem & { line: number })
  | { code: 'file-too-large' | 'empty' | 'damaged-elf' | 'not-linked' }
  | { code: 'other-chip'; chip: string }
  | ({ code: 'too-large' } & Overflow);

export type ProgramRefusal = ProgramProblem & { message: string };

const REBUILD = 'Build the .hex file again.';
const CHOOSE = 'Choose the .out or .hex file that your build made.';

const bytes = (count: number): string => count.toLocaleString('en');

/** The record's address tells a program that is too large from one that was linked for elsewhere. */
function describeStrayRecord({ memory, needed, available }: Overflow): string {
  const address = `0x${(needed - 1).toString(16).toUpperCase()}`;
  const place = `this record reaches ${address}, beyond the funkit's ${bytes(available)} bytes of ${memory}`;
  if (memory === 'EEPROM') return `${place}. Keep less in EEPROM.`;
  if (needed <= FLASH_BYTES) {
    return `${place} and into its bootloader. Make the program smaller, and leave out any bootloader.`;
  }
  return needed > GNU_DATA_START
    ? `${place}. That is an address in RAM: make the .hex file from .text and .data alone.`
    : `${place}. Build for the atmega32u2, and place no section or padding there.`;
}

function describe(problem: ProgramProblem): string {
  switch (problem.code) {
    case 'not-hex':
      return `this is neither ELF nor Intel HEX, in which every line starts with a colon. ${CHOOSE}`;
    case 'bad-digits':
      return `the record is not whole hexadecimal bytes. ${REBUILD}`;
    case 'bad-length':
      return `the record is not as long as it says. ${REBUILD}`;
    case 'bad-type':
      return `Intel HEX has no record of this type. ${REBUILD}`;
    case 'bad-checksum':
      return `the checksum is wrong, so the file is damaged. ${REBUILD}`;
    case 'overlap':
      return `an earlier line has already filled this address. ${REBUILD}`;
    case 'no-end-record':
      return `the file stops with no end record, so it has been cut short. ${REBUILD}`;
    case 'beyond-memory':
      return describeStrayRecord(problem);
    case 'file-too-large':
      return `The file is over ${MAX_FILE_BYTES / 2 ** 20} MB, far more than any funkit program. ${CHOOSE}`;
    case 'empty':
      return 'The file holds no program. Build it again.';
    case 'damaged-elf':
      return 'This ELF file is damaged or cut short. Build it again.';
    case 'not-linked':
      return 'This is an object file, only part of a program. Choose the linked program, such as game.out.';
    case 'other-chip':
      return `This program was built for ${problem.chip}, and a funkit has an atmega32u2. Build it with avr-gcc -mmcu=atmega32u2.`;
    case 'too-large':
      return `The program needs ${bytes(problem.needed)} bytes of ${problem.memory}, and a funkit has ${bytes(problem.available)}. Make it smaller.`;
  }
}

export function refuseProgram(problem: ProgramProblem): Result<never, ProgramRefusal> {
  const place = 'line' in problem ? `Line ${problem.line}: ` : '';
  return refuse({ ...problem, message: place + describe(problem) });
}
