// Runs the spliced image beside the plain one: first with no computer, then while it is mirrored.
import { CLKPR } from '../../../common/atmega32u2';
import { ok, refuse, type Result } from '../../../common/result';
import type { Program } from '../../emulator/program/program';
import type { SpliceProblem } from '../../funkit/splice/problems';
import type { SplicedImage } from '../../funkit/splice/splice';
import { findDifference, type Difference } from './compare';
import { runMirrored } from './mirrored-trial';
import { runTrial, WINDOW_MS, type Trial } from './trial';

/** Before main, the agent waits for the USB clock to settle. */
const AGENT_START_MS = 0.7;
/** Keys that come this late are read in a different pass of a quick loop, or of a slow one. */
const LATE_KEYS_MS = [7, 23, 53, WINDOW_MS];

/**
 * A game that takes its random numbers from timing plays differently each time anyway. So a difference counts
 * only if the plain program, given its keys a moment later, stays the same for longer.
 */
function isCausedByAgent(difference: Difference, program: Program, plain: Trial): boolean {
  return LATE_KEYS_MS.every((lateMs) => {
    const own = findDifference(plain.windows, runTrial(program, { lateMs }).windows);
    return !own || own.window > difference.window + 1;
  });
}

const hasCrashed = ({ emulated }: Trial): boolean =>
  emulated.diagnostics.notices.some(({ kind }) => kind === 'crash');

/** `misleads` is for a mirror that was wrong without saying that it was approximate. */
export function check(
  program: Program,
  plain: Trial,
  { image, lastingCli }: SplicedImage,
): Result<{ misleads: boolean }, SpliceProblem> {
  if (plain.emulated.memory[CLKPR] !== 0) return refuse({ code: 'slow-clock' });
  const spliced = { ...program, image, symbols: null };
  const alone = runTrial(spliced, { delayMs: AGENT_START_MS });
  const mirrored = runMirrored(spliced, AGENT_START_MS);
  // A program that crashes without the agent is its owner's to look into, perhaps with the mirror.
  if ([alone, mirrored].some(hasCrashed) && !hasCrashed(plain)) return refuse({ code: 'crashes' });
  if (!mirrored.greeted) return refuse({ code: 'interrupts-off', at: lastingCli });

  for (const { windows } of [alone, mirrored]) {
    const difference = findDifference(plain.windows, windows);
    if (difference && isCausedByAgent(difference, program, plain)) {
      return refuse({ code: difference.code, afterMs: difference.afterMs });
    }
  }
  return ok({ misleads: mirrored.misleads });
}
