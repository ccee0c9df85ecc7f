import { ByteReader } from './byte-reader';
import { readForm, type FormContext, type FormValue } from './dwarf-forms';
import type { Sections } from './sections';

export const Tag = {
  array: 0x01,
  enum: 0x04,
  argument: 0x05,
  block: 0x0b,
  pointer: 0x0f,
  unit: 0x11,
  struct: 0x13,
  functionType: 0x15,
  typedef: 0x16,
  union: 0x17,
  inlinedCall: 0x1d,
  base: 0x24,
  const: 0x26,
  function: 0x2e,
  variable: 0x34,
  volatile: 0x35,
  callSite: 0x48,
  gnuCallSite: 0x4109,
} as const;

export const Attribute = {
  location: 0x02,
  name: 0x03,
  byteSize: 0x0b,
  bitOffset: 0x0c,
  bitSize: 0x0d,
  lineTable: 0x10,
  lowPc: 0x11,
  highPc: 0x12,
  folder: 0x1b,
  constantValue: 0x1c,
  upperBound: 0x2f,
  origin: 0x31,
  memberLocation: 0x38,
  file: 0x3a,
  isDeclaration: 0x3c,
  encoding: 0x3e,
  specification: 0x47,
  type: 0x49,
  ranges: 0x55,
  callFile: 0x58,
  callLine: 0x59,
  dataBitOffset: 0x6b,
  returnPc: 0x7d,
  callValue: 0x7e,
  gnuCallValue: 0x2111,
} as const;

/** One compilation's part of .debug_info. */
export interface Unit extends FormContext {
  version: number;
  /** Every entry of every unit, by its offset, which is how entries refer to each other. */
  entries: Map<number, Entry>;
  /** The offset of this unit's first entry, which holds the others. */
  root: number;
}

/** One node of .debug_info. */
export interface Entry {
  tag: number;
  attributes: Map<number, FormValue>;
  children: Entry[];
  unit: Unit;
}

export function numberOf(entry: Entry | undefined, attribute: number): number | undefined {
  const value = entry?.attributes.get(attribute);
  return typeof value === 'number' ? value : undefined;
}

export const referenceOf = (entry: Entry, attribute: number): Entry | undefined =>
  entry.unit.entries.get(numberOf(entry, attribute) ?? -1);

/** An inlined copy or a definition leaves some attributes to the entry that it was made from. */
export function holderOf(entry: Entry, attribute: number): Entry | undefined {
  if (entry.attributes.has(attribute)) return entry;
  const source =
    referenceOf(entry, Attribute.origin) ?? referenceOf(entry, Attribute.specification);
  return source && holderOf(source, attribute);
}

export const nameOf = (entry: Entry): string =>
  holderOf(entry, Attribute.name)?.attributes.get(Attribute.name)?.toString() ?? '';

export const rootOf = ({ unit }: Entry): Entry | undefined => unit.entries.get(unit.root);

interface Abbreviation {
  tag: number;
  hasChildren: boolean;
  fields: { attribute: number; form: number; constant: number | null }[];
}

const [ADDRESS, IMPLICIT_CONSTANT] = [0x01, 0x21];
const isUnitReference = (form: number): boolean => form >= 0x11 && form <= 0x15;

function readAbbreviations(reader: ByteReader): Map<number, Abbreviation> {
  const table = new Map<number, Abbreviation>();
  for (let code = reader.leb(); code !== 0; code = reader.leb()) {
    const [tag, hasChildren] = [reader.leb(), reader.unsigned(1) !== 0];
    const fields: Abbreviation['fields'] = [];
    for (;;) {
      const [attribute, form] = [reader.leb(), reader.leb()];
      if (attribute === 0) break;
      fields.push({
        attribute,
        form,
        constant: form === IMPLICIT_CONSTANT ? reader.leb(true) : null,
      });
    }
    table.set(code, { tag, hasChildren, fields });
  }
  return table;
}

/** The root entry of each unit, in DWARF 2 to 5. */
export function readUnits(sections: Sections): Entry[] {
  const entries = new Map<number, Entry>();
  const reader = new ByteReader(sections('.debug_info'));
  while (!reader.isAtEnd) {
    const unitStart = reader.offset;
    const unitEnd = reader.unsigned(4) + reader.offset;
    const version = reader.unsigned(2);
    const earlySize = version >= 5 ? reader.take(2).readUInt8(1) : null;
    const table = readAbbreviations(new ByteReader(sections('.debug_abbrev'), reader.unsigned(4)));
    const addressSize = earlySize ?? reader.unsigned(1);
    const unit = { sections, addressSize, version, entries, root: reader.offset };

    const parents: Entry[] = [];
    while (reader.offset < unitEnd) {
      const { offset } = reader;
      const abbreviation = table.get(reader.leb());
      if (!abbreviation) {
        parents.pop();
        continue;
      }
      const entry: Entry = { tag: abbreviation.tag, attributes: new Map(), children: [], unit };
      for (const { attribute, form, constant } of abbreviation.fields) {
        let value = constant ?? readForm(reader, form, unit);
        if (isUnitReference(form)) value = unitStart + Number(value);
        // From DWARF 4 on, the end of the code may be given as a length.
        if (attribute === Attribute.highPc && form !== ADDRESS)
          value = Number(value) + (numberOf(entry, Attribute.lowPc) ?? 0);
        entry.attributes.set(attribute, value);
      }
      entries.set(offset, entry);
      parents.at(-1)?.children.push(entry);
      if (abbreviation.hasChildren) parents.push(entry);
    }
  }
  return [...entries.values()].filter(({ tag }) => tag === Tag.unit);
}
