// Each cause of refusal, with the place that is blamed. Most lie where the trial run never goes.
import { describe, expect, test } from 'vitest';
import type { Program } from '../../emulator/program/program';
import { compileWithSymbols, program } from '../../emulator/testing/programs';
import { readImage } from '../../testing/firmware-image';
import { valueOf } from '../../testing/value-of';
import { describeSpliceProblem } from './messages';
import { spliceProgram } from './splice-program';
import { compiled } from './testing/programs';
import { AGENT } from './testing/spliced-kit';

const LIGHT = 'DDRB = 0x40; DDRC = 0x40;';
const APART = '__attribute__((noinline, noclone))';

/** The declarations are on line 1, and the statements on line 3. */
const early = (statements: string, declarations = '', flags: string[] = []): Program =>
  compileWithSymbols(
    `${declarations.replaceAll('\n', ' ')}\nint main(void) { full_speed(); GPIOR1 = 0;\n${statements.replaceAll('\n', ' ')}\nfor (;;); }`,
    ['-g', '-include', 'stdlib.h', ...flags],
  );
const late = (statements: string, declarations = '', flags: string[] = []): Program =>
  early(`while (!GPIOR2); ${statements}`, declarations, flags);
const asHex = (image: Uint8Array): Program => ({ image, symbols: null });

function refusalOf(plain: Program): string {
  const spliced = spliceProgram(plain, AGENT, 'game.out');
  if (spliced.ok) return 'spliced';
  return `${spliced.error.code}: ${describeSpliceProblem(spliced.error, plain.symbols)}`;
}

test.each<[string, () => Program, RegExp]>([
  [
    'leaves too little flash',
    () => late('report(pgm_read_byte(table));', 'const char table[27000] PROGMEM = {1};'),
    /^flash-short: .* 1,\d+ bytes too large\. Build it with -Os/,
  ],
  [
    'writes to a fixed address at the top of RAM',
    () => late('*(volatile uint16_t *)(RAMEND - 1) = 0x4242;'),
    /^fixed-address: .*0x04FE \(at game\.c:3, in main\)/,
  ],
  ['uses USB', () => late('USBCON = 0x80;'), /^uses-usb: .*\(at game\.c:3, in main\)/],
  [
    'reaches USB through a pointer',
    () => early('*address = 0x80;', 'volatile uint8_t *volatile address = &USBCON;'),
    /^uses-usb/,
  ],
  ['is our own firmware', () => asHex(readImage()), /^uses-usb: .*\(at 0x[\dA-F]{4}\)/],
  [
    'turns every peripheral off',
    () => late('power_all_disable();', '', ['-include', 'avr/power.h']),
    /^powers-down-usb: .*power\.h:\d+, after game\.c:\d, in main\), as power_all_disable\(\) does/,
  ],
  [
    'handles pin changes',
    () => early('sei();', 'EMPTY_INTERRUPT(PCINT1_vect);'),
    /^handles-interrupt: .*PCINT1_vect.*Poll those pins/,
  ],
  ['handles INT4', () => early('sei();', 'EMPTY_INTERRUPT(INT4_vect);'), /INT4_vect/],
  ['sets up pin changes', () => late('PCICR = 1;'), /^uses-pin-change: .*game\.c:3/],
  [
    'enables an interrupt that it does not handle',
    () => late('TCCR0B = 3; TIMSK0 |= _BV(TOIE0);'),
    /^enables-interrupt: .*TIMER0_OVF_vect \(at game\.c:3, in main\), which has no handler/,
  ],
  [
    'does so through a helper',
    () =>
      late(
        'set(&PORTB, 1); set(&UCSR1B, _BV(UDRIE1));',
        `${APART} void set(volatile uint8_t *to, uint8_t bits) { *to |= bits; }`,
      ),
    /^enables-interrupt: .*USART1_UDRE_vect \(at game\.c:1, in set\)/,
  ],
  [
    'has a handler, but never calls sei',
    () => late('TIMSK1 = _BV(OCIE1B);', 'ISR(TIMER1_COMPB_vect) { PORTB++; }'),
    /^enables-interrupt: .*TIMER1_COMPB_vect.*never calls sei\(\)/,
  ],
  ['may enable any interrupt', () => late('TIMSK1 = PINB;'), /^unknown-setting: .*TIMSK1/],
  [
    'sleeps deeply',
    () => late('set_sleep_mode(SLEEP_MODE_PWR_DOWN); sleep_mode();'),
    /^deep-sleep: .*game\.c:3.*SLEEP_MODE_IDLE/,
  ],
  [
    'turns its own interrupts off for good at once',
    () => early('sei(); PORTB = 1; cli();', 'EMPTY_INTERRUPT(INT0_vect);'),
    /^interrupts-off: .*game\.c:3.*sei\(\)/,
  ],
  ['slows its clock', () => late('CLKPR = 0x80; CLKPR = 2;'), /^slows-clock: .*game\.c:3/],
  [
    'stays at 1 MHz',
    () => asHex(compiled('int main(void) { for (;;); }')),
    /^slow-clock.*system_init/,
  ],
  [
    'has a table among its code',
    () =>
      late(
        'report(pgm_read_byte(table));',
        'extern const char table[]; asm(".text $ table: .word 0xffff, 0x0102");',
      ),
    /^data-among-code: .*PROGMEM/,
  ],
  [
    'has a table among its code that reads as instructions',
    () =>
      late(
        'report(pgm_read_byte(table));',
        'extern const char table[]; asm(".text $ table: .word 0xb189, 0xb189");',
      ),
    /^data-among-code/,
  ],
  [
    'calls code that its file leaves out',
    () => late('asm volatile("call 0x2000");'),
    /^code-outside-text: .*0x2000 \(at game\.c:3, in main\), which is outside its \.text/,
  ],
  [
    'has start-up code of its own',
    () => asHex(compiled('int main(void) { for (;;) PINB = 1; }', ['-nostartfiles'])),
    /^foreign-start-up: .*without -nostartfiles/,
  ],
  ['writes to flash', () => late('boot_page_erase(0x1000);'), /^writes-flash: .*EEPROM/],
  [
    'counts on where its stack starts',
    () => early(`${LIGHT} if (SP != RAMEND - 2) PORTB = 0x40;`),
    /^leds-differ: .*memory that is used without being declared/,
  ],
])('a program that %s is refused', (_, build, refusal) => {
  expect(refusalOf(build())).toMatch(refusal);
});

