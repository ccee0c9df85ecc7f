import { writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join, relative } from 'node:path';
import { describe, expect, it } from 'vitest';
import { describeStack } from '../../../common/debugging';
import { scratchFolder } from '../../testing/scratch-folder';
import { Bench } from '../bench';
import type { EmulatedKit } from '../kit/emulated-kit';
import type { Program } from '../program/program';
import { compileWithSymbols } from '../testing/programs';

const FN = '__attribute__((noinline, noclone))';
const TIMER = 'TCCR1B = 9; TIMSK1 = _BV(OCIE1A); sei();';

const compile = (lines: string[], flags?: string[]): Program =>
  compileWithSymbols(lines.join('\n'), flags);

function run(program: Program | Uint8Array, ms: number, shortcuts = true): EmulatedKit {
  const bench = new Bench({ shortcuts });
  const kit = bench.load('A', program);
  bench.run(ms);
  return kit;
}

const FAULTS = [
  {
    name: 'a stack that grows into the globals',
    source: [
      'volatile uint8_t table[900], depth = 12;',
      `${FN} void dive(void) { volatile char pad[9]; pad[0] = 0;`,
      '  if (--depth) dive();',
      '  table[0] = pad[0]; }',
      'int main(void) { dive(); for (;;); }',
    ],
    kind: 'crash',
    message: /stack has grown into the global variables, as far as table/,
    stack: ['in dive (game.c:2)', 'called from dive (game.c:3)', 'called from main (game.c:5)'],
  },
  {
    name: 'a call through a null pointer',
    source: [
      'void (*volatile handler)(void);',
      `${FN} void update(void) {`,
      '  handler();',
      '  PORTB = 1; }',
      'int main(void) { for (;;) update(); }',
    ],
    kind: 'crash',
    message: /null function pointer/,
    stack: ['in update (game.c:3)', 'called from main (game.c:5)'],
  },
  {
    name: 'a tail call through a null pointer',
    source: [
      'void (*volatile handler)(void);',
      `${FN} void update(void) { handler(); }`,
      'int main(void) { for (;;) update(); }',
    ],
    kind: 'crash',
    message: /null function pointer/,
    stack: ['in update (game.c:2)', 'called from main (game.c:3)'],
  },
  {
    name: 'a write through a null pointer',
    source: [
      'struct ship { uint8_t x, y, length; uint16_t hits; } *volatile chosen;',
      `${FN} void hit(void) {`,
      '  chosen->hits = 0x102;',
      '}',
      'int main(void) { for (;;) hit(); }',
    ],
    kind: 'crash',
    message: /wrote through a null pointer/,
    stack: ['in hit (game.c:3)', 'called from main (game.c:5)'],
  },
  {
    name: 'an interrupt with no handler',
    source: [`int main(void) { OCR1A = 500; ${TIMER} for (;;); }`],
    kind: 'crash',
    message: /TIMER1_COMPA_vect has no handler/,
    stack: ['interrupting main (game.c:1)'],
  },
  {
    name: 'an interrupt whose cause is never cleared',
    source: [
      'EMPTY_INTERRUPT(USART1_UDRE_vect) EMPTY_INTERRUPT(TIMER1_COMPA_vect)',
      `int main(void) { UCSR1B = _BV(UDRIE1); OCR1A = 999; ${TIMER} for (;;); }`,
    ],
    kind: 'warning',
    message: /USART1_UDRE_vect fires so often/,
    stack: expect.arrayContaining([expect.stringMatching(/ main \(game.c:2\)/)]),
  },
  {
    name: 'a handler that never returns',
    source: [
      'ISR(TIMER1_COMPA_vect) { for (;;); }',
      `int main(void) { OCR1A = 500; ${TIMER} for (;;); }`,
    ],
    kind: 'warning',
    message: /TIMER1_COMPA_vect has not returned/,
    stack: ['in TIMER1_COMPA_vect (game.c:1)', 'interrupting main (game.c:2)'],
  },
  {
    name: 'a return from main',
    source: ['int main(void) {', '  PORTB = 1;', '}'],
    kind: 'stop',
    message: /returned from main/,
    stack: ['in main (game.c:3)'],
  },
  {
    name: 'a call of exit',
    source: [
      '#include <stdlib.h>',
      `${FN} void quit(void) { exit(1); }`,
      'int main(void) { quit(); }',
    ],
    kind: 'stop',
    message: /called exit/,
    stack: [
      expect.stringMatching(/^in exit /),
      'called from quit (game.c:2)',
      'called from main (game.c:3)',
    ],
  },
  {
    name: 'a byte written before the transmitter is enabled',
    source: [`${FN} void put(void) {`, '  UDR1 = 1;', '}', 'int main(void) { put(); for (;;); }'],
    kind: 'warning',
    message: /before the transmitter was enabled/,
    stack: ['in put (game.c:2)', 'called from main (game.c:4)'],
  },
  {
    name: 'a write over a return address',
    source: [
      'volatile uint8_t count = 8;',
      `${FN} void fill(void) { volatile char name[4], *p = name;`,
      '  for (uint8_t n = count; n; n--) *p++ = 0;',
      '}',
      'int main(void) { for (;;) fill(); }',
    ],
    kind: 'crash',
    message: /return address was overwritten/,
    stack: ['in fill (game.c:4)', 'called from main (game.c:5)'],
  },
  {
    name: 'a call into erased flash',
    source: ['int main(void) { ((void (*)(void)) 0x2000)(); for (;;); }'],
    kind: 'stop',
    message: /ran past the end/,
    stack: ['in 0x4000', 'called from main (game.c:1)'],
  },
];

