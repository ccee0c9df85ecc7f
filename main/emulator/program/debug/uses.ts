import type { ProgramSymbol, SourceLine } from '../program';

const isLoadOrStore = (opcode: number): boolean => (opcode & 0xfc0f) === 0x9000;
const immediateOf = (opcode: number): number => ((opcode >> 4) & 0xf0) | (opcode & 0x0f);
/** The top four bits of an instruction. */
const [SBCI, SUBI, LDI] = [0x4, 0x5, 0xe];

/** The address that LDS or STS names, that two LDIs load, or that SUBI and SBCI add to an index. */
function addressNamedBy(first: number, second: number): number | null {
  if (isLoadOrStore(first)) return second;
  const pair = immediateOf(first) + 256 * immediateOf(second);
  if (first >> 12 === LDI && second >> 12 === LDI) return pair;
  return first >> 12 === SUBI && second >> 12 === SBCI ? 0x10000 - pair : null;
}

/**
 * The one source file whose code names a variable's address, or null if none or several do. Under
 * `-flto`, stabs keep the file of each line of code but not of a variable.
 */
export function fileThatUses(
  { address, size }: ProgramSymbol,
  code: Buffer,
  lines: SourceLine[],
): string | null {
  const files = new Set<string>();
  for (const line of lines) {
    for (let at = line.address; at < line.end && at + 4 <= code.length; at += 2) {
      const named = addressNamedBy(code.readUInt16LE(at), code.readUInt16LE(at + 2));
      if (named !== null && named >= address && named < address + size) files.add(line.file);
    }
  }
  return files.size === 1 ? [...files][0]! : null;
}
