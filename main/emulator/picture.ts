import type { LedFrame } from '../../common/kits';
import { PRESETS } from '../../common/rules';

/** How long `show` and `expect` look at a display. */
export const LOOK_MS = 100;

const { columns, rows } = PRESETS.funkit;
const BRIGHT_DUTY = 0.05;
const DIM_DUTY = 0.0003;

/** Seven rows of five symbols, north first: `#` bright, `o` dim, `.` dark. */
export type Picture = string[];

export const dutyRows = ({ duty }: LedFrame): number[][] =>
  Array.from({ length: rows }, (_, row) => duty.slice(row * columns, (row + 1) * columns));

const symbolFor = (duty: number): string =>
  duty > BRIGHT_DUTY ? '#' : duty > DIM_DUTY ? 'o' : '.';

export const pictureOf = (frame: LedFrame): Picture =>
  dutyRows(frame).map((row) => row.map(symbolFor).join(''));

/** In `expected`, a `?` stands for any symbol. */
export const matchesPicture = (expected: Picture, seen: Picture): boolean =>
  expected.every((row, y) => [...row].every((led, x) => led === '?' || led === seen[y]?.[x]));
