import {
  describeStack,
  type Inspection,
  type LocalVariable,
  type KitNotice,
  type RamUse,
} from '../../../../common/debugging';
import type { InfraredByte } from '../../../../common/infrared';
import { OPPOSITE_SLOT, type BenchSlot, type LedFrame } from '../../../../common/kits';
import { dutyRows, pictureOf, type Picture } from '../../../emulator/picture';
import { printable } from '../../../formats/printable';
import type { DecodedMirror } from './mirrored-bench';

/** What one kit shows, and what it has said since the last `show`. */
export interface KitSnapshot {
  slot: BenchSlot;
  frame: LedFrame;
  /** Under --mirror: what the app has decoded from USB. */
  mirror?: DecodedMirror;
  piezo: number | null;
  console: string;
  notices: KitNotice[];
  stopped: KitNotice | null;
  ram: RamUse;
}

export interface Snapshot {
  ms: number;
  kits: KitSnapshot[];
  /** Since the last `show`: the bytes that the kits sent, and those that the script did. */
  infrared: InfraredByte[];
  sent: InfraredByte[];
  /** How many of those were too old to be kept. */
  leftOut: number;
  /** Bytes that were waiting at an earlier `show`, and no longer are. */
  settled: InfraredByte[];
}

export interface KitInspection extends Inspection {
  ms: number;
  kit: BenchSlot;
  ram: RamUse;
}

const PANEL_WIDTH = 16;
const NO_NAMES = 'For functions and source lines, run the .out file that the .hex was made from.';

const sideBySide = (panels: string[][]): string[] =>
  (panels[0] ?? []).map((_, line) =>
    panels
      .map((panel) => (panel[line] ?? '').padEnd(PANEL_WIDTH))
      .join('')
      .trimEnd(),
  );

const panelOf = (title: string, picture: Picture): string[] => [
  title,
  ...picture.map((row) => [...row].join(' ')),
];

const fateOf = ({ byte, id, atMs, fate, cause, received }: InfraredByte): object => ({
  byte,
  id,
  atMs,
  fate,
  cause,
  received,
});

const lightsOf = (frame: LedFrame): object => ({ duty: dutyRows(frame), blue: frame.blue });

const mirrorAsJson = (mirror: DecodedMirror | undefined): object =>
  mirror === 'silent'
    ? { mirror: null, mirrorSilent: true }
    : { mirror: mirror && lightsOf(mirror) };

export function snapshotAsJson({ ms, kits, infrared, sent, leftOut, settled }: Snapshot): string {
  const kitEntries = kits.map(
    ({ slot, frame, mirror, ...rest }) =>
      [slot, { ...lightsOf(frame), ...rest, ...mirrorAsJson(mirror) }] as const,
  );
  return JSON.stringify({
    ms,
    ...Object.fromEntries(kitEntries),
    ir: infrared.map((byte) => ({ from: byte.from, ...fateOf(byte) })),
    ...(sent.length > 0 && {
      irSent: sent.map((byte) => ({ to: OPPOSITE_SLOT[byte.from], ...fateOf(byte) })),
    }),
    ...(leftOut > 0 && { irLeftOut: leftOut }),
    ...(settled.length > 0 && { irSettled: settled.map(fateOf) }),
  });
}

const hexByte = (byte: number): string => byte.toString(16).padStart(2, '0');

function describeByte({ atMs, from, byte, arrived }: InfraredByte): string {
  const sent = `${from} sent ${hexByte(byte)} at ${atMs.toFixed(1)} ms`;
  if (arrived === byte) return sent;
  return arrived === null ? `${sent}, lost` : `${sent}, arrived as ${hexByte(arrived)}`;
}

const SILENT_PANEL = ['USB  no mirror', 'The agent has', 'fallen silent.'];

export function snapshotAsText({ ms, kits, infrared, leftOut }: Snapshot): string {
  const lights = (title: string, frame: LedFrame): string[] =>
    panelOf(`${title}  blue ${frame.blue ? 'on' : 'off'}`, pictureOf(frame));
  const panels = kits.flatMap(({ slot, frame, mirror }) => [
    lights(slot, frame),
    ...(mirror ? [mirror === 'silent' ? SILENT_PANEL : lights('USB', mirror)] : []),
  ]);
  const gap = leftOut > 0 ? [`[${leftOut} earlier infrared bytes were left out]`] : [];
  return [`${ms} ms`, ...sideBySide(panels), ...gap, ...infrared.map(describeByte), ''].join('\n');
}

export function noticeAsText(slot: BenchSlot, { kind, message, atMs, stack }: KitNotice): string {
  const [first, ...callers] = describeStack(stack);
  const when = `${kind === 'stop' ? 'Stopped at' : 'At'} ${atMs.toFixed(1)} ms`;
  const where = first ? [`${when}, ${first}`, ...callers] : [];
  if (first && stack.every((frame) => frame.function === null)) where.push(NO_NAMES);
  return [`${slot}: ${message}`, ...where].map(printable).join('\n   ');
}

const localAsText = ({ name, value, isUncertain }: LocalVariable): string =>
  `  ${name} = ${value ?? '<optimised away>'}${isUncertain ? ' (uncertain: its register may have been reused)' : ''}`;

export function inspectionAsText({ ms, kit, stack, ram, globals }: KitInspection): string {
  const heap = ram.heap > 0 ? `${ram.heap} heap, ` : '';
  const lines = [
    `${kit} at ${ms} ms`,
    ...describeStack(stack).flatMap((call, depth) => [
      call,
      ...(stack[depth]?.variables ?? []).map(localAsText),
    ]),
    `RAM: ${ram.static} static, ${heap}${ram.stack} stack, ${ram.free} free`,
    ...globals.flatMap(({ name, value, file }, index) => [
      ...(file && file !== globals[index - 1]?.file ? [`${file}:`] : []),
      `${file ? '  ' : ''}${name} = ${value}`,
    ]),
  ];
  return `${lines.map(printable).join('\n   ')}\n`;
}

/** Null if the picture seen is the one expected. */
export function describeMismatch(slot: BenchSlot, expected: Picture, seen: Picture): string | null {
  const differences = expected.map((row, y) =>
    [...row].map((led, x) => (led === '?' || led === seen[y]?.[x] ? '.' : 'X')).join(''),
  );
  if (!differences.join().includes('X')) return null;
  return [
    `kit ${slot} does not show the expected picture.`,
    ...sideBySide([
      panelOf('expected', expected),
      panelOf('seen', seen),
      panelOf('differs', differences),
    ]),
    `To accept what was seen: expect ${slot} ${seen.join('/')}`,
  ].join('\n');
}
