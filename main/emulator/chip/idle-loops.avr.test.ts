import { describe, expect, it, vi } from 'vitest';
import { KIT_KEYS } from '../../../common/kits';
import { pick, seededRandom } from '../../engine/random';
import { Bench } from '../bench';
import { boot, compile, program, programSource } from '../testing/programs';

const NOT_INLINED = '__attribute__((noinline, noclone))';

const PROGRAMS: Record<string, () => Uint8Array> = {
  'a game that polls a timer': () => compile(programSource('busy-game.c')),
  'a USB device that polls its endpoints': () => compile(programSource('usb-echo.c')),
  'a wait for timer flags': () =>
    program(`TCCR0B = 3; TCCR1B = 1; OCR1A = 5000;
      for (;;) { while (!(TIFR0 & 1) && !(TIFR1 & 2)); report(TCNT1); TIFR0 = 1; TIFR1 = 2; }`),
  'a wait for the carrier pin': () =>
    program(`start_carrier(); TCCR1B = 1;
      for (;;) { while (PIND & 1); while (!(PIND & 1)); report(TCNT1); _delay_us(300); }`),
  'a wait that reads the high byte of the count first': () =>
    program('TCCR1B = 3; for (uint8_t n = 1;; n++) { while (TCNT1H != n) TCNT1L; report(n); }'),
  'a wait, with interrupts masked in turn, for a variable that they change': () =>
    program(
      `TCCR0B = 2; TIMSK0 = 1;
       for (uint16_t seen = 0;;) { cli(); uint16_t n = ticks; sei(); if (n != seen) report(seen = n); }`,
      'volatile uint16_t ticks; ISR(TIMER0_OVF_vect) { ticks++; }',
    ),
  'a wait through calls that share the stack': () =>
    program(
      'for (;;) { while (!button() && !timeout()); report(1); _delay_ms(1); }',
      `${NOT_INLINED} uint8_t button(void) { return PIND & 128; }
       ${NOT_INLINED} uint8_t timeout(void) { return TIFR1; }`,
    ),
  'a loop that only looks idle, because it counts in RAM': () =>
    program(
      'for (;;) asm volatile("lds r16, 0x200 \\n inc r16 \\n sts 0x200, r16 \\n clr r16" ::: "r16");',
    ),
  'a sleeper that the watchdog resets': () =>
    program(
      'report(MCUSR); wdt_enable(WDTO_30MS); TCCR0B = 3; TIMSK0 = 1; sei(); for (;;) sleep_mode();',
      'ISR(TIMER0_OVF_vect) { report(TCNT0); }',
    ),
};

function trace(image: Uint8Array, shortcuts: boolean): unknown[] {
  const random = seededRandom(3);
  const bench = new Bench({ seed: 4, shortcuts });
  bench.setFaults({ loss: 0.1, flip: 0.3, echo: true });
  const probes = [boot(image, bench, 'A'), boot(image, bench, 'B')];
  const states: unknown[] = [];
  while (bench.nowMs < 180) {
    const { kit } = pick(random, probes);
    kit.setControl(pick(random, KIT_KEYS), random() < 0.5);
    kit.usb.open();
    kit.usb.write(Buffer.from('abc'));
    bench.sendInfrared('A', [7]);
    bench.run(12 * random());
    for (const { chip, memory, leds, usb, lowestStackPointer } of bench.kits.values()) {
      const bytes = Buffer.concat([memory, usb.read()]).toString('hex');
      states.push([
        chip.core.cycles,
        chip.core.pc,
        lowestStackPointer,
        bytes,
        leds.read().lit.join(),
      ]);
    }
  }
  expect(probes.flatMap(({ kit }) => kit.notices)).toEqual([]);
  return [states, probes.map(({ reports, times }) => [reports, times]), bench.takeInfrared()];
}

describe('the shortcuts', () => {
  it.each(Object.keys(PROGRAMS))(
    'leave registers, RAM and cycles as plain stepping does: %s',
    (name) => {
      const image = PROGRAMS[name]!();
      expect(trace(image, true)).toEqual(trace(image, false));
    },
  );

  it('run only a few turns of a loop that waits', () => {
    const { bench, kit } = boot(PROGRAMS['a wait through calls that share the stack']!());
    const turns = vi.spyOn(kit.chip.core.idleLoops, 'jumpedBack');
    bench.run(1000);
    expect(turns.mock.calls.length).toBeLessThan(100);
  });
});
