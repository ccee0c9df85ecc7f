import { beforeAll, describe, expect, it } from 'vitest';
import { seededRandom } from '../../engine/random';
import { valueOf } from '../../testing/value-of';
import { Bench } from '../bench';
import { build, compileWithSymbols, type Build } from '../testing/programs';
import { NO_SYMBOLS } from './program';
import { readProgram } from './read-program';
import { readStartUp } from './start-up';

const BARE = 'int main(void) { for (;;); }';
const SOURCE = `uint8_t EEMEM saved = 7;
volatile uint16_t score = 300;
__attribute__((noinline)) void count(void) {
  static volatile uint8_t calls[5];
  calls[0]++;
  score++;
}
int main(void) { for (;;) count(); }`;

describe('readProgram', () => {
  let files: Build;
  beforeAll(() => {
    files = build(SOURCE, ['-g']);
  });

  it('gives the same image from ELF as from the .hex file made of it', () => {
    const [elf, hex] = [valueOf(readProgram(files.elf)), valueOf(readProgram(files.hex))];
    expect(elf.image).toEqual(hex.image);
    expect(hex.symbols).toBeNull();
  });

  it('gives the EEPROM data of either kind of file, which a kit then starts with', () => {
    for (const file of [files.elf, files.hex]) {
      const program = valueOf(readProgram(file));
      expect(program.eeprom).toEqual(Uint8Array.of(7));
      expect([...new Bench().load('A', program).eeprom.subarray(0, 2)]).toEqual([7, 0xff]);
    }
    expect(valueOf(readProgram(build(BARE).elf)).eeprom).toBeUndefined();
  });

  it.each(['-gstabs+', '-gdwarf-2', '-gdwarf-4'])(
    'reads symbols and lines built with %s',
    (flag) => {
      const { functions, variables, lines } = compileWithSymbols(SOURCE, [flag]).symbols!;
      expect(variables).toMatchObject([
        { name: 'score', address: 0x100, size: 2 },
        { name: 'calls', address: 0x102, size: 5 },
      ]);
      const { address, size } = functions.find(({ name }) => name === 'count')!;
      const own = lines.filter((line) => line.address >= address && line.address < address + size);
      expect(own.map(({ file, line }) => `${file}:${line}`).slice(0, 2)).toEqual([
        'game.c:5',
        'game.c:6',
      ]);
      expect([own[0]!.address, own.at(-1)!.end]).toEqual([address, address + size]);
    },
  );

  it('reads a stripped file', () => {
    const { symbols } = compileWithSymbols(SOURCE, ['-s']);
    expect(symbols).toEqual(NO_SYMBOLS);
  });

  it.each(['elf', 'hex'] as const)('refuses every part of a half-written %s file', (kind) => {
    const whole = kind === 'hex' ? Buffer.from(files.hex.toString().trimEnd()) : files.elf;
    const sizes = Array.from(whole.keys());
    expect(sizes.filter((size) => readProgram(whole.subarray(0, size)).ok)).toEqual([]);
  });

  it.each(['-gstabs+', '-gdwarf-4'])('never throws on a damaged file built with %s', (flag) => {
    const { elf } = build(SOURCE, [flag]);
    const random = seededRandom(1);
    const outcomes = Array.from({ length: 300 }, () => {
      const damaged = elf.map((byte) => (random() < 0.004 ? 256 * random() : byte));
      const program = readProgram(damaged);
      if (program.ok) new Bench().load('A', program.value).diagnostics.inspect();
      return program.ok;
    });
    expect(new Set(outcomes)).toEqual(new Set([true, false]));
  });

  it.each([
    ['another AVR', () => build(BARE, [], 'atmega328p').elf, /built for the atmega328p,/],
    ['a near relation', () => build(BARE, [], 'atmega16u2').elf, /built for the atmega16u2,/],
    ['another family', () => build(BARE, ['-nostartfiles'], 'atmega328p').elf, /avr5 family/],
    ['another AVR, as HEX', () => build(BARE, [], 'atmega328p').hex, /more RAM.*0x8FF/],
    ['a PC', () => Buffer.from(files.elf).fill(62, 18, 19), /built for a PC/],
    ['linking', () => build(BARE, ['-c']).elf, /object file/],
  ])('refuses a file for %s', (_, file, message) => {
    expect(readProgram(file())).toMatchObject({
      error: { message: expect.stringMatching(message) },
    });
  });

  it.each([[[]], [['-mrelax']]])('finds the globals and exit with no symbols (%j)', (flags) => {
    const { image } = compileWithSymbols(SOURCE, flags);
    // `_exit` is the last two words of code, and the first value of `score` follows.
    const exit = image.length / 2 - 3;
    expect(readStartUp(image)).toEqual({ stackTop: 0x4ff, staticEnd: 0x107, exit });
  });
});
