import { RAM_END } from '../../../common/atmega32u2';
import { MAX_FILE_BYTES } from '../../../common/api/files';
import { ok, type Result } from '../../../common/result';
import { parseHexMemories } from '../hex';
import { isElf, parseElf } from './elf';
import type { Program } from './program';
import { refuseProgram, type ProgramRefusal } from './refusals';
import { readStartUp } from './start-up';

/** Reads ELF or Intel HEX, whatever the file is called. Half a file of either kind is refused. */
export function readProgram(bytes: Uint8Array): Result<Program, ProgramRefusal> {
  if (bytes.length > MAX_FILE_BYTES) return refuseProgram({ code: 'file-too-large' });
  if (isElf(bytes)) return parseElf(bytes);

  const memories = parseHexMemories(bytes);
  if (!memories.ok) return memories;
  // Intel HEX does not name its chip, but a stack beyond the funkit's RAM gives another away.
  const stackTop = readStartUp(memories.value.image)?.stackTop ?? RAM_END;
  if (stackTop > RAM_END) {
    const end = stackTop.toString(16).toUpperCase();
    return refuseProgram({
      code: 'other-chip',
      chip: `a chip with more RAM (it ends at 0x${end})`,
    });
  }
  return ok({ ...memories.value, symbols: null });
}
