import { createHash } from 'node:crypto';
import { beforeAll, describe, expect, it } from 'vitest';
import type { InfraredByte } from '../../../common/infrared';
import { BENCH_SLOTS, KIT_KEYS } from '../../../common/kits';
import { pick, randomBelow, seededRandom, type Random } from '../../engine/random';
import { readImage } from '../../testing/firmware-image';
import { Bench } from '../bench';
import { TICKS_PER_MS } from '../chip/clock';
import { compile, program, programSource } from '../testing/programs';
import { HISTORY_MS } from './history';

/** Sleeps, sends both kinds of infrared, writes EEPROM, prints, and is reset by its watchdog. */
const RESTLESS = `
  MCUSR = 0; wdt_enable(WDTO_120MS); start_carrier(); start_usart(); UCSR1B |= _BV(RXCIE1);
  OCR1A = 700; TCCR1B = 11; TIMSK1 = 2; DDRB = 0xff; sei();
  for (uint8_t turn = 0;; turn++) {
    sleep_mode();
    PORTB = sum += PIND + TCNT0;
    GPIOR2 = 'a' + turn % 26;
    if (turn % 4 == 0) send(sum);
    if (turn % 16 == 0) eeprom_write_byte((uint8_t *) (uint16_t) sum, turn);
    if (turn % 32 == 2) { UCSR1B &= ~_BV(TXEN1); DDRD |= _BV(3); _delay_ms(1); UCSR1B |= _BV(TXEN1); }
    if (turn < 100) wdt_reset();
  }`;
const RESTLESS_HANDLERS = `volatile uint8_t sum;
  ISR(USART1_RX_vect) { sum += UDR1; }
  EMPTY_INTERRUPT(TIMER1_COMPA_vect);`;

interface Step {
  ms: number;
  input: (bench: Bench) => unknown;
}

function randomInput(random: Random): Step['input'] {
  const [slot, key, flag] = [pick(random, BENCH_SLOTS), pick(random, KIT_KEYS), random() < 0.5];
  const number = randomBelow(random, 256);
  const inputs: Step['input'][] = [
    (bench) => bench.setControl(slot, key, flag),
    (bench) => bench.kit(slot).setControl(key, flag),
    (bench) => bench.setControl(slot, 'reset', number < 40),
    (bench) => bench.setFaults({ loss: number / 1000, flip: flag ? 0.3 : 0, echo: number > 128 }),
    (bench) => bench.reseed(number),
    (bench) => bench.sendInfrared(slot, [number, 1]),
    (bench) => (number < 40 ? bench.kit(slot).usb.close() : bench.kit(slot).usb.open()),
    (bench) => bench.kit(slot).usb.write(Buffer.from(flag ? 'hello\n' : 'sync\n')),
    (bench) => bench.kit(slot).usb.read(),
    (bench) => bench.kit(slot).usb.setPlugged(number > 30),
    (bench) => (bench.kit(slot).usb.reading = number > 60),
  ];
  return pick(random, inputs);
}

/** At uneven times, which are whole ticks. */
function randomSteps(random: Random, count: number): Step[] {
  let ticks = 0;
  return Array.from({ length: count }, () => {
    ticks += 1 + randomBelow(random, pick(random, [50, 30_000, 700_000]));
    return { ms: ticks / TICKS_PER_MS, input: randomInput(random) };
  });
}

const stateOf = (bench: Bench) =>
  [...bench.kits.values()].map(({ chip: { core }, eeprom, leds, notices, usb }) => ({
    cycles: core.cycles,
    pc: core.pc,
    memory: createHash('md5').update(core.data).update(eeprom).digest('hex'),
    lit: leds.read().lit.join(),
    usb: [usb.port?.serialNumber, usb.backlog],
    notices,
  }));

/** Returns the state after each step, and the bytes that set out during each. */
function play(bench: Bench, steps: Step[], { isReplay = false } = {}) {
  return steps.map(({ ms, input }) => {
    bench.run(ms - bench.nowMs);
    if (!isReplay) input(bench);
    const bytes: InfraredByte[] = bench.takeInfrared().map((byte) => ({ ...byte }));
    const text = [...bench.kits.values()].map((kit) => kit.console.take());
    return { state: stateOf(bench), bytes, text };
  });
}

