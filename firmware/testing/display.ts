import type { BenchSlot, LedFrame } from '../../common/kits';
import type { Bench } from '../../main/emulator/bench';
import { GLANCE_MS } from './bench';

export const COLUMNS = 5;
export const CELLS = 35;
export const SOUTH_WEST = 30;

/** How a person would class an LED. `?` is a duty that the design forbids, or a change half seen. */
function shade(duty: number): string {
  if (duty === 0) return '.';
  if (duty >= 0.1) return '#';
  return duty >= 0.002 && duty <= 0.03 ? 'o' : '?';
}

const inRows = (shades: string[]): string => shades.join('').replace(/.{5}(?!$)/g, '$& ');

/** Rows from the north: `#` bright, `o` dim, `.` off. */
export const pattern = (frame: LedFrame): string => inRows(frame.duty.map(shade));

export const patternOf = (bright: Iterable<number>, dim: Iterable<number> = []): string => {
  const shades = new Array<string>(CELLS).fill('.');
  for (const cell of dim) shades[cell] = 'o';
  for (const cell of bright) shades[cell] = '#';
  return inRows(shades);
};

/** A message opens on its whole first letter. */
export const LETTERS = {
  H: '#...# #...# #...# ##### #...# #...# #...#',
  M: '#...# ##.## ##### #.#.# #...# #...# #...#',
  W: '#...# #...# #...# #.#.# ##### ##.## #...#',
  L: '#.... #.... #.... #.... #.... #.... #####',
  G: '.#### #.... #.... #..## #...# #...# .###.',
  '?': '.###. #...# ....# ..##. ..#.. ..... ..#..',
};

export const THREE_DOTS = patternOf([], [15, 17, 19]);

export const glance = (bench: Bench, slot: BenchSlot, ms = GLANCE_MS): LedFrame =>
  bench.watch(ms)[slot]!;

export const look = (bench: Bench, slot: BenchSlot): string => pattern(glance(bench, slot));
