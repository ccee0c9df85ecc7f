import type { SourceLine } from '../program';
import { ByteReader } from './byte-reader';
import { readForm, type FormContext } from './dwarf-forms';
import { fileName, type Sections } from './sections';
import { inFolder } from './types';

// The line tables of DWARF 2 to 5 (section 6.2 of the standard), which later compilers give.

const Opcode = {
  extended: 0,
  copy: 1,
  advancePc: 2,
  advanceLine: 3,
  setFile: 4,
  constAddPc: 8,
  fixedAdvancePc: 9,
} as const;
const [END_SEQUENCE, SET_ADDRESS] = [1, 2];
const [PATH_FIELD, FOLDER_FIELD] = [1, 2];

interface Header {
  instructionSize: number;
  lineBase: number;
  lineRange: number;
  /** How many operands each standard opcode takes, from opcode 1 on. Special opcodes follow. */
  operandCounts: Buffer;
  /** By the number that the table uses. Each is absolute, or relative to the compiler's folder. */
  paths: string[];
}

export interface LineTable {
  paths: string[];
  lines: SourceLine[];
}

/** Up to version 4: folders, then files numbered from 1, each list ended by an empty name. */
function readPlainFiles(reader: ByteReader): string[] {
  const folders = [''];
  for (let name = reader.string(); name !== ''; name = reader.string()) folders.push(name);
  const paths = [''];
  for (let name = reader.string(); name !== ''; name = reader.string()) {
    const [folder] = [reader.leb(), reader.leb(), reader.leb()];
    paths.push(inFolder(folders[folder], name));
  }
  return paths;
}

/** Version 5: a list that first describes its own fields. */
function readDescribedPaths(
  reader: ByteReader,
  context: FormContext,
  folders: string[] = [],
): string[] {
  const fields = Array.from({ length: reader.unsigned(1) }, () => ({
    content: reader.leb(),
    form: reader.leb(),
  }));
  const paths: string[] = [];
  for (let left = reader.leb(); left > 0; left--) {
    const start = reader.offset;
    const values = new Map(fields.map((it) => [it.content, readForm(reader, it.form, context)]));
    paths.push(inFolder(folders[Number(values.get(FOLDER_FIELD))], String(values.get(PATH_FIELD))));
    if (reader.offset === start) throw new RangeError('A path takes no space');
  }
  return paths;
}

function readHeader(unit: ByteReader, sections: Sections): Header {
  const version = unit.unsigned(2);
  const context = { sections, addressSize: version >= 5 ? unit.take(2).readUInt8() : 0 };
  const reader = new ByteReader(unit.take(unit.unsigned(4)));
  const instructionSize = reader.unsigned(1);
  reader.take(version >= 4 ? 2 : 1);
  const lineBase = reader.take(1).readInt8();
  const lineRange = reader.unsigned(1);
  const operandCounts = reader.take(Math.max(0, reader.unsigned(1) - 1));
  const paths =
    version >= 5
      ? readDescribedPaths(reader, context, readDescribedPaths(reader, context))
      : readPlainFiles(reader);
  return { instructionSize, lineBase, lineRange, operandCounts, paths };
}

/** Runs the table's instructions up to the end of one stretch of code. */
function readSequence(reader: ByteReader, header: Header): SourceLine[] {
  const { instructionSize, lineBase, lineRange, operandCounts, paths } = header;
  const firstSpecial = operandCounts.length + 1;
  const stepOf = (opcode: number): number =>
    instructionSize * Math.floor((opcode - firstSpecial) / lineRange);
  const rows: Omit<SourceLine, 'end'>[] = [];
  let [address, file, line] = [0, 1, 1];
  const addRow = (): number => rows.push({ address, file: fileName(paths[file] ?? ''), line });

  for (;;) {
    const opcode = reader.unsigned(1);
    if (opcode >= firstSpecial) {
      address += stepOf(opcode);
      line += lineBase + ((opcode - firstSpecial) % lineRange);
      addRow();
    } else if (opcode === Opcode.extended) {
      const size = reader.leb();
      const operation = new ByteReader(reader.take(size));
      const code = operation.unsigned(1);
      if (code === SET_ADDRESS) address = operation.unsigned(size - 1);
      if (code === END_SEQUENCE) break;
    } else if (opcode === Opcode.copy) addRow();
    else if (opcode === Opcode.advancePc) address += instructionSize * reader.leb();
    else if (opcode === Opcode.advanceLine) line += reader.leb(true);
    else if (opcode === Opcode.setFile) file = reader.leb();
    else if (opcode === Opcode.constAddPc) address += stepOf(255);
    else if (opcode === Opcode.fixedAdvancePc) address += reader.unsigned(2);
    else for (let left = operandCounts[opcode - 1]!; left > 0; left--) reader.leb();
  }
  // The linker leaves the lines of code that it has discarded at address 0.
  if (rows[0]?.address === 0) return [];
  return rows.map((row, index) => ({ ...row, end: rows[index + 1]?.address ?? address }));
}

/** Each unit's table, by its offset in .debug_line. */
export function readLineTables(sections: Sections): Map<number, LineTable> {
  const tables = new Map<number, LineTable>();
  const section = new ByteReader(sections('.debug_line'));
  while (!section.isAtEnd) {
    const { offset } = section;
    const unit = new ByteReader(section.take(section.unsigned(4)));
    const header = readHeader(unit, sections);
    const sequences: SourceLine[][] = [];
    while (!unit.isAtEnd) sequences.push(readSequence(unit, header));
    tables.set(offset, { paths: header.paths, lines: sequences.flat() });
  }
  return tables;
}
