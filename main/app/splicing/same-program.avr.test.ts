// A splice that succeeds leaves the program doing what it did, however late it does it.
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { GPIOR2 } from '../../../common/atmega32u2';
import { boot, program, reportsOf } from '../../emulator/testing/programs';
import { spliceProgram } from './splice-program';
import { compiled, splicedUnchecked } from './testing/programs';
import { AGENT, pictureOf, SplicedKit } from './testing/spliced-kit';

/** A tick every 33 ms, which is many of the agent's interrupts apart. */
const TICKING = 'TCCR0B = 5; TIMSK0 = _BV(TOIE0);';
const COUNT_TICKS = 'ISR(TIMER0_OVF_vect) { ticks++; }';
const DECLARATIONS = `
  #include <stdlib.h>
  #define APART __attribute__((noinline, noclone))
  volatile uint8_t ticks;
  volatile uint8_t canary __attribute__((section(".noinit")));
  void *volatile block;`;

interface Part {
  statements: string;
  declarations?: string;
}

const fillsStack = (name: string, size: string): string =>
  `APART void ${name}(uint16_t size) { volatile char a[${size}]; while (size--) a[size] = 1; report(a[0]); }`;

/** The splicer must keep what each of these does, or refuse it. */
const PARTS = {
  enableBit: { statements: 'TCCR1B = 2; TIMSK1 |= _BV(TOIE1); while (!(TIFR1 & _BV(TOV1)));' },
  clearedEnableBit: { statements: 'TIMSK1 &= ~_BV(TOIE1); UCSR1B |= _BV(TXEN1);' },
  halt: { statements: 'sleep_mode();' },
  sleepWithoutEnable: { statements: 'sleep_disable(); sleep_cpu();' },
  sleepUntilTick: {
    statements: `${TICKING} sei(); for (uint8_t n = 0; n < 3; n++) { ticks = 0; sleep_mode(); report(ticks); }`,
    declarations: COUNT_TICKS,
  },
  sleepWithTickPending: {
    statements: `${TICKING} cli(); while (!(TIFR0 & _BV(TOV0))); ticks = 0;
      sleep_enable(); sei(); sleep_cpu(); sleep_disable(); report(ticks);`,
    declarations: COUNT_TICKS,
  },
  sleepWithInterruptsOff: {
    statements: `${TICKING} sei(); _delay_ms(2); cli(); TCNT0 = 0; TIFR0 = _BV(TOV0);
      sleep_mode(); report(TIFR0 & _BV(TOV0)); sei();`,
    declarations: COUNT_TICKS,
  },
  deepSleep: { statements: 'set_sleep_mode(SLEEP_MODE_PWR_DOWN); sleep_mode();' },
  lastingCli: { statements: 'cli();' },
  briefCli: { statements: 'cli(); _delay_ms(3); sei();' },
  heap: { statements: 'block = malloc(950); report(block != 0);' },
  variableArray: { statements: 'vary(985 + !PINB);', declarations: fillsStack('vary', 'size') },
  recursion: {
    statements: 'descend(248);',
    declarations:
      'APART void descend(uint8_t n) { volatile uint8_t a = n; if (n) descend(n - 1); GPIOR0 = a; }',
  },
  frameThatFits: { statements: 'fit(920);', declarations: fillsStack('fit', '920') },
  frameThroughPointer: {
    statements: 'chosen(990);',
    declarations: `${fillsStack('overfill', '990')} void (*volatile chosen)(uint16_t) = overfill;`,
  },
} satisfies Record<string, Part>;
type PartName = keyof typeof PARTS;

const BUILDS = [['-Os'], ['-O2'], ['-Os', '-mrelax', '-mcall-prologues']];
const RUN_MS = 450;

