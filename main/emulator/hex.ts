import { legacyHookDecode } from '@exodus/bytes/encoding-lite.js';
import MemoryMap from 'nrf-intel-hex';
import { MAX_FILE_BYTES } from '../../common/api/files';
import { ok, refuse, type Refusal, type Result } from '../../common/result';
import { memoriesOf, type Memories, type Overflow } from './program/memories';
import { noProgram, oversized } from './program/refusals';

const END_RECORD = ':00000001FF';
const REBUILD = 'Build the .hex file again.';

/** The library's complaints, in our words. Any other is about a malformed record. */
const PROBLEMS = [
  [/^Checksum/, 'bad-checksum', 'the checksum is wrong, so the file is damaged.'],
  [/^Mismatched/, 'bad-record', 'the record is not as long as it says.'],
  [/^Invalid record type/, 'bad-record', 'Intel HEX has no record of this type.'],
  [/^(Duplicated|Overlapping)/, 'overlap', 'an earlier line has already filled this address.'],
] as const;
const MALFORMED = [null, 'bad-record', 'the record is not whole hexadecimal bytes.'] as const;

const NOT_HEX: Refusal = {
  code: 'not-hex',
  message:
    'this is neither ELF nor Intel HEX, in which every line starts with a colon. Choose the .out or .hex file that your build made.',
};
const tooLarge = ({ memory, available }: Overflow): Refusal => ({
  code: 'too-large',
  message: `this lies beyond the funkit's ${available.toLocaleString('en')} bytes of ${memory}. Build for the atmega32u2, or make the program smaller.`,
});
const TRUNCATED: Refusal = {
  code: 'truncated',
  message: `the file stops with no end record, so it has been cut short. ${REBUILD}`,
};

interface Line {
  number: number;
  text: string;
}

function readRecords(records: Line[]): Result<Memories, Refusal> {
  if (records.some(({ text }) => !text.startsWith(':'))) return refuse(NOT_HEX);
  try {
    const text = [...records.map(({ text }) => text), END_RECORD].join('\n');
    const memories = memoriesOf([...MemoryMap.fromHex(text)]);
    return memories.ok ? memories : refuse(tooLarge(memories.error));
  } catch (error) {
    const [, code, cause] =
      PROBLEMS.find(([complaint]) => complaint.test((error as Error).message)) ?? MALFORMED;
    return refuse({ code, message: `${cause} ${REBUILD}` });
  }
}

const refuseLine = ({ number }: Line, { code, message }: Refusal): Result<never, Refusal> =>
  refuse({ code, message: `Line ${number}: ${message}` });

/** Not all of the library's errors say where, so this bisects for the first line that it refuses. */
function refuseFirstBadLine(records: Line[], problem: Refusal): Result<never, Refusal> {
  let [good, bad] = [0, records.length];
  while (bad - good > 1) {
    const middle = (good + bad) >> 1;
    const memories = readRecords(records.slice(0, middle));
    if (memories.ok) good = middle;
    else [bad, problem] = [middle, memories.error];
  }
  return refuseLine(records[bad - 1]!, problem);
}

/** Reads Intel HEX into images of flash and EEPROM. */
export function parseHexMemories(bytes: Uint8Array): Result<Memories, Refusal> {
  if (bytes.length > MAX_FILE_BYTES) return refuse(oversized);
  const lines = legacyHookDecode(bytes)
    .split(/\r{0,2}\n|\r/)
    .map((text, index) => ({ number: index + 1, text: text.trim() }))
    .filter(({ text }) => text !== '');
  const end = lines.findIndex(({ text }) => /^:00[\da-f]{4}01[\da-f]{2}$/i.test(text));
  const records = end < 0 ? lines : lines.slice(0, end);

  const memories = readRecords(records);
  if (!memories.ok) return refuseFirstBadLine(records, memories.error);
  if (end < 0 && lines.length > 0) return refuseLine(lines.at(-1)!, TRUNCATED);
  return memories.value.image.length > 0 ? memories : refuse(noProgram);
}

/** Reads Intel HEX into a flash image from address 0 to the last byte given, with gaps erased. */
export function parseHex(bytes: Uint8Array): Result<Uint8Array, Refusal> {
  const memories = parseHexMemories(bytes);
  return memories.ok ? ok(memories.value.image) : memories;
}

/** The text of a .hex file that holds a flash image. */
export const makeHex = (image: Uint8Array): string =>
  `${new MemoryMap([[0, image]]).asHexString()}\n`;
