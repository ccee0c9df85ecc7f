// Lists of code ranges, and of a variable's location in each (sections 2.17.3 and 2.6.2 of DWARF 5).
import type { CodeRange, Location } from '../program';
import { ByteReader } from './byte-reader';
import { Attribute, numberOf, rootOf, type Entry } from './dwarf-entries';

/** The kinds of entry in a DWARF 5 list. The two lists number the last three differently. */
const RANGE_KINDS = { offsetPair: 4, base: 5, startEnd: 6, startLength: 7 };
const LOCATION_KINDS = { offsetPair: 4, base: 6, startEnd: 7, startLength: 8 };

/** Yields each range. In a list of locations, the caller reads the expression that follows it. */
function* rangesIn(
  entry: Entry,
  reader: ByteReader,
  kinds: typeof RANGE_KINDS,
): Generator<CodeRange> {
  const { version, addressSize } = entry.unit;
  const readAddress = (): number => reader.unsigned(addressSize);
  let base = numberOf(rootOf(entry), Attribute.lowPc) ?? 0;
  while (version < 5) {
    const [start, end] = [readAddress(), readAddress()];
    if (start === 0 && end === 0) return;
    if (start === 256 ** addressSize - 1) base = end;
    else yield { address: base + start, end: base + end };
  }
  for (let kind = reader.unsigned(1); kind !== 0; kind = reader.unsigned(1)) {
    if (kind === kinds.base) base = readAddress();
    else if (kind === kinds.offsetPair) {
      yield { address: base + reader.leb(), end: base + reader.leb() };
    } else if (kind === kinds.startEnd) yield { address: readAddress(), end: readAddress() };
    else if (kind === kinds.startLength) {
      const address = readAddress();
      yield { address, end: address + reader.leb() };
    } else throw new RangeError(`DWARF list entry ${kind} is not known`);
  }
}

/** The code of a function, a block or an inlined call. */
export function rangesOf(entry: Entry): CodeRange[] {
  const { version, sections } = entry.unit;
  const offset = numberOf(entry, Attribute.ranges);
  if (offset !== undefined) {
    const section = sections(version < 5 ? '.debug_ranges' : '.debug_rnglists');
    return [...rangesIn(entry, new ByteReader(section, offset), RANGE_KINDS)];
  }
  const [address, end] = [numberOf(entry, Attribute.lowPc), numberOf(entry, Attribute.highPc)];
  // The linker leaves code that it has discarded at address 0.
  return address && end ? [{ address, end }] : [];
}

export function locationsOf(entry: Entry): Location[] {
  const { version, sections } = entry.unit;
  const place = entry.attributes.get(Attribute.location);
  // Copies, since a view would take the whole file with it to the emulator's worker.
  const located = (range: CodeRange, bytes: Buffer): Location => ({
    kind: 'expression',
    range,
    bytes: Uint8Array.from(bytes),
  });
  if (Buffer.isBuffer(place)) return [located({ address: 0, end: Infinity }, place)];
  if (typeof place !== 'number') return [];
  const reader = new ByteReader(sections(version < 5 ? '.debug_loc' : '.debug_loclists'), place);
  return Array.from(rangesIn(entry, reader, LOCATION_KINDS), (range) =>
    located(range, reader.take(version < 5 ? reader.unsigned(2) : reader.leb())),
  );
}
