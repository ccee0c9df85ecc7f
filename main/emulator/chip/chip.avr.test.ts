import { describe, expect, it } from 'vitest';
import { Bench } from '../bench';
import { boot, compile, gaps, program, runFor } from '../testing/programs';

describe('the clock', () => {
  it('starts at 1 MHz, and changes only by the timed sequence', () => {
    const { bench, times } = boot(
      compile(`int main(void) {
        report(0); _delay_ms(1);
        report(0); CLKPR = 0; CLKPR = _BV(CLKPCE); _delay_us(2); CLKPR = 0; _delay_ms(1);
        report(0); full_speed(); _delay_ms(1); report(0); }`),
    );
    bench.run(20);
    expect(gaps(times).map(Math.round)).toEqual([8, 8, 1]);
  });
});

describe('interrupts', () => {
  const HANDLERS = 'ISR(TIMER0_COMPA_vect) { report(19); } ISR(TIMER0_OVF_vect) { report(21); }';
  const RAISE_BOTH = 'TIMSK0 = 3; TCCR0B = 1; _delay_us(40); TCCR0B = 0;';

  it('wait for SEI, go by priority, and let one instruction run before each', () => {
    const reportOneTwice =
      'asm volatile("sei \\n out 0x2a, %0 \\n out 0x2a, %0" :: "r"((uint8_t)1));';
    expect(runFor(1, RAISE_BOTH + reportOneTwice, HANDLERS).reports).toEqual([1, 19, 1, 21]);
  });

  it.each([
    ['a rising edge', 'EICRB = 0xc0;', [1]],
    ['a falling edge', 'EICRB = 0x80;', [0]],
    ['either edge', 'EICRB = 0x40;', [1, 0]],
  ])('come from the button on %s', (_, sense, levels) => {
    const handler = 'ISR(INT7_vect) { report(PIND >> 7); }';
    const { bench, reports } = runFor(1, `${sense} EIMSK = 0x80; sei();`, handler);
    bench.press('A', 'button');
    expect(reports).toEqual(levels);
  });

  it('come from a pin change, and wake the chip from power-down, in which timers stop', () => {
    const { bench, reports } = runFor(
      50,
      `PORTC = _BV(6); PCMSK1 = 1; PCICR = 2; TCCR1B = 3; sei();
       set_sleep_mode(SLEEP_MODE_PWR_DOWN); sleep_mode(); report(TCNT1 < 3);`,
      'ISR(PCINT1_vect) { report(PINC & _BV(6)); }',
    );
    expect(reports).toEqual([]);
    bench.press('A', 'east');
    expect(reports).toEqual([0, 1, 64]);
  });
});

describe('the EEPROM', () => {
  it('starts blank, takes 3.4 ms a byte, and survives a reset', () => {
    const { bench, kit, reports, times } = runFor(
      10,
      `uint8_t *cell = (uint8_t *)1023; uint8_t old = eeprom_read_byte(cell); report(old);
       eeprom_write_byte(cell, old + 2); eeprom_busy_wait(); report(0);`,
    );
    bench.press('A', 'reset');
    expect(reports).toEqual([255, 0, 1, 0]);
    expect(gaps(times)[0]).toBeCloseTo(3.4, 1);
    expect(kit.eeprom[1023]).toBe(3);
  });

  it('ignores a write that misses its four cycles', () => {
    const { kit } = runFor(5, 'EECR = _BV(EEMPE); _delay_us(1); EECR |= _BV(EEPE);');
    expect(kit.eeprom[0]).toBe(0xff);
  });

  it('interrupts when it is ready', () => {
    const handler = 'ISR(EE_READY_vect) { report(0); EECR = 0; }';
    const { times } = runFor(5, 'eeprom_write_byte(0, 1); EECR |= _BV(EERIE); sei();', handler);
    expect(times).toEqual([expect.closeTo(3.4, 0)]);
  });
});

