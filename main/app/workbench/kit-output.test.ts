import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { KEPT_LOG_ROWS, SHOWN_LOG_ROWS } from '../../../common/api/views/bench';
import type { InfraredByte } from '../../../common/infrared';
import { EMPTY_TIMELINE } from '../../../common/timeline';
import { infraredFile } from './infrared-file';
import { KitOutput } from './kit-output';

beforeEach(() => void vi.useFakeTimers());
afterEach(() => void vi.useRealTimers());

const row = (id: number, fate: 'waiting' | 'read' = 'waiting', byte = 0x41): InfraredByte => ({
  id,
  atMs: 1000 + id,
  from: 'A',
  byte,
  arrived: byte,
  received: byte,
  fate,
  cause: null,
});

const lines = (output: KitOutput) => output.view().console.map(({ from, text }) => from + text);

const print = (output: KitOutput, slot: string, number: number, text: string, atMs = 0) =>
  output.hear({ kits: { [slot]: { load: 1, printed: [{ number, text, atMs }] } } });

test('each kit’s line grows in its place, and a gap is named', () => {
  const output = new KitOutput();
  print(output, 'A', 0, 'he');
  print(output, 'B', 0, 'one');
  print(output, 'A', 0, 'hello');
  print(output, 'B', 3, 'four');
  expect(lines(output)).toEqual([
    'Ahello',
    'Bone',
    expect.stringContaining('2 lines left out'),
    'Bfour',
  ]);
});

test('going back shows the rows of that time, and playing on drops the later ones', () => {
  const output = new KitOutput();
  for (let line = 0; line < 3000; line++) print(output, 'A', line, `${line}`, line);
  const goTo = (nowMs: number) =>
    output.hear({ kits: {}, timeline: { ...EMPTY_TIMELINE, nowMs, latestMs: 3000 } });
  for (const ms of [1000, 0, 2999, 1500]) {
    goTo(ms);
    expect(lines(output)).toContain(`A${ms}`);
    expect(lines(output)).toHaveLength(SHOWN_LOG_ROWS);
  }
  output.hear({ kits: {}, resumedFromMs: 1500 });
  print(output, 'A', 1500, 'other', 1501);
  expect(lines(output).slice(-2)).toEqual(['A1499', 'Aother']);
});

test('a byte’s row changes with its fate, but does not come back once cleared', () => {
  const output = new KitOutput();
  output.hear({ kits: {}, infrared: [row(1), row(2), row(1, 'read')] });
  expect(output.view().infrared).toEqual([row(1, 'read'), row(2)]);
  output.infrared.clear();
  output.hear({ kits: {}, infrared: [row(2, 'read'), row(3)] });
  expect(output.view().infrared).toEqual([row(3)]);
  output.restart();
  output.hear({ kits: {}, infrared: [row(1)] });
  expect(output.view().infrared).toEqual([row(1)]);
});

test('a flood reaches the window as one bounded update, and the log stays bounded', () => {
  const output = new KitOutput();
  const sizes: number[] = [];
  output.on('console', ({ rows }) => sizes.push(rows.length));
  for (let line = 0; line <= KEPT_LOG_ROWS; line++) print(output, 'A', line, `${line}`);
  vi.runAllTimers();
  expect(sizes).toEqual([SHOWN_LOG_ROWS]);
  expect(output.console.rows()).toHaveLength(KEPT_LOG_ROWS);
  expect(lines(output).at(-1)).toBe(`A${KEPT_LOG_ROWS}`);
});

test('a saved log gives each byte’s time, value and fate', () => {
  const garbled = { ...row(3), fate: 'garbled', cause: 'baud-rate', received: 0xfe } as const;
  const { name, base64 } = infraredFile([row(1, 'read', 9), row(2, 'waiting', 200), garbled]);
  expect(name).toBe('infrared-log.txt');
  expect(atob(base64).split('\n')).toEqual([
    'seconds\tfrom\thex\tdecimal\tcharacter\treceived\tfate',
    "1.0010\tA\t0x09\t9\t'\\t'\t0x09\tRead",
    '1.0020\tA\t0xC8\t200\t\t0xC8\tWaiting',
    "1.0030\tA\t0x41\t65\t'A'\t0xFE\tGarbled: wrong baud rate",
    '',
  ]);
});
