import { beforeAll, describe, expect, it } from 'vitest';
import { describeFate, type InfraredByte } from '../../../common/infrared';
import type { InfraredFaults } from '../../../common/kits';
import { Bench } from '../bench';
import { boot, keepInStep, program } from '../testing/programs';

const READER = 'for (;;) report(receive());';
const fatesOf = (bytes: InfraredByte[]): string[] => bytes.map(describeFate);

/** Sends A to E, back to back, from 1 ms on. */
let talker: Uint8Array;
let listener: Uint8Array;
beforeAll(() => {
  talker = program(
    'start_carrier(); start_usart(); _delay_ms(1); for (char c = 65; c < 70; c++) send(c);',
  );
  listener = program(`start_usart(); ${READER}`);
});

function exchange(receiver: Uint8Array | null, faults: Partial<InfraredFaults> = {}, ms = 40) {
  const bench = new Bench();
  bench.setFaults(faults);
  bench.load('A', talker);
  const reports = receiver ? boot(receiver, bench, 'B').reports : [];
  keepInStep(bench);
  bench.run(ms);
  return { bench, reports, log: bench.takeInfrared().filter(({ from }) => from === 'A') };
}

describe("a byte's fate", () => {
  it.each([
    ['Read', `start_usart(); ${READER}`, {}],
    ['Read', `start_usart(); UBRR1 = 213; ${READER}`, {}],
    ['Garbled: wrong baud rate', `start_usart(); UBRR1 = 103; ${READER}`, {}],
    ['Garbled: wrong baud rate', `start_usart(); UBRR1 = 415; ${READER}`, {}],
    ['Garbled: different frame format', `start_usart(); UCSR1C = 4; ${READER}`, {}],
    ['Garbled: a bit was flipped', `start_usart(); ${READER}`, { flip: 1 }],
    ['Garbled: collision', 'start_carrier(); start_usart(); for (;;) send(0);', { echo: true }],
    ['Lost: the link is blocked', `start_usart(); ${READER}`, { blocked: true }],
    ['Lost: dropped by the noisy link', `start_usart(); ${READER}`, { loss: 1 }],
    ['Nobody listening: the receiver is off', '', {}],
    ['Nobody listening: no kit there', null, {}],
  ])('is "%s" at: %s', (fate, source, faults) => {
    const { log } = exchange(source === null ? null : program(source), faults);
    expect(fatesOf(log)).toEqual(Array(5).fill(fate));
  });

  it('gives what the receiver made of a garbled byte', () => {
    const { log, reports } = exchange(listener, { flip: 1 });
    expect(log.map(({ received }) => received)).toEqual(reports);
  });

  it('moves on from waiting, to agree with what a late reader gets', () => {
    const { bench, log, reports } = exchange(program(`start_usart(); _delay_ms(50); ${READER}`));
    expect(fatesOf(log)).toEqual(['Waiting', 'Waiting', 'Overrun', 'Overrun', 'Waiting']);
    bench.run(20);
    expect(log.filter(({ fate }) => fate === 'read').map(({ byte }) => byte)).toEqual(reports);
    expect(reports).toEqual([65, 66, 69]);
  });

  it.each([
    ['reset', (bench: Bench) => bench.press('B', 'reset')],
    ['removed', (bench: Bench) => bench.remove('B')],
    ['reloaded', (bench: Bench) => bench.load('B', listener)],
  ])('is not left waiting when the receiver is %s', (_, act) => {
    const { bench, log } = exchange(program('start_usart();'), {}, 8);
    expect(fatesOf(log)).toEqual(['Waiting', 'Waiting']);
    act(bench);
    expect(log.map(({ fate }) => fate)).toEqual(['unheard', 'unheard']);
  });

  it.each([
    ['Dropped as an echo', 'while (!(UCSR1A & _BV(TXC1))); _delay_us(150);'],
    ['Read', 'while (!(UCSR1A & _BV(TXC1)));'],
    ['Read', 'while (!(UCSR1A & _BV(TXC1))); _delay_ms(1);'],
    ['Read', '_delay_us(4310);'],
  ])('is "%s" if read after a send and: %s', (fate, wait) => {
    const source = `start_carrier(); start_usart(); _delay_ms(6); send(1); ${wait}
      if (UCSR1A & _BV(RXC1)) receive(); ${READER}`;
    expect(fatesOf(exchange(program(source)).log)).toEqual([fate, ...Array(4).fill('Read')]);
  });

  it('is partial when the sender is removed in the middle of it', () => {
    const { bench, log } = exchange(listener, {}, 3);
    bench.remove('A');
    bench.run(10);
    expect(fatesOf(log)).toEqual(['Garbled: only part of it was received']);
  });

  it('is followed for bytes from a third source, which can collide', () => {
    const { bench, log } = exchange(listener, {}, 2);
    const clashing = bench.sendInfrared('B', [0x0f]);
    bench.run(40);
    const clear = bench.sendInfrared('B', [1, 2]);
    bench.run(10);
    expect(fatesOf([...log, ...clashing, ...clear])).toEqual([
      ...['Garbled: collision', 'Garbled: collision', 'Read', 'Read'],
    ]);
  });

  it.each([
    ['Read', 'for (;;) report(PIND);'],
    [
      'Nobody listening: a pulse fell between two polls of the pin',
      'for (;;) _delay_ms(1), report(PIND);',
    ],
    ['Nobody listening: the program was not watching the pin', 'for (;;) report(PINB);'],
    ['Garbled: different frame format', `start_usart(); ${READER}`],
  ])('in the pulse-width code is "%s"', (fate, source) => {
    const bench = new Bench();
    const pulses = `DDRD = 9;
      for (uint8_t pulse = 0; pulse < 9; pulse++) {
        _delay_us(600);
        for (uint8_t n = pulse ? 21 : 84; n; n--) { PORTD |= 1; _delay_us(13.6); PORTD &= ~1; _delay_us(13.3); }
      }`;
    bench.load('A', program(pulses));
    bench.load('B', program(source));
    keepInStep(bench);
    bench.run(25);
    expect(fatesOf(bench.takeInfrared())).toEqual([fate]);
  });
});

describe('a physical kit in the empty slot', () => {
  function relayed(image: Uint8Array) {
    const probe = boot(image);
    probe.bench.setRelay('B');
    return probe;
  }

  it('is given each byte when its frame ends', () => {
    const { bench } = relayed(talker);
    const after = (ms: number): number[] => (bench.run(ms), [...bench.takeRelayed()]);
    expect([after(5), after(1), after(20)]).toEqual([[], [65], [66, 67, 68, 69]]);
    expect(bench.takeInfrared().map(({ fate }) => fate)).toEqual(Array(5).fill('relayed'));
  });

  it('is heard in turn, through the faults of the link', () => {
    const { bench, reports } = relayed(listener);
    bench.run(1);
    bench.relayInfrared([1, 2]);
    bench.relayInfrared([3]);
    bench.setFaults({ blocked: true });
    bench.relayInfrared([4]);
    bench.run(20);
    expect(reports).toEqual([1, 2, 3]);
    expect(bench.takeInfrared().map(({ from, fate }) => `${from} ${fate}`)).toEqual([
      ...['B read', 'B read', 'B read', 'B lost'],
    ]);
  });
});
