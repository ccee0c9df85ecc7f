import { legacyHookDecode } from '@exodus/bytes/encoding-lite.js';
import MemoryMap from 'nrf-intel-hex';
import { MAX_FILE_BYTES } from '../../common/api/files';
import { GNU_EEPROM_START } from '../../common/atmega32u2';
import { ok, refuse, type Result } from '../../common/result';
import { memoriesOf, type Memories } from './program/memories';
import { refuseProgram, type ProgramRefusal, type RecordProblem } from './program/refusals';

const END_RECORD = ':00000001FF';

/** The library's complaints, and their codes. Any other is about a record's digits. */
const COMPLAINTS = [
  [/^Checksum/, 'bad-checksum'],
  [/^Mismatched/, 'bad-length'],
  [/^Invalid record type/, 'bad-type'],
  [/^(Duplicated|Overlapping)/, 'overlap'],
] as const;

interface Line {
  number: number;
  text: string;
}

function readRecords(records: Line[]): Result<Memories, RecordProblem> {
  if (records.some(({ text }) => !text.startsWith(':'))) return refuse({ code: 'not-hex' });
  try {
    const text = [...records.map(({ text }) => text), END_RECORD].join('\n');
    const memories = memoriesOf([...MemoryMap.fromHex(text)]);
    return memories.ok ? memories : refuse({ code: 'beyond-memory', ...memories.error });
  } catch (error) {
    const known = COMPLAINTS.find(([complaint]) => complaint.test((error as Error).message));
    return refuse({ code: known?.[1] ?? 'bad-digits' });
  }
}

/** Not all of the library's errors say where, so this bisects for the first line that it refuses. */
function refuseFirstBadLine(
  records: Line[],
  problem: RecordProblem,
): Result<never, ProgramRefusal> {
  let [good, bad] = [0, records.length];
  while (bad - good > 1) {
    const middle = (good + bad) >> 1;
    const memories = readRecords(records.slice(0, middle));
    if (memories.ok) good = middle;
    else [bad, problem] = [middle, memories.error];
  }
  return refuseProgram({ ...problem, line: records[bad - 1]!.number });
}

/** Reads Intel HEX into images of flash and EEPROM. */
export function parseHexMemories(bytes: Uint8Array): Result<Memories, ProgramRefusal> {
  if (bytes.length > MAX_FILE_BYTES) return refuseProgram({ code: 'file-too-large' });
  const lines = legacyHookDecode(bytes)
    .split(/\r{0,2}\n|\r/)
    .map((text, index) => ({ number: index + 1, text: text.trim() }))
    .filter(({ text }) => text !== '');
  const end = lines.findIndex(({ text }) => /^:00[\da-f]{4}01[\da-f]{2}$/i.test(text));
  const records = end < 0 ? lines : lines.slice(0, end);

  const memories = readRecords(records);
  if (!memories.ok) return refuseFirstBadLine(records, memories.error);
  if (end < 0 && lines.length > 0) {
    return refuseProgram({ code: 'no-end-record', line: lines.at(-1)!.number });
  }
  return memories.value.image.length > 0 ? memories : refuseProgram({ code: 'empty' });
}

/** Reads Intel HEX into a flash image from address 0 to the last byte given, with gaps erased. */
export function parseHex(bytes: Uint8Array): Result<Uint8Array, ProgramRefusal> {
  const memories = parseHexMemories(bytes);
  return memories.ok ? ok(memories.value.image) : memories;
}

/** The text of a .hex file that holds a flash image, and any EEPROM data where avr-objcopy puts it. */
export function makeHex(image: Uint8Array, eeprom?: Uint8Array): string {
  const blocks = new MemoryMap([[0, image]]);
  if (eeprom) blocks.set(GNU_EEPROM_START, eeprom);
  return `${blocks.asHexString()}\n`;
}
