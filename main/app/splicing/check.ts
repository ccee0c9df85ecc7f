// Runs the spliced image beside the plain one: first with no computer, then while it is mirrored.
import { CLKPR } from '../../../common/atmega32u2';
import type { KitNotice } from '../../../common/debugging';
import { ok, refuse, type Result } from '../../../common/result';
import {
  agentSilenced,
  runsDifferently,
  slowClock,
  unhandledInterrupt,
  type SpliceProblem,
} from '../../funkit/splice/problems';
import { findDifference, type Difference } from './compare';
import { runMirrored } from './mirrored-trial';
import { runTrial, WINDOW_MS, type Trial } from './trial';

/** Before main, the agent waits for the USB clock to settle. */
const AGENT_START_MS = 0.7;
/** Keys this late fall in another pass of a quick loop, and of a slow one. */
const LATE_KEYS_MS = [7, 23, 53, WINDOW_MS];

/**
 * A game that draws lots from its timing plays differently each time anyway. So a difference counts
 * only if the plain program, given its keys a moment later, stays the same for longer.
 */
function isTheAgents(difference: Difference, plainImage: Uint8Array, plain: Trial): boolean {
  return LATE_KEYS_MS.every((lateMs) => {
    const own = findDifference(plain.windows, runTrial(plainImage, { lateMs }).windows);
    return !own || own.window > difference.window + 1;
  });
}

const crashOf = ({ emulated }: Trial): KitNotice | undefined =>
  emulated.diagnostics.notices.find(({ kind }) => kind === 'crash');

/** A program that crashes without the agent is its owner's to look into, perhaps with the mirror. */
function findCrash(plain: Trial, spliced: Trial): SpliceProblem | undefined {
  const crash = crashOf(spliced);
  if (!crash || crashOf(plain)) return undefined;
  return crash.code === 'unhandled-interrupt' ? unhandledInterrupt : runsDifferently('it crashed');
}

/** `misleads` is for a mirror that was wrong without saying that it was approximate. */
export function check(
  plainImage: Uint8Array,
  plain: Trial,
  splicedImage: Uint8Array,
): Result<{ misleads: boolean }, SpliceProblem> {
  if (plain.emulated.memory[CLKPR] !== 0) return refuse(slowClock);
  const alone = runTrial(splicedImage, { delayMs: AGENT_START_MS });
  const mirrored = runMirrored(splicedImage, AGENT_START_MS);
  const crash = findCrash(plain, alone) ?? findCrash(plain, mirrored);
  if (crash) return refuse(crash);
  if (!mirrored.greeted) return refuse(agentSilenced);

  for (const { windows } of [alone, mirrored]) {
    const difference = findDifference(plain.windows, windows);
    if (difference && isTheAgents(difference, plainImage, plain)) {
      return refuse(runsDifferently(difference.description));
    }
  }
  return ok({ misleads: mirrored.misleads });
}
