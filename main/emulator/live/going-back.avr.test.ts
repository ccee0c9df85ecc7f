import { beforeAll, describe, expect, it } from 'vitest';
import { describeStack } from '../../../common/debugging';
import { parseScript } from '../../app/workbench/script';
import { KitOutput } from '../../app/workbench/kit-output';
import { valueOf } from '../../testing/value-of';
import type { Program } from '../program/program';
import { compileWithSymbols } from '../testing/programs';
import { LiveBench } from './live-bench';
import type { KitNews } from './protocol';

const SOURCE = [
  'volatile uint8_t heard; void (*volatile handler)(void);',
  'int main(void) { full_speed(); start_carrier(); start_usart(); DDRC = _BV(6); DDRB = 0x7F; PORTB = 0x7F; TCCR1B = 5;',
  '  for (uint8_t presses = 0, was = 0;; TCNT1 = 0) { while (TCNT1 < 156); uint8_t is = PIND & 0x80;',
  '    if (is && !was) { presses++; PORTB = 0x7F ^ (0x80 >> presses);',
  "      UDR1 = '0' + presses;",
  "      GPIOR2 = '0' + presses; _delay_ms(2); GPIOR2 = '\\n'; }",
  '    if (UCSR1A & _BV(RXC1))',
  '      heard = UDR1;',
  '    if (presses == 3) handler();',
  '    was = is; } }',
].join('\n');

let program: Program;
beforeAll(() => void (program = compileWithSymbols(SOURCE, ['-gdwarf-4'])));

/** A pair of kits, and what the app would know of them. */
function start(script?: string) {
  const live = new LiveBench(1);
  const output = new KitOutput();
  const kits: Record<string, Partial<KitNews>> = { A: {}, B: {} };
  live.load(
    1,
    { A: program, B: program },
    script ? valueOf(parseScript(script, ['A', 'B'])) : undefined,
  );
  const hear = () => {
    const news = live.takeNews();
    if (!news) return;
    output.hear(news);
    for (const slot of ['A', 'B']) Object.assign(kits[slot], news.kits[slot]);
  };
  const run = (ms: number) => {
    live.configure({ paused: false });
    live.advance(ms);
    live.configure({ paused: true });
    hear();
  };
  return {
    live,
    kits,
    hear,
    run,
    view: () => output.view(),
    tap(slot: 'A' | 'B') {
      for (const down of [true, false]) live.setControl(slot, 'button', down);
      run(200);
    },
    seek: (ms: number) => (live.seek(ms), hear()),
    place: (slot: string) => describeStack(kits[slot].status.inspection.stack).at(-1),
    litRow: (slot: string) => kits[slot].frame.duty.findIndex((duty) => duty > 0.5) / 5,
    lines: () => output.view().console.map(({ from, text }) => from + text),
    bytes: () =>
      output.view().infrared.map(({ from, byte, fate }) => `${from}${byte - 48} ${fate}`),
  };
}

function played() {
  const bench = start();
  bench.run(100);
  for (const slot of ['A', 'B', 'A'] as const) bench.tap(slot);
  return bench;
}

describe('going back', () => {
  it('lands on the lines that sent, read and printed', () => {
    const bench = played();
    const { infrared, console } = bench.view();
    bench.seek(infrared[1].writtenAtMs);
    expect(bench.place('B')).toMatch(/game.c:5/);
    bench.seek(infrared[0].readAtMs);
    expect(bench.place('B')).toMatch(/game.c:8/);
    expect(bench.view().timeline.waitingBytes).toEqual([infrared[0].id]);
    bench.seek(console[2].atMs);
    expect(bench.place('A')).toMatch(/game.c:6/);
    expect(bench.view()).toMatchObject({ infrared, console });
  });

  it('shows the lights of the moment, back and forth', () => {
    const bench = played();
    const rowsAt = (ms: number) => (bench.seek(ms), [bench.litRow('A'), bench.litRow('B')]);
    expect([290, 700, 490].map(rowsAt)).toEqual([
      [0, -0.2],
      [1, 0],
      [0, 0],
    ]);
  });

  it('plays on from the middle of a byte and of a line, with the key let go', () => {
    const bench = played();
    bench.seek(bench.view().infrared[1].writtenAtMs + 1);
    bench.run(200);
    bench.tap('B');
    expect(bench.lines()).toEqual(['A1', 'B1', 'B2']);
    expect(bench.bytes()).toEqual(['A1 read', 'B1 read', 'B2 read']);
  });

  it('keeps a crash listed while it is still to come, and drops it on playing on', () => {
    const bench = played();
    bench.tap('A');
    const [crash] = bench.kits.A.notices;
    bench.seek(crash.atMs);
    expect([bench.place('A'), bench.kits.A.notices]).toEqual([
      expect.stringMatching(/:9/),
      [crash],
    ]);
    bench.seek(650);
    bench.run(200);
    expect(bench.kits.A.notices).toEqual([]);
  });

  it.each([
    ['B', { name: 'heard', address: 0x102 }, ['49', '50'], /game.c:8/],
    ['A', { name: 'presses', function: 'main' }, ['1', '2'], /game.c:4/],
  ] as const)(
    'finds the line that last changed a variable: %s %o',
    (slot, name, [from, to], place) => {
      const bench = played();
      expect(bench.live.seekChange(slot, name)).toMatchObject({ from, to });
      bench.hear();
      expect(bench.place(slot)).toMatch(place);
    },
  );
});

describe('a script', () => {
  it('made after going back repeats that run to the same moment, and pauses there', () => {
    const bench = played();
    bench.seek(333.125);
    bench.run(100);
    bench.tap('B');
    bench.run(200);
    const { script } = bench.live.record('now');
    bench.hear();

    const again = start(script);
    again.run(5000);
    expect(again.view().timeline).toMatchObject({ nowMs: 833.125, script: { state: 'finished' } });
    expect(again.view().infrared).toEqual(bench.view().infrared);
    expect(again.kits.B.status).toEqual(bench.kits.B.status);
    expect(again.live.record('now')).toMatchObject({ script, hasOwnKeys: false });
  });

  it('of the whole run has the keys that came after the moment on show', () => {
    const bench = played();
    bench.seek(200);
    expect(bench.live.record('end').script.match(/^hold/gm)).toHaveLength(3);
  });

  it('stops at a picture that differs', () => {
    const bench = start(`press A button\nexpect A ${Array(7).fill('.....').join('/')}\nwait 900`);
    bench.run(5000);
    expect(bench.view().timeline).toMatchObject({
      nowMs: 220,
      script: { state: 'mismatch', line: 2 },
    });
  });

  it('plays on after going back, until a key takes over', () => {
    const bench = start(
      'wait 100\npress A button\nwait 300\npress A button\nwait 300\npress A button',
    );
    bench.run(400);
    bench.seek(50);
    bench.run(600);
    expect(bench.lines()).toEqual(['A1', 'A2']);
    bench.tap('B');
    bench.run(500);
    expect([bench.lines(), bench.view().timeline.script]).toEqual([['A1', 'A2', 'B1'], null]);
  });
});
