import { expect, test } from 'vitest';
import { program } from '../../emulator/testing/programs';
import { splice } from '../../funkit/splice/splice';
import { valueOf } from '../../testing/value-of';
import { spliceProgram } from './splice-program';
import { AGENT } from './testing/spliced-kit';
import { spliced } from './testing/programs';

test('a game that takes random numbers from its timing is not refused for that', () => {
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
  const again = valueOf(spliceProgram({ image, symbols: null }, AGENT, 'other.hex'));
  expect(again).toMatchObject({ program: { name: 'game' }, flashLeft, ramLeft: null });
  expect(again.image).toBe(image);
});

test('a long name is cut at a whole character', () => {
  const { program: greeted } = valueOf(splice(program(''), AGENT, `a${'é'.repeat(40)}`));
  expect(greeted.name).toBe(`a${'é'.repeat(14)}`);
});
