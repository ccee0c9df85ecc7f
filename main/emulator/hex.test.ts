import { describe, expect, it } from 'vitest';
import { MAX_FILE_BYTES } from '../../common/api/files';
import { makeHex, parseHex } from './hex';
import { END_RECORD, record } from './testing/hex-records';

const parse = (...lines: string[]) => parseHex(Buffer.from(lines.join('\n')));
const CODE = record(0, 0, [1, 2, 0xab]);

describe('parseHex', () => {
  it('reads a record whose checksum is known', () => {
    expect(parse(':02000000FFCF30', ':00000001FF')).toEqual({
      ok: true,
      value: Uint8Array.of(0xff, 0xcf),
    });
  });

  it.each([
    ['CRLF', Buffer.from(`${CODE}\r\n${END_RECORD}\r\n`)],
    ['CR', Buffer.from(`${CODE}\r${END_RECORD}`)],
    [
      'lower case, blank lines and spaces',
      Buffer.from(`\n ${CODE.toLowerCase()}\t\n\n${END_RECORD}`),
    ],
    ['a byte order mark', Buffer.from(`\ufeff${CODE}\n${END_RECORD}`)],
    ['UTF-16', Buffer.from(`\ufeff${CODE}\r\n${END_RECORD}`, 'utf16le')],
    ['big-endian UTF-16', Buffer.from(`\ufeff${CODE}\n${END_RECORD}`, 'utf16le').swap16()],
    ['Windows-1252 after the end', Buffer.from(`${CODE}\n${END_RECORD}\n\xa9 me`, 'latin1')],
    ['rubbish after the end', Buffer.from(`${CODE}\n${END_RECORD}\n\x1a`)],
  ])('accepts %s', (_, file) => {
    expect(parseHex(file)).toEqual({ ok: true, value: Uint8Array.of(1, 2, 0xab) });
  });

  it('follows address records, erases gaps and leaves out EEPROM', () => {
    const segment = [record(2, 0, [0, 1]), record(0, 1, [7])];
    const eeprom = [record(4, 0, [0, 0x81]), record(0, 0, [9])];
    const image = parse(CODE, ...segment, ...eeprom, record(5, 0, [0, 0, 0, 0]), END_RECORD);
    expect(image.ok && [...image.value]).toEqual([1, 2, 0xab, ...Array(14).fill(0xff), 7]);
  });

  it('fills flash up to the bootloader', () => {
    const image = parse(record(0, 0x6fff, [1]), END_RECORD);
    expect(image.ok && image.value.length).toBe(28_672);
  });

  it("takes 0xFF in the bootloader's place for padding", () => {
    const image = parse(record(0, 0x6fff, [1, 0xff]), record(0, 0x7fff, [0xff]), END_RECORD);
    expect(image.ok && image.value.length).toBe(28_672);
  });

  it.each([
    ['not-hex', /^Line 1: .*colon/, ['int main(void) {}']],
    ['bad-digits', /^Line 3: .*hexadecimal/, [CODE, '', ':02G00000FFCF30']],
    ['bad-length', /^Line 1: .*not as long/, [':02000000FFCF']],
    ['bad-type', /^Line 1: .*this type/, [record(9, 0, [])]],
    ['bad-checksum', /^Line 2: the checksum/, [CODE, ':02000000FFCF31', 'later rubbish']],
    [
      'beyond-memory',
      /^Line 2: .*0x800102.*in RAM/,
      [record(4, 0, [0, 0x80]), record(0, 0x100, [1, 2, 3])],
    ],
    ['beyond-memory', /^Line 1: .*0x8000, beyond.*padding/, [record(0, 0x8000, [0xff])]],
    [
      'beyond-memory',
      /^Line 1: .*0x7000.*28,672.*into its bootloader/,
      [record(0, 0x6fff, [1, 2])],
    ],
    ['beyond-memory', /^Line 2: .*0x10002.*28,672/, [record(4, 0, [0, 1]), CODE]],
    [
      'beyond-memory',
      /^Line 2: .*1,024 bytes of EEPROM/,
      [record(4, 0, [0, 0x81]), record(0, 1024, [1])],
    ],
    ['overlap', /^Line 2: .*already/, [CODE, record(0, 1, [3]), record(0, 9, [3])]],
    ['no-end-record', /^Line 1: .*cut short/, [CODE, '']],
    ['empty', /no program/, [END_RECORD]],
    ['empty', /no program/, []],
    ['file-too-large', /over 1 MB/, [' '.repeat(MAX_FILE_BYTES + 1)]],
  ])('refuses as %s: %s', (code, message, lines) => {
    expect(parse(...lines)).toMatchObject({
      ok: false,
      error: { code, message: expect.stringMatching(message) },
    });
  });
});

describe('makeHex', () => {
  it('writes what parseHex reads', () => {
    const image = Uint8Array.from({ length: 28_672 }, (_, index) => index % 251);
    expect(parseHex(Buffer.from(makeHex(image)))).toEqual({ ok: true, value: image });
  });
});
