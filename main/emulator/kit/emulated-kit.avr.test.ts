import { describe, expect, it } from 'vitest';
import { runFor } from '../testing/programs';

const COLUMNS_OFF = 'PORTB = 0xff; PORTC = 0xf0; DDRB = 0xff; DDRC = 0xf4;';
const lit = (duty: number[]): number[] => duty.flatMap((share, led) => (share > 0 ? [led] : []));

describe('the LEDs', () => {
  it.each([
    ['PORTC &= ~_BV(6); PORTB &= ~_BV(6);', 0],
    ['PORTB &= ~_BV(7); PORTB &= ~_BV(5);', 6],
    ['PORTC &= ~_BV(4); PORTB &= ~_BV(3);', 17],
    ['PORTC &= ~_BV(7); PORTB &= ~_BV(1);', 28],
    ['PINC = _BV(5); PINB = _BV(0);', 34],
  ])('light where a low row meets a low column: %s', (source, led) => {
    const { duty } = runFor(1, COLUMNS_OFF + source).bench.watch(10).A!;
    expect(lit(duty)).toEqual([led]);
    expect(duty[led]).toBe(1);
  });

  it('are dark while the pins are inputs', () => {
    expect(runFor(1, '').bench.watch(10).A).toEqual({ duty: Array(35).fill(0), blue: false });
  });

  it('are measured down to the cycle', () => {
    const flash =
      'PORTB = 0xbf; for (;;) { PORTC &= ~_BV(6); _delay_us(4.75); PORTC |= _BV(6); _delay_us(9994.5); }';
    const { duty } = runFor(1, COLUMNS_OFF + flash).bench.watch(1000).A!;
    expect(duty[0]).toBeCloseTo(0.0005, 6);
  });
});

describe('the navswitch', () => {
  const READ = 'report((~PINC & 0xf0) | (~PINB & 0x80) << 1);';

  it.each([
    ['push', 0x10],
    ['south', 0x20],
    ['east', 0x40],
    ['north', 0x80],
    ['west', 0x100],
  ] as const)('pulls the pin for %s low', (key, pin) => {
    const poll = `for (;;) { ${COLUMNS_OFF} _delay_ms(50); DDRB = DDRC = 0; _delay_us(2.5); ${READ} }`;
    const { bench, reports } = runFor(1, poll);
    bench.press('A', key);
    expect(reports).toEqual([pin, 0]);
  });

  it('reads as pressed for 10 µs unless the gate was charged', () => {
    const source = `DDRC = 0x40; DDRC = 0; PORTC = 0x40; _delay_us(8); ${READ} _delay_us(2); ${READ}`;
    expect(runFor(1, source).reports).toEqual([0x40, 0]);
  });

  it('is missed if read at once', () => {
    const source = `${COLUMNS_OFF} _delay_ms(5); DDRC = 0; ${READ} _delay_us(2.5); ${READ}`;
    const { bench, reports } = runFor(1, source);
    bench.press('A', 'east');
    expect(reports).toEqual([0, 0x40]);
  });
});

describe('the other pins', () => {
  it('read the button as high while it is held', () => {
    const { bench, reports } = runFor(1, 'for (;;) { report(PIND >> 7); _delay_ms(50); }');
    bench.press('A', 'button');
    expect(reports).toEqual([0, 1, 0]);
  });

  it('follow their pull-ups, unless those are disabled', () => {
    const source = 'MCUCR = _BV(PUD); PORTD = 2; report(PIND & 2); MCUCR = 0; report(PIND & 2);';
    expect(runFor(1, source).reports).toEqual([0, 2]);
  });
});
