import { beforeAll, describe, expect, it } from 'vitest';
import type { InfraredFaults } from '../../../common/kits';
import { Bench } from '../bench';
import { boot, keepInStep, program } from '../testing/programs';

const COUNT = 200;
const SENT = Array.from({ length: COUNT }, (_, byte) => byte);

const PULSES = `
  static void flash(uint8_t units) {
    for (uint8_t n = 21 * units; n; n--) { PORTD |= 1; _delay_us(13.6); PORTD &= ~1; _delay_us(13.3); }
    _delay_us(600);
  }`;
const MEASURE = `
  static uint16_t pulse_us(void) {
    loop_until_bit_is_clear(PIND, 2); TCNT1 = 0; loop_until_bit_is_set(PIND, 2); return TCNT1;
  }`;

function exchange(
  images: Uint8Array[],
  ms: number,
  faults: Partial<InfraredFaults> = {},
  seed = 1,
) {
  const bench = new Bench({ seed });
  bench.setFaults(faults);
  const [a, b] = [boot(images[0]!, bench, 'A'), boot(images[1]!, bench, 'B')];
  keepInStep(bench);
  bench.run(ms);
  return { a, b, log: bench.takeInfrared() };
}

const buildUsartPair = (): Uint8Array[] => [
  program(
    `start_carrier(); start_usart(); _delay_ms(1); for (int n = 0; n < ${COUNT}; n++) send(n);`,
  ),
  program('start_usart(); for (;;) report(receive());'),
];

const buildPulsePair = (): Uint8Array[] => [
  program(
    `DDRD = 9; _delay_ms(1);
     for (int n = 0; n < ${COUNT}; n++) {
       flash(4); for (uint8_t bit = 0; bit < 8; bit++) flash(1 + (n >> bit & 1)); _delay_us(600);
     }`,
    PULSES,
  ),
  program(
    `TCCR1B = 2;
     for (;;) {
       uint8_t byte = 0; pulse_us();
       for (uint8_t bit = 0; bit < 8; bit++) byte |= (pulse_us() > 850) << bit;
       report(byte);
     }`,
    MEASURE,
  ),
];

describe.each([
  { code: 'the USART', build: buildUsartPair, ms: 900 },
  { code: 'pulses made on the pins', build: buildPulsePair, ms: 3300 },
])('infrared from $code', ({ build, ms }) => {
  let images: Uint8Array[];
  beforeAll(() => {
    images = build();
  });

  it('carries and logs every byte', () => {
    const { b, log } = exchange(images, ms);
    expect(b.reports).toEqual(SENT);
    expect(log).toMatchObject(SENT.map((byte) => ({ from: 'A', byte, arrived: byte })));
  });

  it('loses bytes and flips single bits at the rates asked, as the log says', () => {
    const { b, log } = exchange(images, ms, { loss: 0.25, flip: 0.4 });
    const arrivals = log.filter(({ arrived }) => arrived !== null);
    const flips = arrivals.map(({ byte, arrived }) => byte ^ arrived!).filter((bits) => bits !== 0);
    expect(log.map(({ byte }) => byte)).toEqual(SENT);
    expect(b.reports).toEqual(arrivals.map(({ arrived }) => arrived));
    expect(Math.abs(arrivals.length / COUNT - 0.75)).toBeLessThan(0.1);
    expect(Math.abs(flips.length / arrivals.length - 0.4)).toBeLessThan(0.1);
    expect(new Set(flips)).toEqual(new Set([1, 2, 4, 8, 16, 32, 64, 128]));
  });

  it('repeats its faults from a seed', () => {
    const [first, again, other] = [5, 5, 6].map(
      (seed) => exchange(images, 300, { loss: 0.5 }, seed).log,
    );
    expect(again).toEqual(first);
    expect(other).not.toEqual(first);
  });

  it('can be blocked', () => {
    const { b, log } = exchange(images, 50, { blocked: true });
    expect(b.reports).toEqual([]);
    expect(new Set(log.map(({ arrived }) => arrived))).toEqual(new Set([null]));
  });
});

describe('infrared', () => {
  const talker = (setup: string, byte = 0x5a): Uint8Array =>
    program(`${setup} start_usart(); _delay_ms(1); send(${byte}); for (;;) report(receive());`);
  const listener = (): Uint8Array => program('start_usart(); for (;;) report(receive());');

  it.each([
    ['A', 0],
    ['B', 1],
  ])('from %s arrives in the middle of the stop bit, 150 µs late', (_, sender) => {
    const images = [talker('start_carrier();'), listener()];
    const { a, b, log } = exchange(sender ? images.reverse() : images, 10);
    expect((sender ? a : b).times[0]! - log[0]!.atMs).toBeCloseTo(9.5 * 0.416 + 0.15, 2);
  });

  it.each([
    ['is off', ''],
    ['is at 18 kHz', 'start_carrier(); OCR0A = 221;'],
    ['does not reach the pin', 'start_carrier(); DDRD = 0;'],
    ['is a steady light', 'DDRD = PORTD = 1;'],
  ])('is not sent while the carrier %s', (_, setup) => {
    const { a, b, log } = exchange([talker(setup), listener()], 10);
    expect([b.reports, log]).toEqual([[], []]);
    expect(a.kit.notices).toEqual([expect.stringMatching(/no 36 kHz carrier/)]);
  });

  it('accepts a carrier made by an interrupt', () => {
    const image = program(
      'DDRD = 1; OCR1A = 110; TCCR1B = 9; TIMSK1 = 2; sei(); start_usart(); _delay_ms(1); send(0x5a);',
      'ISR(TIMER1_COMPA_vect) { PIND = 1; }',
    );
    expect(exchange([image, listener()], 10).b.reports).toEqual([0x5a]);
  });

  it('echoes only when asked, and then mixes bytes that overlap', () => {
    const images = [talker('start_carrier();', 0xf3), talker('start_carrier();', 0x3f)];
    expect(exchange(images, 10).a.reports).toEqual([0x3f]);
    expect(exchange(images, 10, { echo: true }).a.reports).toEqual([0x33]);
  });

  it('goes dark when the sender is removed in the middle of a byte', () => {
    const { a, b } = exchange([talker('start_carrier();', 0), listener()], 2.9);
    a.bench.remove('A');
    a.bench.run(10);
    expect(b.reports).toEqual([0xf0]);
  });
});
