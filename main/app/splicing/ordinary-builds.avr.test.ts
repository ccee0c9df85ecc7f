// Layouts of flash that other compilers, linkers and Makefiles give.
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { afterAll, expect, test } from 'vitest';
import { FLASH_BYTES } from '../../../common/atmega32u2';
import { makeHex } from '../../emulator/hex';
import type { Program } from '../../emulator/program/program';
import { readProgram } from '../../emulator/program/read-program';
import { boot, compileWithSymbols } from '../../emulator/testing/programs';
import { scratchFolder } from '../../testing/scratch-folder';
import { valueOf } from '../../testing/value-of';
import { spliceProgram } from './splice-program';
import { AGENT } from './testing/spliced-kit';

const folder = scratchFolder(afterAll);

/** Links as avr-gcc 14 does, with the tables of `switch` and of libm after `_exit`. */
function tablesAfterCode(): string[] {
  const script = join(folder, 'tables.ld');
  const text = '*(.vectors) *(.init0) *(.init2) *(.init4) *(.init9) *(.text*) *(.fini9) *(.fini0)';
  writeFileSync(
    script,
    `SECTIONS {
       .text 0 : { ${text} *(.progmem*) . = ALIGN(2); }
       .data 0x800100 : AT (SIZEOF(.text)) { __data_start = .; *(.data* .rodata*) __data_end = .; }
       __data_load_start = LOADADDR(.data);
       .bss : { __bss_start = .; *(.bss* COMMON) __bss_end = .; }
     }`,
  );
  return [`-Wl,-T,${script}`];
}

const main = (statements: string, declarations = ''): string =>
  `${declarations}\nint main(void) { full_speed(); ${statements} for (;;); }`;

function reportsOf(program: Program): number[] {
  const { bench, reports } = boot(program);
  bench.run(60);
  return reports;
}

/** It must be spliced with its symbols and without, and report the same each time. */
function expectReports(plain: Program, expected: number[]): void {
  expect(reportsOf(plain)).toEqual(expected);
  for (const symbols of [plain.symbols, null]) {
    const { image, program } = valueOf(spliceProgram({ ...plain, symbols }, AGENT, 'game'));
    expect(reportsOf({ ...plain, image, symbols: null })).toEqual(expected);
    expect(program.keys).toBe('carried');
  }
}

test('a jump table after _exit', () => {
  const cases = ['PIND & 0x80', 'n * 3', '9', 'n + GPIOR2', '-n', 'n << 4', 'n ^ 9', 'n * n'].map(
    (value, n) => `case ${n}: report(${value}); ${n % 2 ? 'PORTB++;' : ''} break;`,
  );
  const source = main(
    `for (uint8_t i = 0; i < 8; i++) { GPIOR2 = i; uint8_t n = GPIOR2; switch (n) { ${cases.join(' ')} } }`,
  );
  const plain = compileWithSymbols(source, tablesAfterCode());
  const exit = plain.symbols!.functions.find(({ name }) => name === 'exit')!;
  expect(plain.image.length).toBe(exit.address + exit.size + 2 * cases.length);
  expectReports(plain, [0, 3, 9, 6, 0xfffc, 80, 15, 49]);
});

test("libm's tables after _exit", () => {
  const source = main('report(1000 * sin(0.5 + (PIND & 0x80)));', '#include <math.h>');
  expectReports(compileWithSymbols(source, tablesAfterCode()), [479]);
});

test('a table after _exit that ends in 0xFF', () => {
  const source = main(
    'for (uint8_t n = PIND >> 7; n < 3; n++) report(pgm_read_word(table + n));',
    'const uint16_t table[] PROGMEM = {5, 0xffff, 0xffff};',
  );
  expectReports(compileWithSymbols(source, tablesAfterCode()), [5, 0xffff, 0xffff]);
});

test('a number in a table that looks like a pointer between two timed writes', () => {
  const source = main(
    'asm volatile("sts 0x60, %0 $ between: sts 0x60, r1" :: "r"((uint8_t)0x18)); finish();',
    `asm(".section .progmem.data\\n.word gs(between) $ .text");
     void look(void) { report(7 + (PIND & 0x80)); }
     void (*volatile chosen)(void) = look;
     __attribute__((noinline)) void finish(void) { chosen(); }`,
  );
  expectReports(compileWithSymbols(source), [7]);
});

test('code in a section of its own', () => {
  const source = main(
    'look();',
    '__attribute__((section(".extra"), noinline)) void look(void) { report(7 + (PIND & 0x80)); }',
  );
  expectReports(compileWithSymbols(source, ['-Wl,--section-start=.extra=0x2000']), [7]);
});

test('a .hex file that is padded to the whole chip', () => {
  const { image } = compileWithSymbols(
    main('report(last + (PIND & 0x80));', 'volatile int last = -1;'),
  );
  const padded = new Uint8Array(FLASH_BYTES).fill(0xff);
  padded.set(image);
  const plain = valueOf(readProgram(Buffer.from(makeHex(padded))));
  expectReports(plain, [0xffff]);
  const [fromPadded, fromPlain] = [plain.image, image].map((one) =>
    valueOf(spliceProgram({ image: one, symbols: null }, AGENT, 'game')),
  );
  expect(fromPadded).toEqual(fromPlain);
});

test('a program is tried with its EEPROM data', () => {
  const source = main(
    'if (eeprom_read_byte(&level) != 7) CLKPR = _BV(CLKPCE), CLKPR = PINB | GPIOR2 + 3; report(PIND & 0x80);',
    'uint8_t EEMEM level = 7;',
  );
  expectReports(compileWithSymbols(source, ['-Wno-parentheses']), [0]);
});
