import { describe, expect, it } from 'vitest';
import { compile, program, programSource } from '../testing/programs';
import { LiveBench } from './live-bench';
import type { BenchNews } from './protocol';

function start(image: Uint8Array): { bench: LiveBench; run: (ms: number) => BenchNews[] } {
  const bench = new LiveBench(1);
  bench.load(1, { A: { image, symbols: null } });
  const run = (ms: number): BenchNews[] =>
    Array.from({ length: ms / 4 }, () => {
      bench.advance(4);
      return bench.takeNews() ?? [];
    }).flat();
  return { bench, run };
}

const dutiesIn = (news: BenchNews[]): number[][] =>
  news.flatMap(({ kits }) => (kits.A?.frame ? [kits.A.frame.duty] : []));

describe('the live bench', () => {
  it('sends frames only when the picture changes, and shows an instant tap', () => {
    const { bench, run } = start(compile(programSource('busy-game.c')));
    run(400);
    expect(dutiesIn(run(1000))).toEqual([]);
    for (const down of [true, false]) bench.setControl('A', 'east', down);
    const [dim, bright] = dutiesIn(run(40)).at(-1)!;
    expect(dim).toBeGreaterThan(0.0003);
    expect(dim).toBeLessThan(0.003);
    expect(bright).toBeGreaterThan(0.1);
  });

  it('bounds the log of a program that floods the link', () => {
    const flood = 'start_carrier(); start_usart(); UBRR1 = 9; for (;;) send(0);';
    const { bench, run } = start(program(flood));
    const count = (news: BenchNews[]): number =>
      news.flatMap(({ infrared = [] }) => infrared).length;
    expect(count(run(500))).toBeLessThanOrEqual(500 + 256);
    for (let tick = 0; tick < 100; tick++) bench.advance(4);
    expect(count([bench.takeNews()!])).toBe(256);
  });

  it('sends a row again, once, when its fate changes', () => {
    const { bench, run } = start(program('start_usart(); _delay_ms(30); receive();'));
    run(4);
    bench.configure({ relay: 'B' });
    bench.relayInfrared(Uint8Array.of(7));
    expect(run(100).flatMap(({ infrared = [] }) => infrared)).toMatchObject([
      { id: 1, byte: 7, fate: 'waiting' },
      { id: 1, byte: 7, fate: 'read' },
    ]);
  });

  it('reports a port that went and came back unobserved', () => {
    const { bench, run } = start(compile(programSource('usb-echo.c')));
    run(200);
    bench.setSerial('A', 'open');
    for (const down of [true, false]) bench.setControl('A', 'reset', down);
    bench.advance(300);
    expect(bench.takeNews()!.kits.A).toMatchObject({ portGone: true, newPort: 'VIRTUAL--A' });
  });
});