describe('too little RAM', () => {
  const DEEP = `${APART} void deep(void) { volatile char a[990]; a[GPIOR2] = 1; report(a[0]); }`;
  const FONT = `{${Array.from({ length: 480 }, (_, n) => (n * n) % 251)}}`;
  const twoFonts = () =>
    late(
      'volatile char local[60]; local[PINB] = one[PINB] + other[PINB]; small[PINB] = local[0];',
      `volatile char small[20]; char one[] = ${FONT}, other[] = ${FONT};`,
    );

  test('says that the program fits without the agent', () => {
    expect(refusalOf(late('cells[PIND] = 1;', 'volatile char cells[990];'))).toMatch(
      /leaves 32\. Without the agent, the program fits.*cells in game\.c, 990 bytes; the stack at its deepest, 2 bytes\. Shrink/,
    );
  });

  test('says that it does not, lists the largest first, and names a table that is there twice', () => {
    expect(refusalOf(twoFonts())).toMatch(
      /by 2\d bytes, even with no mirror agent.*480 bytes; \w+ in game\.c, 480 bytes; the stack at its deepest, 6\d bytes; small in game\.c, 20 bytes\. (one|other) in game\.c and (one|other) in game\.c are the same table, of 480 bytes/,
    );
  });

  test('finds that table with no symbols', () => {
    expect(refusalOf(asHex(twoFonts().image))).toMatch(
      /480 bytes is there twice, at 0x0100 and 0x02E0/,
    );
  });

  test.each([
    ['a direct call', 'deep();', '', []],
    ['a shared prologue', 'deep();', '', ['-mcall-prologues']],
    ['a pointer', 'chosen();', 'void (*volatile chosen)(void) = deep;', []],
    [
      'a switch',
      'switch (PINB) { case 0: PORTB++; case 1: PORTC++; case 2: DDRB++; case 3: DDRC++; case 4: PORTB--; case 5: PORTC--; case 6: DDRB--; case 7: DDRC--; break; case 8: deep(); }',
      '',
      [],
    ],
  ])('counts a stack frame that is reached by %s', (_, statements, declarations, flags) => {
    expect(refusalOf(late(statements, DEEP + declarations, flags))).toMatch(
      /^ram-short: .*uses are: the stack at its deepest, 99\d bytes/,
    );
  });
});

