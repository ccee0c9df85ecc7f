import { describe, expect, it } from 'vitest';
import { gaps, runFor } from '../testing/programs';

describe('the timers', () => {
  it.each([
    ['timer 0 overflow', 'TCCR0B = 3; TIMSK0 = 1;', 'TIMER0_OVF', 256 * 64],
    [
      'timer 0 clear on compare',
      'OCR0A = 124; TCCR0A = 2; TCCR0B = 3; TIMSK0 = 2;',
      'TIMER0_COMPA',
      125 * 64,
    ],
    ['timer 0 compare B', 'OCR0B = 9; TCCR0B = 2; TIMSK0 = 4;', 'TIMER0_COMPB', 256 * 8],
    ['timer 0 phase correct', 'TCCR0A = 1; TCCR0B = 2; TIMSK0 = 1;', 'TIMER0_OVF', 510 * 8],
    ['timer 1 overflow', 'TCCR1B = 1; TIMSK1 = 1;', 'TIMER1_OVF', 65536],
    ['timer 1 clear on compare', 'OCR1A = 999; TCCR1B = 10; TIMSK1 = 2;', 'TIMER1_COMPA', 1000 * 8],
    [
      'timer 1 compare C',
      'ICR1 = 4; OCR1C = 2; TCCR1B = 29; TIMSK1 = 8;',
      'TIMER1_COMPC',
      5 * 1024,
    ],
    ['timer 1 fast PWM', 'ICR1 = 299; TCCR1A = 2; TCCR1B = 26; TIMSK1 = 1;', 'TIMER1_OVF', 300 * 8],
  ])('interrupt on time: %s', (_, setup, vector, cycles) => {
    const idle = 'sei(); for (;;) sleep_mode();';
    const { times } = runFor(30, setup + idle, `ISR(${vector}_vect) { report(0); }`);
    expect(times.length).toBeGreaterThan(2);
    for (const gap of gaps(times)) expect(Math.round(gap * 8000)).toBe(cycles);
  });

  it('count at the prescaled rate, and stop', () => {
    const { reports } = runFor(
      30,
      'TCCR1B = 4; _delay_ms(16); TCCR1B = 0; _delay_ms(5); report(TCNT1);',
    );
    expect(reports).toEqual([500]);
  });

  it('latch the high byte when the low one is read', () => {
    const source = 'TCNT1 = 0x12f0; TCCR1B = 1; TCNT1L; _delay_us(100); report(TCNT1H);';
    expect(runFor(1, source).reports).toEqual([0x12]);
  });

  it('clear only the flags that are written as one', () => {
    const source = `OCR0A = 5; OCR0B = 6; TCCR0B = 1; _delay_us(50); TCCR0B = 0;
      report(TIFR0); TIFR0 = 2; report(TIFR0); TIFR0 |= 1; report(TIFR0);`;
    expect(runFor(1, source).reports).toEqual([7, 5, 4]);
  });

  it.each([
    ['fast', 'TCCR0A = 0xc3', 64 / 256],
    ['phase correct', 'TCCR0A = 0xc1', 63 / 255],
  ])('dim an LED by %s PWM on its column', (_, mode, duty) => {
    const { bench } = runFor(5, `DDRB = 0xc0; OCR0A = 63; ${mode}; TCCR0B = 2;`);
    expect(bench.watch(200).A!.duty[1]).toBeCloseTo(duty, 2);
  });

  it('stand still while powered down', () => {
    const source = 'TCCR1B = 2; PRR0 = _BV(PRTIM1); _delay_ms(2); report(TCNT1 < 2);';
    expect(runFor(3, source).reports).toEqual([1]);
  });
});
