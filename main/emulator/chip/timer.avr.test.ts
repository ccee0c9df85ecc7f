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
      'TCCR1B = 24; ICR1 = 4; OCR1C = 2; TCCR1B = 29; TIMSK1 = 8;',
      'TIMER1_COMPC',
      5 * 1024,
    ],
    [
      'timer 1 fast PWM',
      'TCCR1A = 2; TCCR1B = 24; ICR1 = 299; TCCR1B = 26; TIMSK1 = 1;',
      'TIMER1_OVF',
      300 * 8,
    ],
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

  it.each([
    ['8-bit fast PWM', 'TCCR1A = 1; TCCR1B = 8;', 0x40],
    ['9-bit phase correct PWM', 'TCCR1A = 2;', 0x140],
    ['10-bit fast PWM', 'TCCR1A = 3; TCCR1B = 8;', 0x340],
    ['fast PWM up to ICR1', 'TCCR1A = 2; TCCR1B = 24;', 0xff40],
    ['the normal mode', '', 0xff40],
  ])('keep only the bits of OCR1x that count in %s', (_, mode, kept) => {
    expect(runFor(1, `${mode} OCR1B = 0xff40; report(OCR1B);`).reports).toEqual([kept]);
  });

  it('dim an LED by the bits of OCR1A that were kept', () => {
    const { bench } = runFor(1, 'DDRB = DDRC = 0x40; TCCR1A = 0x81; TCCR1B = 10; OCR1A = 0x140;');
    expect(bench.watch(100).A!.duty[0]).toBeCloseTo(191 / 256, 2);
  });

  it('read their reserved bits and strobes as zero', () => {
    const source = `TCCR0A = 0x0c; TCCR0B = 0xf0; TIMSK0 = 0xf8; TCCR1B = 0x20; TCCR1C = 0xff;
      TIMSK1 = 0xd0; report(TCCR0A | TCCR0B | TIMSK0 | TCCR1B | TCCR1C | TIMSK1);`;
    expect(runFor(1, source).reports).toEqual([0]);
  });

  it('take ICR1 only as TOP, and read it through the shared byte', () => {
    const source = `ICR1 = 5; TCCR1B = 24; report(ICR1);
      ICR1 = 0x1234; OCR1BH = 0x77; report(ICR1H); report(ICR1);`;
    const { reports, kit } = runFor(1, source);
    expect(reports).toEqual([0, 0x77, 0x1234]);
    expect(kit.notices).toEqual([expect.stringMatching(/^ICR1 was written/)]);
  });

  it.each([
    ['clear on ICR1', 'TCCR1B = 24; ICR1 = 9;'],
    ['phase correct up to OCR1A', 'OCR1A = 9; TCCR1A = 3; TCCR1B = 16;'],
  ])('miss a TOP that is written to the count: %s', (_, mode) => {
    const source = `${mode} TCNT1 = 9; TCCR1B |= 1; _delay_us(20); report(TCNT1 > 100);`;
    expect(runFor(1, source).reports).toEqual([1]);
  });

  it('end a full phase correct pulse at TOP when the compare value drops', () => {
    const source = `DDRB = 0x80; OCR0A = 255; TCCR0A = 0x81; TCCR0B = 2;
      _delay_us(600); report(PINB >> 7); OCR0A = 10; _delay_us(250); report(PINB >> 7);`;
    expect(runFor(2, source).reports).toEqual([1, 0]);
  });

  it('stand still while powered down', () => {
    const source = 'TCCR1B = 2; PRR0 = _BV(PRTIM1); _delay_ms(2); report(TCNT1 < 2);';
    expect(runFor(3, source).reports).toEqual([1]);
  });
});