describe('RAM with no bound', () => {
  const HEAP = ['kept = malloc(9);', 'void *volatile kept;'] as const;
  const walk = (call: string): string =>
    `${APART} void walk(uint8_t n) { if (n) ${call}(n - 1); PORTB = n; }`;

  test.each([
    ['malloc', ...HEAP, /malloc \(at game\.c:3, in main\)/],
    [
      'a variable array',
      'fill(PINB);',
      `${APART} void fill(uint8_t n) { volatile char a[n]; a[0] = 1; report(a[1]); }`,
      /size is chosen as it runs \(at game\.c:1, in fill\)/,
    ],
    ['recursion', 'walk(PINB);', walk('walk'), /call itself \(at game\.c:1, in walk\)/],
    [
      'recursion through a variable, beside another pointer',
      'other(); walk(PINB);',
      `void walk(uint8_t n); void (*volatile next)(uint8_t) = walk; ${walk('next')}
       void rest(void) { PORTC++; } void (*volatile other)(void) = rest;`,
      /call itself \(at game\.c:1, in walk\)/,
    ],
    [
      'recursion through a table',
      'steps[PINB & 1](9);',
      `void walk(uint8_t n); void stop(uint8_t n) { PORTC = n; }
       void (*steps[])(uint8_t) = {stop, walk}; ${walk('steps[n & 1]')}`,
      /call itself/,
    ],
    [
      'recursion through an argument',
      'walk(walk, PINB);',
      `${APART} void walk(void *next, uint8_t n) {
         if (n) ((void (*)(void *, uint8_t))next)(next, n - 1);
         PORTB = n;
       }`,
      /call itself/,
    ],
    [
      'recursion through a member',
      'first->visit(first);',
      `struct node { struct node *next; void (*visit)(struct node *); };
       void visit(struct node *n) { if (n->next) n->next->visit(n->next); PORTB++; }
       struct node only = {0, visit}, *volatile first = &only;`,
      /call itself/,
    ],
    ['a stack pointer of its own', 'SP = PINB + 0x300;', '', /moves the stack pointer/],
  ])('%s is refused', (_, statements, declarations, cause) => {
    const refusal = refusalOf(late(statements, declarations));
    expect(refusal).toMatch(/^ram-unbounded/);
    expect(refusal).toMatch(cause);
  });

  test('is found with no symbols, and gives no figure when the owner allows it', () => {
    const plain = asHex(late(...HEAP).image);
    expect(refusalOf(plain)).toMatch(/malloc \(at 0x/);
    const { ramLeft } = valueOf(spliceProgram(plain, AGENT, 'game', { allowUnboundedRam: true }));
    expect(ramLeft).toMatchObject({ cause: 'heap' });
  });

  test('is not blamed on tasks that use callbacks of their own', () => {
    const image = program(
      `struct task tasks[] = {{0, play}, {0, show}};
       set_callback(&tune, note); while (!GPIOR2); schedule(tasks, 2);`,
      `#include <stdio.h>
       struct task { uint8_t due; void (*run)(void); };
       struct tune { char notes[5]; void (*callback)(void); } tune, *volatile playing = &tune;
       ${APART} void set_callback(struct tune *t, void (*f)(void)) { t->callback = f; }
       ${APART} void schedule(struct task *t, uint8_t n) { for (;;) t[PINB % n].run(); }
       void note(void) { PORTB++; }
       void play(void) { playing->callback(); PORTC++; }
       void show(void) { char text[9]; sprintf(text, "%d", PINB); report(text[0]); }`,
    );
    expect(refusalOf(asHex(image))).toBe('spliced');
  });
});
