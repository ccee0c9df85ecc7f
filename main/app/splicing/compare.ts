// Whether two trials did the same. The agent shifts a program's timing a little, so each window is
// compared with its neighbours too.
import { WINDOW_MS, type Window } from './trial';

const DUTY_TOLERANCE = 0.06;
/** A picture that changes every few windows can be caught at a different point by chance. */
const ODD_WINDOWS_ALLOWED = 1;

export interface Difference {
  code: 'leds-differ' | 'infrared-differs';
  /** When the trials first differed. */
  afterMs: number;
  /** The window by which that could not be chance. */
  window: number;
}

function ledsMatch(expected: Window[], { duty }: Window, index: number): boolean {
  const nearby = expected.slice(Math.max(0, index - 1), index + 2);
  return duty.every((share, led) => {
    const shares = nearby.map((window) => window.duty[led] ?? 0);
    return (
      share >= Math.min(...shares) - DUTY_TOLERANCE && share <= Math.max(...shares) + DUTY_TOLERANCE
    );
  });
}

const sentUpTo = (windows: Window[], end: number): number[] =>
  windows.slice(0, end).flatMap(({ sent }) => sent);

/** The bytes that each has sent by this window, the other has sent by the next. */
function infraredMatches(expected: Window[], actual: Window[], index: number): boolean {
  const keepsUp = (ahead: Window[], behind: Window[]): boolean => {
    const later = sentUpTo(behind, index + 2);
    return sentUpTo(ahead, index + 1).every((byte, place) => byte === later[place]);
  };
  return keepsUp(expected, actual) && keepsUp(actual, expected);
}

/** The first difference, if there is one. The last window serves only as a neighbour. */
export function findDifference(expected: Window[], actual: Window[]): Difference | undefined {
  const judged = actual.slice(0, -1);
  const odd = judged.flatMap((window, index) => (ledsMatch(expected, window, index) ? [] : index));
  const unlike = odd[ODD_WINDOWS_ALLOWED] ?? Infinity;
  const window = judged.findIndex((_, index) => !infraredMatches(expected, actual, index));
  if (window >= 0 && window < unlike) {
    return { code: 'infrared-differs', afterMs: window * WINDOW_MS, window };
  }
  if (unlike === Infinity) return undefined;
  return { code: 'leds-differ', afterMs: (odd[0] ?? 0) * WINDOW_MS, window: unlike };
}
