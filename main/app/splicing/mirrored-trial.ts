// A trial with the app's link attached, which also compares the mirror with the pins.
import type { Program } from '../../emulator/program/program';
import { MirrorTap } from './mirror-tap';
import { runTrial, WINDOW_MS, type Trial } from './trial';

/** A duty may be out by this much, and by this share of itself besides. */
const [DUTY_ERROR, RELATIVE_ERROR] = [0.01, 0.1];
/** The dimmest that a program lights an LED on purpose. */
const DIM = 0.0005;
const WRONG_WINDOWS_ALLOWED = 2;

export interface MirroredTrial extends Trial {
  greeted: boolean;
  /** The mirror was wrong without saying that it was approximate. */
  misleads: boolean;
}

const isWrong = (real: number, mirrored = 0): boolean =>
  Math.abs(mirrored - real) > DUTY_ERROR + RELATIVE_ERROR * real || (real > DIM && mirrored === 0);

export function runMirrored(program: Program, delayMs: number): MirroredTrial {
  let tap: MirrorTap | undefined;
  let greetedBefore = Infinity;
  let approximateBefore = -Infinity;
  const exactWindows = new Map<number, Float64Array | null>();

  const trial = runTrial(program, {
    delayMs,
    prepare({ usb }) {
      usb.setPlugged(true);
      tap = new MirrorTap(usb);
    },
    beforeWindow(window) {
      if (!tap) return;
      for (const event of tap.poll()) {
        if (event.kind === 'program') greetedBefore = Math.min(greetedBefore, window);
        if (event.kind === 'light' && event.approximate) approximateBefore = window;
      }
      // The end of the last window has yet to be reported.
      const judged = window - 2;
      if (judged < greetedBefore || judged < approximateBefore) return;
      const startMs = delayMs + judged * WINDOW_MS;
      exactWindows.set(judged, tap.sharesBetween(startMs, startMs + WINDOW_MS));
    },
  });

  const wrong = trial.windows.filter(({ duty }, window) => {
    const mirrored = exactWindows.get(window);
    return mirrored && duty.some((real, led) => isWrong(real, mirrored[led]));
  });
  const misleads = wrong.length > WRONG_WINDOWS_ALLOWED;
  return { ...trial, greeted: greetedBefore < Infinity, misleads };
}
