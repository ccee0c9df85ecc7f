import { parse } from 'node:path';
import { ok, refuse, type Result } from '../../../common/result';
import type { Program } from '../../emulator/program/program';
import { flashLeftIn, markAsOriginal, splicedProgram } from '../../funkit/splice/agent';
import type { SpliceProblem } from '../../funkit/splice/problems';
import { splice, type SplicedImage } from '../../funkit/splice/splice';
import { behavesAsOriginal } from '../original/recognise';
import { check } from './check';
import { observe } from './observe';
import { isUnbounded, type Spliced } from './spliced';

export interface SpliceOptions {
  /** The owner accepts a program whose heap or stack may grow into the agent's RAM. */
  allowUnboundedRam?: boolean;
}

/** If the trial shows a wrong mirror, it tries without timer 1, and then marks it approximate. */
function spliceAndCheck(
  plain: Program,
  agentImage: Uint8Array,
  name: string,
  { allowUnboundedRam = false }: SpliceOptions,
): Result<SplicedImage, SpliceProblem> {
  const { trial, evidence } = observe(plain);
  for (const misleadingTimers of [undefined, 'timer-1'] as const) {
    const spliced = splice(plain.image, agentImage, name, { ...evidence, misleadingTimers });
    if (!spliced.ok) return spliced;
    const { ramLeft } = spliced.value;
    if (isUnbounded(ramLeft) && !allowUnboundedRam) {
      return refuse({ code: 'ram-unbounded', ...ramLeft });
    }
    const checked = check(plain, trial, spliced.value);
    if (!checked.ok) return checked;
    if (!checked.value.misleads) return spliced;
  }
  // This differs only in its greeting from the last image, which has been checked.
  return splice(plain.image, agentImage, name, { ...evidence, misleadingTimers: 'both' });
}

/**
 * Splices the agent into a program, and tries the result on the emulator. That takes a second or so
 * without a pause. An image that already has the agent is returned as it is.
 */
export function spliceProgram(
  plain: Program,
  agentImage: Uint8Array,
  fileName: string,
  options: SpliceOptions = {},
): Result<Spliced, SpliceProblem> {
  const { image } = plain;
  const earlier = splicedProgram(image);
  if (earlier) return ok({ image, program: earlier, flashLeft: flashLeftIn(image), ramLeft: null });

  const spliced = spliceAndCheck(plain, agentImage, parse(fileName).name, options);
  if (!spliced.ok) return spliced;
  const { keys, infrared } = spliced.value.program;
  if (keys === 'carried' && infrared === 'carried' && behavesAsOriginal(plain)) {
    markAsOriginal(spliced.value.image);
  }
  return spliced;
}