/** The late parts wait for GPIOR2, which the splicer's own trial run never sets. */
function generate(early: PartName[], late: PartName[], flags: string[]): Uint8Array {
  const parts = (names: PartName[]): Part[] => names.map((name) => PARTS[name]);
  const run = (names: PartName[]): string[] =>
    parts(names).map(({ statements }) => `${statements} report(canary);`);
  const declarations = new Set(parts([...early, ...late]).map((part) => part.declarations ?? ''));
  return compiled(
    `${DECLARATIONS} ${[...declarations].join('\n')}
     int main(void) {
       full_speed(); canary = 42; DDRB = 0x60; DDRC = 0x40; PORTB = 0x40;
       ${declarations.has(COUNT_TICKS) ? 'sei();' : ''}
       ${run(early).join('\n')}
       while (!GPIOR2);
       ${run(late).join('\n')}
       PORTB = 0x20; report(7);
       for (;;);
     }`,
    flags,
  );
}

function behaviourOf(image: Uint8Array) {
  const kit = new SplicedKit(image);
  const reports = reportsOf(kit.emulated);
  kit.run(RUN_MS);
  kit.emulated.memory[GPIOR2] = 1;
  kit.run(RUN_MS);
  return { reports, leds: pictureOf(kit.watch().real), notices: kit.emulated.notices };
}

/** Returns whether it was spliced. */
function isKeptOrRefused(early: PartName[], late: PartName[], flags = ['-Os']): boolean {
  const image = generate(early, late, flags);
  const spliced = spliceProgram({ image, symbols: null }, AGENT, 'game');
  if (spliced.ok) expect(behaviourOf(spliced.value.image)).toEqual(behaviourOf(image));
  return spliced.ok;
}

test('each part, when late, is kept or refused', () => {
  const names = Object.keys(PARTS) as PartName[];
  expect(names.filter((name) => !isKeptOrRefused([], [name]))).toEqual([
    'enableBit',
    'deepSleep',
    'heap',
    'variableArray',
    'recursion',
    'frameThroughPointer',
  ]);
}, 120_000);

test('so is any program that is made of them, early and late', () => {
  const some = (minLength: number) =>
    fc.array(fc.constantFrom(...(Object.keys(PARTS) as PartName[])), { minLength, maxLength: 2 });
  const outcomes: boolean[] = [];
  const property = fc.property(some(0), some(1), fc.constantFrom(...BUILDS), (...choice) => {
    outcomes.push(isKeptOrRefused(...choice));
  });
  fc.assert(property, { seed: 22, numRuns: 30, endOnFailure: true });
  expect(outcomes.filter(Boolean).length).toBeGreaterThanOrEqual(5);
  expect(outcomes).toContain(false);
}, 120_000);

test('a program that never turns interrupts on is still mirrored after cli()', () => {
  const image = program(
    'DDRB = 0x40; DDRC = 0x40; PORTB = 0x40; _delay_ms(300); cli(); PORTB = 0;',
  );
  const kit = new SplicedKit(splicedUnchecked(image)).connect();
  kit.run(300);
  expect(pictureOf(kit.watch().mirrored)).toMatch(/^#\.+$/);
});

test('an enable bit that is set through a hidden pointer stops the mirror, and not the program', () => {
  const image = program(
    'report(1); TCCR0B = 3; *mask = _BV(TOIE0); _delay_ms(20); report(2);',
    'volatile uint8_t *volatile mask = &TIMSK0;',
  );
  const { bench, reports } = boot(splicedUnchecked(image));
  bench.run(100);
  expect(reports).toEqual([1, 2]);
});

test('a byte from the app wakes a program that sleeps until one arrives', () => {
  const image = program(
    'start_usart(); UCSR1B |= _BV(RXCIE1); sei(); for (;;) { sleep_mode(); report(heard); }',
    'volatile uint8_t heard; ISR(USART1_RX_vect) { heard = UDR1; }',
  );
  const kit = new SplicedKit(splicedUnchecked(image));
  const reports = reportsOf(kit.emulated);
  kit.connect().send({ kind: 'infrared', byte: 9 });
  kit.run(50);
  expect(reports).toEqual([9]);
});
