// A short run on the emulator that presses every key and sends some infrared, the same each time.
import type { KitKey } from '../../../common/kits';
import { Bench } from '../../emulator/bench';
import type { EmulatedKit } from '../../emulator/kit/emulated-kit';
import { sharesBetween } from '../../emulator/kit/leds';
import type { Program } from '../../emulator/program/program';

export const WINDOW_MS = 100;

/** What happens in each window: a key is held, an infrared byte arrives, or neither. */
const ACTIONS: (KitKey | number)[] = [
  'north',
  'east',
  'push',
  0x01,
  'south',
  'west',
  'button',
  'A'.charCodeAt(0),
  'push',
  'button',
];
const SCRIPT = [null, null, null, ...ACTIONS.flatMap((action) => [action, null])];

/** What the board did in one window. */
export interface Window {
  duty: number[];
  sent: number[];
}

export interface Trial {
  emulated: EmulatedKit;
  windows: Window[];
}

export interface TrialOptions {
  /** Before the first window. */
  delayMs?: number;
  /** How far into its window each action comes. A late key is also held a little less long. */
  lateMs?: number;
  /** Called before the program starts. No computer is attached unless this plugs one in. */
  prepare?: (emulated: EmulatedKit) => void;
  beforeWindow?: (index: number) => void;
}

export function runTrial(program: Program | Uint8Array, options: TrialOptions = {}): Trial {
  const bench = new Bench();
  const emulated = bench.load('A', program);
  emulated.usb.setPlugged(false);
  options.prepare?.(emulated);
  bench.run(options.delayMs ?? 0);

  const { lateMs = 0 } = options;
  const earlyReleaseMs = lateMs / 97;
  const windows = SCRIPT.map((action, index) => {
    options.beforeWindow?.(index);
    const before = emulated.leds.read();
    bench.run(lateMs - earlyReleaseMs);
    const previous = SCRIPT[index - 1];
    if (typeof previous === 'string') emulated.setControl(previous, false);
    bench.run(earlyReleaseMs);
    if (typeof action === 'string') emulated.setControl(action, true);
    if (typeof action === 'number') bench.sendInfrared('A', [action]);
    bench.run(WINDOW_MS - lateMs);
    const duty = [...sharesBetween(before, emulated.leds.read())];
    return { duty, sent: bench.takeInfrared().map(({ byte }) => byte) };
  });
  return { emulated, windows };
}