describe('a fault', () => {
  it.each(FAULTS)('is diagnosed, once: $name', ({ source, kind, message, stack }) => {
    const program = compile(source);
    const { notices, stop } = run(program, 300).diagnostics;
    expect(notices).toMatchObject([{ kind, message: expect.stringMatching(message) }]);
    expect(describeStack(notices[0]!.stack)).toEqual(stack);
    expect(stop).toEqual(kind === 'stop' ? notices[0] : null);
    expect(run(program, 300, false).diagnostics.notices).toEqual(notices);
    expect(run(program.image, 300).diagnostics.notices).toMatchObject([
      { kind, atMs: notices[0]!.atMs },
    ]);
  });

  it('is found where the stack grows into the heap', () => {
    const program = compile([
      '#include <stdlib.h>',
      `${FN} void deep(void) { volatile char pad[200]; pad[0] = 0; PORTB = pad[0]; }`,
      'void *volatile block; int main(void) { block = malloc(900); deep(); for (;;); }',
    ]);
    expect(run(program, 5).diagnostics.notices).toMatchObject([
      { message: expect.stringMatching(/malloc/), stack: [{ function: 'deep' }, { line: 3 }] },
    ]);
  });

  it('is not followed by warnings about the registers that the damaged program writes', () => {
    const program = compile([
      `volatile char table[900]; ${FN} void deep(void) { volatile char pad[200]; pad[0] = 0; PORTB = pad[0]; }`,
      'int main(void) { deep(); SPCR = _BV(SPE); for (;;) table[0] = 0; }',
    ]);
    expect(run(program, 20).notices).toEqual([expect.stringMatching(/stack has grown/)]);
  });

  it('is reported for each line that commits it, and afresh after a reset', () => {
    const bench = new Bench();
    const kit = bench.load(
      'A',
      compile([
        'void (*volatile handler)(void); uint8_t starts __attribute__((section(".noinit")));',
        'int main(void) { full_speed(); _delay_ms(70);',
        '  if (++starts & 1) { handler(); PORTB = 1; }',
        '  else { PORTC = 2; handler(); PORTD = 3; }',
        '}',
      ]),
    );
    const lines = () => kit.diagnostics.currentNotices.map(({ stack }) => stack[0]!.line);
    bench.run(300);
    expect(lines()).toEqual([3, 4]);
    bench.press('A', 'reset');
    expect(lines()).toEqual([]);
    bench.run(30);
    expect([lines(), kit.notices.length]).toEqual([[3], 3]);
  });

  it('stops the kit until it is reset, and then again with the new time', () => {
    const bench = new Bench();
    const kit = bench.load('A', compile(['int main(void) { full_speed(); _delay_ms(80); }']));
    const stoppedAt = (): number | undefined => kit.diagnostics.stop?.atMs;
    bench.run(100);
    expect(stoppedAt()).toBeCloseTo(80, 0);
    bench.press('A', 'reset');
    expect(stoppedAt()).toBeUndefined();
    bench.run(100);
    expect(stoppedAt()).toBeCloseTo(240, 0);
  });
});

describe('no alarm is raised by', () => {
  it.each([
    [
      'an interrupt that takes four fifths of the time',
      ['ISR(TIMER1_COMPA_vect) { __builtin_avr_delay_cycles(770); }'],
      `OCR1A = 999; ${TIMER}`,
    ],
    [
      'a handler that waits 200 ms, once',
      ['ISR(TIMER1_COMPA_vect) { _delay_ms(200); TIMSK1 = 0; }'],
      `OCR1A = 999; ${TIMER}`,
    ],
    [
      'a program that sleeps between interrupts',
      ['EMPTY_INTERRUPT(TIMER1_COMPA_vect)'],
      `OCR1A = 999; ${TIMER} for (;;) sleep_mode();`,
    ],
    [
      'longjmp out of a handler',
      ['#include <setjmp.h>', 'jmp_buf top; ISR(TIMER1_COMPA_vect) { longjmp(top, 1); }'],
      `setjmp(top); OCR1A = 9999; ${TIMER}`,
    ],
    ['a last loop with interrupts off', [], 'cli();'],
    ['a deliberate jump to the reset vector', [], '_delay_ms(1); asm volatile("jmp 0");'],
    ['a constructor', ['__attribute__((constructor)) void first(void) { PORTB = 1; }'], ''],
    [
      'a stack that just fits',
      ['volatile char table[1020];', `${FN} void touch(void) { table[0] = 1; }`],
      'touch();',
    ],
  ])('%s', (_, declarations, statements) => {
    const main = `int main(void) { full_speed(); ${statements} for (;;); }`;
    expect(run(compile([...declarations, main]), 600).notices).toEqual([]);
  });
});