function benchOf(images: Uint8Array[], seed: number, history: boolean): Bench {
  const bench = new Bench({ seed, history });
  images.forEach((image, index) => bench.load(BENCH_SLOTS[index]!, image));
  return bench;
}

describe('going back', () => {
  let game: Uint8Array;
  let pairs: Uint8Array[][];
  beforeAll(() => {
    const [firmware, restless] = [readImage(), program(RESTLESS, RESTLESS_HANDLERS)];
    game = compile(programSource('busy-game.c'));
    pairs = [
      [firmware, firmware],
      [restless, restless],
      [game, restless],
      [restless, firmware],
    ];
  });

  it.each([0, 1, 2, 3, 4, 5, 6, 7])('gives the same run, cycle for cycle: seed %i', (seed) => {
    const random = seededRandom(seed);
    const images = pairs[seed % pairs.length]!;
    const steps = randomSteps(random, 100);
    const expected = play(benchOf(images, seed, false), steps);
    const bench = benchOf(images, seed, true);
    expect(play(bench, steps)).toEqual(expected);

    for (let seek = 0; seek < 8; seek++) {
      const index = randomBelow(random, steps.length);
      // By way of any moment, so that the kits' turns fall differently.
      bench.seek(random() * bench.latestMs);
      bench.seek(steps[index]!.ms);
      expect(stateOf(bench)).toEqual(expected[index]!.state);
      const next = [index + 1, index + 10];
      expect(play(bench, steps.slice(...next), { isReplay: true })).toEqual(
        expected.slice(...next),
      );
    }

    // Another future is tried, and then the first again.
    const fork = randomBelow(random, steps.length / 2);
    bench.seek(steps[fork]!.ms);
    bench.run(1 / TICKS_PER_MS);
    bench.discardFuture();
    const otherSteps = randomSteps(random, 20).map((it) => ({ ...it, ms: it.ms + bench.nowMs }));
    play(bench, otherSteps);
    bench.seek(steps[fork]!.ms);
    bench.discardFuture();
    expect(play(bench, steps.slice(fork + 1))).toEqual(expected.slice(fork + 1));
  });

  it('keeps the future until there is a new input', () => {
    const bench = benchOf([game, game], 1, true);
    bench.run(600);
    bench.seek(100);
    bench.kit('A').usb.read();
    expect([bench.nowMs, bench.latestMs]).toEqual([100, 600]);
    bench.setControl('A', 'east', true);
    bench.seek(500);
    expect([bench.nowMs, bench.latestMs]).toEqual([100, 100]);
  });

  it('starts again when a kit is loaded, and stays put where none is kept', () => {
    const bench = benchOf([game], 1, true);
    bench.run(300);
    bench.load('B', game);
    bench.run(50);
    bench.seek(0);
    expect([bench.earliestMs, bench.nowMs]).toEqual([300, 300]);

    const forgetful = benchOf([game], 1, false);
    forgetful.run(300);
    forgetful.seek(0);
    expect(forgetful.nowMs).toBe(300);
  });

  it('keeps ten minutes, with their inputs, and no more', () => {
    const counter = program('for (;;) { while (!(PIND & 0x80)); OCR1A++; while (PIND & 0x80); }');
    const bench = benchOf([counter], 1, true);
    for (let press = 0; press < 70; press++) {
      bench.run(10_000 - 120);
      bench.press('A', 'button');
    }
    expect(bench.latestMs - bench.earliestMs).toBeGreaterThanOrEqual(HISTORY_MS);
    expect(bench.latestMs - bench.earliestMs).toBeLessThan(HISTORY_MS + 1000);
    const OCR1AL = 0x88;
    for (const presses of [11, 69, 40]) {
      bench.seek(10_000 * presses - 10);
      expect(bench.kit('A').memory[OCR1AL]).toBe(presses);
    }
  });
});
