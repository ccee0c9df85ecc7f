import { expect, test } from 'vitest';
import { program } from '../../emulator/testing/programs';
import { splice } from '../../funkit/splice/splice';
import { readImage } from '../../testing/firmware-image';
import { valueOf } from '../../testing/value-of';
import { spliceProgram } from './splice-program';
import { AGENT } from './testing/spliced-kit';
import { compiled, spliced } from './testing/programs';

const LIGHT = 'DDRB = 0x40; DDRC = 0x40;';

test.each<[string, () => Uint8Array, string, RegExp]>([
  [
    'leaves too little flash',
    () => program('report(pgm_read_byte(table));', 'const char table[27000] PROGMEM = {1};'),
    'flash-short',
    /not enough flash.* 1,\d+ bytes too large\. Build it with -Os/,
  ],
  [
    'fills RAM with variables',
    () => program('cells[PIND] = 1;', 'volatile char cells[990];'),
    'ram-short',
    /not enough RAM.* 16 bytes too many\. Shrink an array/,
  ],
  [
    'fills RAM with its stack, on a path that the trial never takes',
    () =>
      program(
        'if (GPIOR2) deep();',
        '__attribute__((noinline)) void deep(void) { volatile char a[990]; a[GPIOR2] = 1; report(a[0]); }',
      ),
    'ram-short',
    /not enough RAM/,
  ],
  [
    'fills RAM by recursion',
    () =>
      program(
        'report(deep(245));',
        'int deep(uint8_t n) { volatile uint8_t a = n; if (n) deep(n - 1); return a; }',
      ),
    'ram-short',
    /not enough RAM/,
  ],
  [
    'uses USB',
    () => program('USBCON = 0x80;'),
    'uses-usb',
    /USB controller \(at 0x.*without its USB/,
  ],
  [
    'reaches USB through a pointer',
    () => program('*address = 0x80;', 'volatile uint8_t *volatile address = &USBCON;'),
    'uses-usb',
    /USB controller/,
  ],
  ['is our own firmware', readImage, 'uses-usb', /USB controller/],
  [
    'handles pin changes',
    () => program('sei();', 'EMPTY_INTERRUPT(PCINT1_vect);'),
    'uses-interrupt',
    /PCINT1 interrupt.*Poll those pins/,
  ],
  [
    'handles INT4',
    () => program('sei();', 'EMPTY_INTERRUPT(INT4_vect);'),
    'uses-interrupt',
    /INT4/,
  ],
  ['keeps interrupts off', () => program('cli();'), 'uses-interrupt', /interrupts off.*sei\(\)/],
  [
    'enables an interrupt that it does not handle',
    () => program('TCCR0B = 3; TIMSK0 = _BV(TOIE0);'),
    'uses-interrupt',
    /no handler.*give it an ISR/,
  ],
  [
    'has a table among its code',
    () =>
      program(
        'report(pgm_read_byte(table));',
        'extern const char table[]; asm(".text $ table: .word 0xffff, 0x0102");',
      ),
    'unreadable',
    /cannot be told from its data at 0x.*PROGMEM/,
  ],
  [
    'has a table among its code that reads as instructions',
    () =>
      program(
        'report(pgm_read_byte(table));',
        'extern const char table[]; asm(".text $ table: .word 0xb189, 0xb189");',
      ),
    'unreadable',
    /cannot be told from its data/,
  ],
  [
    'has start-up code of its own',
    () => compiled('int main(void) { for (;;) PINB = 1; }', ['-nostartfiles']),
    'unreadable',
    /start-up code.*without -nostartfiles/,
  ],
  ['writes to flash', () => program('boot_page_erase(0x1000);'), 'unreadable', /SPM at.*EEPROM/],
  [
    'stays at 1 MHz',
    () => compiled('int main(void) { for (;;); }'),
    'slow-clock',
    /below 8 MHz.*system_init/,
  ],
  [
    'counts on only its own interrupt to wake it',
    () =>
      program(
        `${LIGHT} TCCR1B = _BV(CS11) | _BV(CS10); TIMSK1 = _BV(TOIE1); sei(); for (;;) { sleep_mode(); PINB = 0x40; }`,
        'EMPTY_INTERRUPT(TIMER1_OVF_vect);',
      ),
    'runs-differently',
    /its LEDs differed after.*SLEEP/,
  ],
  [
    'keeps something in the top of RAM',
    () => program(`${LIGHT} if (SP != RAMEND - 2) PORTB = 0x40;`),
    'runs-differently',
    /memory that is used without being declared/,
  ],
])('a program that %s is refused', (_, build, code, message) => {
  expect(spliceProgram(build(), AGENT, 'game.hex')).toEqual({
    ok: false,
    error: { code, message: expect.stringMatching(message) },
  });
});

test('a game that draws lots from its timing is not refused for that', () => {
  const game = `
    DDRB = 0x7f; DDRC = 0x40; TCCR1B = _BV(CS10);
    while (bit_is_clear(PIND, 7)) _delay_ms(1);
    uint16_t lot = TCNT1;
    PORTB = lot ^ lot >> 7;`;
  expect(spliced(program(game)).program.keys).toBe('carried');
});

test('nor is one that toggles an LED for as long as a key is held', () => {
  const image = program('DDRC = 4; for (;;) if (bit_is_set(PIND, 7)) PINC = 4;');
  expect(spliced(image).program.keys).toBe('carried');
});

test.each([
  ['reads nothing', program(''), 'unused', 'unused'],
  [
    'reads the button by interrupt',
    program('sei();', 'EMPTY_INTERRUPT(INT7_vect);'),
    'not-carried',
    'unused',
  ],
  [
    'listens on the infrared pin',
    program('if (bit_is_set(PIND, 2)) report(1);'),
    'unused',
    'not-carried',
  ],
  ['sets up the infrared LED', program('DDRD = 9;'), 'unused', 'not-carried'],
])('a program that %s is told what can be carried', (_, image, keys, infrared) => {
  expect(spliced(image).program).toEqual({ name: 'game', keys, infrared });
});

test('a jump table, a font and a pointer to a function are left as they were', () => {
  const image = program(
    'for (uint8_t n = 0;; n++) chosen(pgm_read_byte(font + n % 4) + n % 8);',
    `const uint8_t font[] PROGMEM = {0x89, 0xb1, 0x89, 0xb1};
     static void obey(uint8_t n) {
       switch (n & 7) {
         case 0: PORTB = PIND; case 1: DDRB = PINC; break; case 2: PORTC = PINB; case 3: DDRC++; break;
         case 4: GPIOR2 = 3; case 5: GPIOR2 += 5; break; case 6: PORTB--; case 7: DDRB--;
       }
     }
     void (*volatile chosen)(uint8_t) = obey;`,
  );
  const font = Buffer.from(image).indexOf(Buffer.of(0x89, 0xb1, 0x89, 0xb1));
  const result = valueOf(splice(image, AGENT, 'game'));
  expect(result.image.subarray(116, font + 4)).toEqual(image.subarray(116, font + 4));
  expect(result.program.keys).toBe('carried');
});

test('neither image is changed, and the result is the same each time', () => {
  const image = program('report(PIND);');
  const before = [image.slice(), AGENT.slice()];
  expect(Buffer.compare(spliced(image).image, spliced(image).image)).toBe(0);
  expect([Buffer.compare(image, before[0]!), Buffer.compare(AGENT, before[1]!)]).toEqual([0, 0]);
});

test('an image that has the agent already is left as it is', () => {
  const { image, flashLeft } = spliced(program(''));
  const again = valueOf(spliceProgram(image, AGENT, 'other.hex'));
  expect(again).toMatchObject({ program: { name: 'game' }, flashLeft, ramLeft: null });
  expect(again.image).toBe(image);
});

test('a long name is cut at a whole character', () => {
  const { program: greeted } = valueOf(splice(program(''), AGENT, `a${'é'.repeat(40)}`));
  expect(greeted.name).toBe(`a${'é'.repeat(14)}`);
});