describe('a running program', () => {
  it.each([['-gstabs'], ['-gdwarf-4'], ['-mrelax', '-g']])(
    'is seen to wait, through a tail call (%s)',
    (...flags) => {
      const source = [
        `${FN} char usart_getc(void) { while (!(UCSR1A & _BV(RXC1))); return UDR1; }`,
        `${FN} char ir_getc(void) { return usart_getc(); }`,
        `${FN} void turn(void) { volatile char bytes[2];`,
        '  bytes[0] = ir_getc();',
        '  PORTB = bytes[0]; }',
        'int main(void) { for (;;) turn(); }',
      ];
      expect(describeStack(run(compile(source, flags), 5).diagnostics.inspect().stack)).toEqual([
        'in usart_getc (game.c:1)',
        'called from ir_getc (game.c:2)',
        'called from turn (game.c:4)',
        'called from main (game.c:6)',
      ]);
    },
  );

  it('accounts for all of RAM, the heap only by its symbols', () => {
    const program = compile([
      '#include <stdlib.h>',
      'void *volatile block; volatile char table[100];',
      `${FN} void deep(void) { volatile char pad[200]; pad[0] = 0; table[0] = pad[0]; }`,
      'int main(void) { deep(); block = malloc(50); for (;;); }',
    ]);
    // malloc has ten bytes of globals, and two on each block. Two calls and Y are stacked.
    const shared = { static: 112, stack: 206 };
    expect(run(program, 5).diagnostics.ram).toEqual({ ...shared, heap: 52, free: 654 });
    expect(run(program.image, 5).diagnostics.ram).toEqual({ ...shared, heap: 0, free: 706 });
  });

  const GLOBALS = [
    '#include <stdbool.h>',
    'typedef enum { PLACING, FIRING = 5 } phase_t;',
    'typedef struct ship { int8_t x; uint8_t up : 1, size : 3; struct ship *next; } ship_t;',
    'int main(void); int (*start)(void) = main;',
    'phase_t phase = FIRING; ship_t ships[2] = {{-1, 1, 4, 0}}; bool won = true;',
    'char name[8] = "Ada", key = 65; uint8_t grid[2][3] = {{1}, {0, 0, 200}};',
    'float speed = 0.1; int32_t total = -70000;',
    'int later(void) { static int ticks = 9; return ticks++; }',
    'int main(void) { static volatile int ticks; ticks -= 2; for (;;); }',
  ];
  const valuesOf = (flags: string[]): Record<string, string> =>
    Object.fromEntries(
      run(compile(GLOBALS, flags), 5)
        .diagnostics.inspect()
        .globals.map(({ name, value }) => [name, value]),
    );

  it.each(['-gstabs+', '-gdwarf-2', '-gdwarf-4'])('shows its globals by type (%s)', (flag) => {
    expect(valuesOf([flag])).toEqual({
      grid: '{{1, 0, 0}, {0, 0, 200}}',
      key: "65 'A'",
      name: '"Ada"',
      phase: 'FIRING',
      ships: '{{x = -1, up = 1, size = 4, next = NULL}, {x = 0, up = 0, size = 0, next = NULL}}',
      speed: '0.1',
      start: 'main',
      'ticks in later': '9',
      'ticks in main': '-2',
      total: '-70000',
      won: 'true',
    });
  });

  it.each([['-gstabs'], ['-gdwarf-4']])("lists its own globals before a driver's (%s)", (flag) => {
    const folder = scratchFolder();
    writeFileSync(join(folder, 'driver.c'), 'int alpha = 1;');
    const source = ['#include <stdlib.h>', 'int zulu; int main(void) { for (;;) zulu = rand(); }'];
    // Builds are made in a folder directly under the temporary one.
    const driver = join('..', relative(tmpdir(), folder), 'driver.c');
    expect(run(compile(source, [flag, driver]), 5).diagnostics.inspect().globals).toMatchObject([
      { name: 'zulu', file: 'game.c', isOwn: true },
      { name: 'alpha', file: 'driver.c', isOwn: false },
      { name: 'next', isOwn: false },
    ]);
  });

  it('shows its globals as numbers or bytes when it was built without -g', () => {
    expect(valuesOf([])).toMatchObject({
      phase: '5',
      total: '4294897296 or -70000',
      grid: '01 00 00 00 00 c8',
    });
  });
});
