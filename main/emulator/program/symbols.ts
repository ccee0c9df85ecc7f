import type { Section } from 'elfy';
import { RAM_END, RAM_START } from '../../../common/atmega32u2';
import { stringAt } from './debug/byte-reader';
import { dwarfLines } from './debug/dwarf-lines';
import { dwarfUnits } from './debug/dwarf-types';
import { fileName, type Sections } from './debug/sections';
import { readStabs, stabsLines } from './debug/stabs';
import { stabsUnits } from './debug/stabs-types';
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
function ifReadable<T>(read: () => T[]): T[] {
  try {
    return read();
  } catch (error) {
    if (error instanceof RangeError) return [];
    throw error;
  }
}

export function readSymbols(all: Section[], sections: Sections): Symbols {
  const [table, names] = [sections('.symtab'), sections('.strtab')];
  const functions: ProgramSymbol[] = [];
  const variables: Variable[] = [];
  const stabs = readStabs(sections);
  const units = [...ifReadable(() => stabsUnits(stabs)), ...ifReadable(() => dwarfUnits(sections))];
  const declarations = new Map(
    units.flatMap(({ path, declarations }) =>
      declarations.map((each) => [each.key, { ...each, file: fileName(path) }] as const),
    ),
  );
  const ownFiles = units.flatMap(({ path }) => (path.startsWith('..') ? [] : fileName(path)));
  let latestFile: string | null = null;
  for (let offset = 0; offset + SYMBOL_BYTES <= table.length; offset += SYMBOL_BYTES) {
    const fullName = stringAt(names, table.readUInt32LE(offset));
    const info = table.readUInt8(offset + 12);
    const [binding, kind] = [info >> 4, info & 15];
    if (kind === FILE) latestFile = fileName(fullName);
    // GCC adds a suffix to a function's static variables, and to its specialised copies.
    const name = fullName.replace(/(?<=.)\..*/, '');
    const address = table.readUInt32LE(offset + 4);
    const size = table.readUInt32LE(offset + 8) || (name === 'exit' ? EXIT_BYTES : 0);
    if (size === 0) continue;
    const inData = address - DATA_SPACE;
    if (inData >= RAM_START && inData + size <= RAM_END + 1) {
      const declared =
        declarations.get(address) ?? (binding === LOCAL ? undefined : declarations.get(name));
      const {
        type = UNKNOWN_TYPE,
        owner = null,
        file = binding === LOCAL ? latestFile : null,
      } = declared ?? {};
      const isOwn = file !== null && ownFiles.includes(file);
      variables.push({ name, address: inData, size, type, owner, file, isOwn });
    } else if (kind !== OBJECT && all[table.readUInt16LE(offset + 14)]?.flags.execinstr) {
      functions.push({ name, address, size });
    }
  }
  const lines = [...stabsLines(stabs, functions), ...ifReadable(() => dwarfLines(sections))];
  return {
    functions: functions.sort(byAddress),
    variables: variables.sort(byAddress),
    lines: lines.filter(({ address, end }) => end > address).sort(byAddress),
  };
}
