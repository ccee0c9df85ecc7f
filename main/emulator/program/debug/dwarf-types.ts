import { UNKNOWN_TYPE, type Member, type ValueType } from '../program';
import { ByteReader } from './byte-reader';
import {
  Attribute,
  holderOf,
  nameOf,
  numberOf,
  referenceOf,
  Tag,
  type Entry,
} from './dwarf-entries';
import { arrayOf, once } from './types';

const ENCODINGS = { 2: 'bool', 4: 'float', 5: 'signed', 6: 'signed' } as const;
const POINTER_SIZE = 2;

const converted = new WeakMap<Entry, () => ValueType>();

function typeEntryOf(owner: Entry): Entry | undefined {
  const holder = holderOf(owner, Attribute.type);
  return holder && referenceOf(holder, Attribute.type);
}

/** The type of a variable, a member, an array's element or an alias. */
export function typeOf(owner: Entry): ValueType {
  const entry = typeEntryOf(owner);
  if (!entry) return UNKNOWN_TYPE;
  const type = converted.get(entry) ?? once(() => convert(entry));
  converted.set(entry, type);
  return type();
}

function pointsToFunction(entry: Entry): boolean {
  const target = typeEntryOf(entry);
  return target?.tag === Tag.typedef ? pointsToFunction(target) : target?.tag === Tag.functionType;
}

function convert(entry: Entry): ValueType {
  const size = numberOf(entry, Attribute.byteSize) ?? 0;
  switch (entry.tag) {
    case Tag.typedef:
    case Tag.volatile:
      return typeOf(entry);
    case Tag.const:
      return { ...typeOf(entry), isConstant: true };
    case Tag.base: {
      const encoding = numberOf(entry, Attribute.encoding) as keyof typeof ENCODINGS;
      return {
        kind: nameOf(entry) === 'char' ? 'char' : (ENCODINGS[encoding] ?? 'unsigned'),
        size,
      };
    }
    case Tag.pointer:
      return { kind: pointsToFunction(entry) ? 'function-pointer' : 'pointer', size: POINTER_SIZE };
    case Tag.enum: {
      const valueOf = (child: Entry): number => numberOf(child, Attribute.constantValue) ?? 0;
      return { kind: 'enum', size, names: entry.children.map((it) => [valueOf(it), nameOf(it)]) };
    }
    case Tag.array:
      return entry.children
        .map((dimension) => (numberOf(dimension, Attribute.upperBound) ?? -1) + 1)
        .reduceRight(arrayOf, typeOf(entry));
    case Tag.struct:
    case Tag.union:
      return { kind: 'struct', size, members: entry.children.map(memberOf) };
    default:
      return UNKNOWN_TYPE;
  }
}

function memberOf(entry: Entry): Member {
  const type = typeOf(entry);
  // DWARF 2 gives the place as an expression of one operator and its operand.
  const place = entry.attributes.get(Attribute.memberLocation) ?? 0;
  const start = 8 * (Buffer.isBuffer(place) ? new ByteReader(place, 1).leb() : Number(place));
  const whole = 8 * (numberOf(entry, Attribute.byteSize) ?? type.size);
  const bits = numberOf(entry, Attribute.bitSize) ?? whole;
  // Before DWARF 5, a bit-field's place counts down from the top of the word that holds it.
  const fromTop = numberOf(entry, Attribute.bitOffset) ?? 0;
  const offset = numberOf(entry, Attribute.dataBitOffset) ?? start + whole - fromTop - bits;
  return { name: nameOf(entry), type, offset, bits };
}
