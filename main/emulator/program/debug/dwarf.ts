// DWARF 2 to 5, which later compilers give for `-g`.
import type { Local, Location, PassedArgument, Scope } from '../program';
import { ByteReader } from './byte-reader';
import {
  Attribute,
  holderOf,
  nameOf,
  numberOf,
  readUnits,
  referenceOf,
  rootOf,
  Tag,
  type Entry,
} from './dwarf-entries';
import { readLineTables, type LineTable } from './dwarf-lines';
import { locationsOf, rangesOf } from './dwarf-ranges';
import { typeOf } from './dwarf-types';
import { fileName, type Sections } from './sections';
import { sourceFile, type DebugInfo, type Declaration } from './types';

type LineTables = Map<number, LineTable>;

/** DW_OP_addr and DW_OP_reg0. */
const [FIXED_ADDRESS, FIRST_REGISTER] = [0x03, 0x50];
const SCOPE_TAGS: number[] = [Tag.function, Tag.block, Tag.inlinedCall];

const pathsOf = (entry: Entry, tables: LineTables): string[] =>
  tables.get(numberOf(rootOf(entry), Attribute.lineTable) ?? -1)?.paths ?? [];

/** An attribute names a file by its number in the line table of the entry's own unit. */
function fileOf(entry: Entry, attribute: number, tables: LineTables): string | null {
  const holder = holderOf(entry, attribute);
  const path = holder && pathsOf(holder, tables)[numberOf(holder, attribute) ?? -1];
  return path ? fileName(path) : null;
}

/** The address of a global or static variable. Null for any other entry. */
function fixedAddressOf(entry: Entry): number | null {
  const place = entry.attributes.get(Attribute.location);
  const { addressSize } = entry.unit;
  if (!Buffer.isBuffer(place) || place[0] !== FIXED_ADDRESS) return null;
  return place.length === 1 + addressSize ? new ByteReader(place, 1).unsigned(addressSize) : null;
}

function declarationsIn(entry: Entry, owner: string | null, tables: LineTables): Declaration[] {
  const key = entry.tag === Tag.variable ? fixedAddressOf(entry) : null;
  if (key !== null)
    return [{ key, type: typeOf(entry), owner, file: fileOf(entry, Attribute.file, tables) }];
  const inner = entry.tag === Tag.function ? nameOf(entry) || null : owner;
  return entry.children.flatMap((child) => declarationsIn(child, inner, tables));
}

function isLocal(entry: Entry): boolean {
  if (entry.tag !== Tag.variable && entry.tag !== Tag.argument) return false;
  const isExtern = holderOf(entry, Attribute.isDeclaration) !== undefined;
  const isStatic = fixedAddressOf(holderOf(entry, Attribute.location) ?? entry) !== null;
  return !isExtern && !isStatic && nameOf(entry) !== '';
}

function constantOf(entry: Entry): Location[] {
  const value = holderOf(entry, Attribute.constantValue)?.attributes.get(Attribute.constantValue);
  if (value === undefined) return [];
  const bytes =
    typeof value === 'number'
      ? new Uint8Array(BigInt64Array.of(BigInt(value)).buffer)
      : Uint8Array.from(Buffer.from(value));
  return [{ kind: 'constant', bytes }];
}

/** An inlined or specialised copy may reorder its variables, and omit those that it has lost. */
function localsOf(scope: Entry): Local[] {
  const own = scope.children.filter(isLocal);
  const declared = referenceOf(scope, Attribute.origin)?.children.filter(isLocal) ?? [];
  const copyOf = (entry: Entry): Entry =>
    own.find((each) => referenceOf(each, Attribute.origin) === entry) ?? entry;
  return [...new Set([...declared.map(copyOf), ...own])].map((entry) => ({
    name: nameOf(entry),
    type: typeOf(entry),
    isArgument: entry.tag === Tag.argument,
    locations: [...locationsOf(entry), ...constantOf(entry)],
  }));
}

function scopesIn(parent: Entry, tables: LineTables): Scope[] {
  return parent.children.flatMap((entry): Scope[] => {
    if (!SCOPE_TAGS.includes(entry.tag)) return [];
    const [ranges, children] = [rangesOf(entry), scopesIn(entry, tables)];
    if (ranges.length === 0) return children;
    const scope = { ranges, locals: localsOf(entry), children };
    if (entry.tag !== Tag.inlinedCall) return [scope];
    const callFile = fileOf(entry, Attribute.callFile, tables);
    const callLine = numberOf(entry, Attribute.callLine) ?? null;
    return [{ ...scope, inlined: { function: nameOf(entry), callFile, callLine } }];
  });
}

/** DWARF 5 describes calls as GNU's extension did before it, under other numbers. */
function argumentsPassedIn(entry: Entry): PassedArgument[] {
  if (entry.tag !== Tag.callSite && entry.tag !== Tag.gnuCallSite)
    return entry.children.flatMap(argumentsPassedIn);
  const returnTo = numberOf(entry, Attribute.returnPc) ?? numberOf(entry, Attribute.lowPc) ?? 0;
  return entry.children.flatMap(({ attributes }) => {
    const place = attributes.get(Attribute.location);
    const value = attributes.get(Attribute.callValue) ?? attributes.get(Attribute.gnuCallValue);
    if (!Buffer.isBuffer(place) || !Buffer.isBuffer(value)) return [];
    return {
      returnTo,
      register: place.readUInt8() - FIRST_REGISTER,
      value: Uint8Array.from(value),
    };
  });
}

export function readDwarf(sections: Sections): DebugInfo {
  const [units, tables] = [readUnits(sections), readLineTables(sections)];
  return {
    declarations: units.flatMap((unit) => declarationsIn(unit, null, tables)),
    lines: [...tables.values()].flatMap(({ lines }) => lines),
    scopes: units.flatMap((unit) => scopesIn(unit, tables)),
    passed: units.flatMap(argumentsPassedIn),
    sources: units.flatMap((unit) => {
      const folder = unit.attributes.get(Attribute.folder)?.toString();
      // Such as `<built-in>`, and the empty name that stands for file 0 before DWARF 5.
      const paths = pathsOf(unit, tables).filter((path) => !/(^|>)$/.test(path));
      return folder ? paths.map((path) => sourceFile(folder, path)) : [];
    }),
  };
}
