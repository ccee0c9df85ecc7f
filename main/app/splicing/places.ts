// Says where in a program an instruction is, as closely as its file allows.
import { covers, type SourceLine, type Symbols } from '../../emulator/program/program';

export const hex = (address: number): string =>
  `0x${address.toString(16).toUpperCase().padStart(4, '0')}`;

const lineAt = (symbols: Symbols | null, at: number): SourceLine | undefined =>
  symbols?.lines.findLast((line) => covers(line, 2 * at));

const isHeader = ({ file }: SourceLine): boolean => file.endsWith('.h');

/** A header's function is inlined into its caller, whose last line before it is named too. */
function describeLine(line: SourceLine, lines: SourceLine[], functionStart: number): string {
  const caller = lines.findLast(
    (other) => other.address >= functionStart && other.address <= line.address && !isHeader(other),
  );
  const hint = isHeader(line) && caller ? `, after ${caller.file}:${caller.line}` : '';
  return `${line.file}:${line.line}${hint}`;
}

/**
 * Takes an instruction and then the calls that lead to it, by word address. The C library has no
 * source lines, so the innermost that has one is named.
 */
export function placeOf(symbols: Symbols | null, ...trail: number[]): string {
  const at = trail.find((each) => lineAt(symbols, each)) ?? trail[0] ?? 0;
  const line = lineAt(symbols, at);
  const within = symbols?.functions.findLast(
    ({ address, size }) => 2 * at >= address && 2 * at < address + size,
  );
  const place = line
    ? describeLine(line, symbols?.lines ?? [], within?.address ?? line.address)
    : hex(2 * at);
  return within ? `${place}, in ${within.name}` : place;
}