describe('the watchdog', () => {
  it('is held off by feeding, then resets the chip and says so', () => {
    const { reports, times } = runFor(
      200,
      `uint8_t cause = MCUSR; MCUSR = 0; wdt_disable(); report(cause);
       if (cause == _BV(PORF)) {
         wdt_enable(WDTO_30MS);
         for (uint8_t i = 0; i < 5; i++) { _delay_ms(20); wdt_reset(); }
       }`,
    );
    expect(reports).toEqual([1, 8]);
    expect(gaps(times)[0]).toBeCloseTo(100 + 64, 0);
  });

  it('cannot be turned off until its reset flag is cleared', () => {
    const source = 'report(0); if (MCUSR & _BV(WDRF)) wdt_disable(); else wdt_enable(WDTO_15MS);';
    expect(runFor(140, source).reports).toHaveLength(5);
  });

  it('can interrupt instead', () => {
    const source =
      'WDTCSR = _BV(WDIE); sei(); set_sleep_mode(SLEEP_MODE_PWR_DOWN); for (;;) sleep_mode();';
    const { times } = runFor(100, source, 'ISR(WDT_vect) { report(0); }');
    expect(times.map(Math.round)).toEqual([32, 64, 96]);
  });
});

describe('reset', () => {
  it('holds the chip while it is down, clears the registers and keeps RAM', () => {
    const { bench, kit, reports } = runFor(
      1,
      'report(MCUSR); report(DDRC | TCCR1B); report(boots++); DDRC = PORTC = 4; TCCR1B = 1;',
      'uint8_t boots __attribute__((section(".noinit")));',
    );
    kit.setControl('reset', true);
    expect(bench.watch(50).A!.blue).toBe(false);
    kit.setControl('reset', false);
    expect(bench.watch(50).A!.blue).toBe(true);
    expect(reports).toEqual([1, 0, 0, 3, 0, 1]);
  });
});

describe('the signature row', () => {
  it('names the chip, and gives each slot its own serial number', () => {
    const image = program(
      'for (uint8_t i = 0; i < 24; i++) report(boot_signature_byte_get(i)); report(pgm_read_byte(0));',
    );
    const bench = new Bench();
    const [a, b] = [boot(image, bench, 'A').reports, boot(image, bench, 'B').reports];
    bench.run(1);
    expect([a[0], a[2], a[4], a[24]]).toEqual([0x1e, 0x95, 0x8a, image[0]]);
    expect(a.slice(14, 24)).not.toEqual(b.slice(14, 24));
  });
});

describe('the stack', () => {
  it('is measured at its deepest', () => {
    const helper =
      '__attribute__((noinline)) void deep(void) { volatile char a[300]; a[0] = 1; (void)a; report(SP); }';
    const { kit, reports } = runFor(1, 'deep();', helper);
    expect(reports[0]).toBeLessThan(0x4ff - 300);
    expect(kit.lowestStackPointer).toBe(reports[0]);
  });
});

describe('notices', () => {
  it.each([
    [/SPI, which is not modelled/, 'for (;;) SPCR = _BV(SPE);'],
    [/analog comparator/, 'ACSR = _BV(ACIE);'],
    [/external clock/, 'TCCR1B = 7;'],
    [/input capture/, 'TIMSK1 = _BV(ICIE1);'],
    [/multiply instruction/, 'asm volatile(".word 0x9f01");'],
    [/own flash/, 'boot_page_erase(0x1000);'],
    [/bootloader/, 'asm volatile("jmp 0x7000");'],
    [/past the end/, 'asm volatile("jmp 0x4000");'],
    [/outgrown RAM/, 'for (int i = 0; i < 1030; i++) asm volatile("push r1");'],
  ])('say %s, once', (notice, source) => {
    expect(runFor(5, source).kit.notices).toEqual([expect.stringMatching(notice)]);
  });

  it('leave a stopped program ready to be reset', () => {
    const { bench, reports } = runFor(5, 'report(0); asm volatile("jmp 0x7000");');
    bench.press('A', 'reset');
    expect(reports).toHaveLength(2);
  });
});
