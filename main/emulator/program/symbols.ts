import type { Section } from 'elfy';
import { RAM_END, RAM_START } from '../../../common/atmega32u2';
import { stringAt } from './debug/byte-reader';
import { readDwarf } from './debug/dwarf';
import { fileName, type Sections } from './debug/sections';
import { readStabs } from './debug/stabs';
import type { DebugInfo } from './debug/types';
import { fileThatUses } from './debug/uses';
import { UNKNOWN_TYPE, type ProgramSymbol, type Symbols, type Variable } from './program';

const SYMBOL_BYTES = 16;
/** A symbol's type and binding. A local one follows the symbol that names its file. */
const [OBJECT, FILE, LOCAL] = [1, 4, 0];
/** The library gives `exit` no size. Without destructors, it is `cli` and an endless loop. */
const EXIT_BYTES = 4;
/** The GNU linker's address for the start of the data space. */
const DATA_SPACE = 0x800000;

const byAddress = (a: { address: number }, b: { address: number }): number => a.address - b.address;

/** A program runs without its debugging information, so any that cannot be read is left out. */
function ifReadable(read: () => DebugInfo): DebugInfo[] {
  try {
    return [read()];
  } catch (error) {
    if (error instanceof RangeError) return [];
    throw error;
  }
}

function readDebugInfo(sections: Sections, functions: ProgramSymbol[]): DebugInfo {
  const parts = [() => readStabs(sections, functions), () => readDwarf(sections)].flatMap(
    ifReadable,
  );
  const sources = parts.flatMap((part) => part.sources);
  return {
    declarations: parts.flatMap((part) => part.declarations),
    lines: parts
      .flatMap((part) => part.lines.filter(({ address, end }) => end > address))
      .sort(byAddress),
    scopes: parts.flatMap((part) => part.scopes),
    passed: parts.flatMap((part) => part.passed),
    sources: [...new Map(sources.map((source) => [source.path, source])).values()],
  };
}

/** `localTo` is the file that the table names for a static variable, and null for a global. */
type DataSymbol = ProgramSymbol & { isStatic: boolean; localTo: string | null };

function readSymbolTable(
  all: Section[],
  sections: Sections,
): { functions: ProgramSymbol[]; data: DataSymbol[] } {
  const [table, names] = [sections('.symtab'), sections('.strtab')];
  const functions: ProgramSymbol[] = [];
  const data: DataSymbol[] = [];
  let latestFile: string | null = null;
  for (let offset = 0; offset + SYMBOL_BYTES <= table.length; offset += SYMBOL_BYTES) {
    const fullName = stringAt(names, table.readUInt32LE(offset));
    const info = table.readUInt8(offset + 12);
    const [isStatic, kind] = [info >> 4 === LOCAL, info & 15];
    if (kind === FILE) latestFile = fileName(fullName) || null;
    // GCC adds a suffix to a function's static variables, and to its specialised copies.
    const name = fullName.replace(/(?<=.)\..*/, '');
    const address = table.readUInt32LE(offset + 4);
    const size = table.readUInt32LE(offset + 8) || (name === 'exit' ? EXIT_BYTES : 0);
    if (size === 0) continue;
    const inData = address - DATA_SPACE;
    if (inData >= RAM_START && inData + size <= RAM_END + 1) {
      data.push({ name, address: inData, size, isStatic, localTo: isStatic ? latestFile : null });
    } else if (kind !== OBJECT && all[table.readUInt16LE(offset + 14)]?.flags.execinstr) {
      functions.push({ name, address, size });
    }
  }
  return { functions: functions.sort(byAddress), data: data.sort(byAddress) };
}

export function readSymbols(all: Section[], sections: Sections): Symbols {
  const { functions, data } = readSymbolTable(all, sections);
  const { declarations, ...debugInfo } = readDebugInfo(sections, functions);
  const declared = new Map(declarations.map((each) => [each.key, each]));
  const variables = data.map(({ isStatic, localTo, ...symbol }): Variable => {
    const declaration =
      declared.get(DATA_SPACE + symbol.address) ??
      (isStatic ? undefined : declared.get(symbol.name));
    if (!declaration) return { ...symbol, type: UNKNOWN_TYPE, owner: null, file: localTo };
    const file = declaration.file ?? fileThatUses(symbol, sections('.text'), debugInfo.lines);
    return { ...symbol, type: declaration.type, owner: declaration.owner, file };
  });
  return { functions, variables, ...debugInfo };
}
