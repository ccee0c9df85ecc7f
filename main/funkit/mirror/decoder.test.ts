import fc from 'fast-check';
import { expect, test } from 'vitest';
import { makeCommand } from './commands';
import { MirrorDecoder, type Light } from './decoder';
import { BOTH_TIMERS_CLOCK, sharesOfFrame } from './durations';
import { litBetween } from './pins';
import { makeGreeting } from './program';

const [MICROSECONDS, SAMPLED] = [2, 0x08];
/** PC6 and PB6. */
const A1 = 0x4040;

const pins = (active: number, count: number, startsFrame = false): number[] => [
  (active >> 8) | Number(startsFrame),
  active & 0xff,
  count & 0xff,
  count >> 8,
];
const packet = (frame: number, records: number[][], status = MICROSECONDS): number[] => [
  ...records.flat(),
  ...[0xfa, frame, status, records.length],
];

/** A1 is lit for the last quarter of the frame before this one. */
const flash = (frame: number, status?: number): number[] =>
  packet(frame, [pins(0, 0, true), pins(A1, 750), pins(A1, 1000, true)], status);

const decode = (...chunks: number[][]) => {
  const decoder = new MirrorDecoder();
  return chunks.flatMap((chunk) => decoder.push(Uint8Array.from(chunk)));
};

test('a command ends in its check', () => {
  expect([...makeCommand({ kind: 'keys', held: ['push'] })]).toEqual([0xf5, 0x82, 0x10, 0x6d]);
});

test('changes of the pins become the light of a frame, which can be cut anywhere', () => {
  const [light] = decode(flash(8)) as [Light];
  expect(light).toMatchObject({ frame: 7, approximate: false });
  expect([...light.shares]).toEqual([0.25, ...new Array(35).fill(0)]);
  expect([0.75, 0.875].map((to) => litBetween(light.states, 0, to)[0])).toEqual([0, 0.125]);
  expect(decode(flash(8, MICROSECONDS | SAMPLED))).toMatchObject([{ approximate: true }]);
});

test('a frame that was cut by a gap is dropped', () => {
  expect(decode(flash(8), flash(30))).toMatchObject([{ frame: 7 }, { frame: 29 }]);
});

test('a packet reads the same wherever it is split', () => {
  const bytes = flash(8);
  expect(decode(...bytes.map((byte) => [byte]))).toEqual(decode(bytes));
});

test('after any garbage, it finds the packets again and no light is out of range', () => {
  const check = fc.property(fc.uint8Array({ maxLength: 300, size: 'max' }), (garbage) => {
    const events = decode([...garbage], flash(8), flash(30));
    expect(events.at(-1)).toMatchObject({ kind: 'light', frame: 29 });
    const shares = events.flatMap((event) => (event.kind === 'light' ? [...event.shares] : []));
    expect(shares.filter((share) => !(share >= 0 && share <= 1))).toEqual([]);
  });
  fc.assert(check, { seed: 1 });
});

test('a greeting counts only if it is whole', () => {
  const program = { name: 'snake', keys: 'carried', infrared: 'not-carried' } as const;
  const packets = [...makeGreeting(program)]
    .map((byte, place) => packet(0, [[0x03, byte, byte ^ 0xff, place]]))
    .reverse();
  expect(decode(...packets)).toEqual([
    { kind: 'program', program, isOriginal: false, isOldAgent: false },
  ]);
  expect(decode(...packets.toSpliced(5, 1))).toEqual([]);
});

test.each([
  ['runs on', [100, 350, 1100], [0.25, 0.75]],
  ['wraps', [65_436, 150, 900], [0.25, 0.75]],
  ['is reset at 2,000', [1500, 1750, 500], [0.25, 0.75]],
  ['counts down', [9000, 8750, 8000], null],
])('a frame is divided while the timer %s', (_, counts, shares) => {
  expect(sharesOfFrame(counts, MICROSECONDS)).toEqual(shares);
});

test.each([
  ['runs on', [250, 6, 7, 25], [100, 500, 526, 1100], [0.4, 0.026, 0.574]],
  ['is restarted', [60, 72, 73, 9], [100, 500, 526, 1100], [0.4, 0.026, 0.574]],
  ['is restarted twice', [60, 3, 4, 1], [100, 500, 526, 1100], null],
])('timer 0 times a frame to the microsecond while timer 1 %s', (_, coarse, us, shares) => {
  const counts = us.map((fine, index) => (coarse[index]! << 8) | (fine & 0xff));
  expect(sharesOfFrame(counts, BOTH_TIMERS_CLOCK)).toEqual(shares);
});

test('a pulse that is too short for the timer still gives light', () => {
  expect(sharesOfFrame([0, 10, 10, 31], 4)?.[1]).toBeCloseTo(0.01, 3);
  expect(sharesOfFrame([0, 0, 0], 0)).toBeNull();
});
