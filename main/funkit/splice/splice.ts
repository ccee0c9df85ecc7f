// Puts the mirror agent into a finished program. See docs/internals/splicing.md.
import { RAM_END, Vector, wordsOf } from '../../../common/atmega32u2';
import type { MirroredProgram } from '../../../common/mirror';
import { ok, refuse, type Result } from '../../../common/result';
import {
  AGENT_RAM_BYTES,
  AGENT_START,
  readAgent,
  splicedProgram,
  withAgent,
  type AgentSettings,
} from './agent';
import { chooseChanges } from './changes';
import {
  carriedBy,
  findConflict,
  touchesInfraredPins,
  usesChannelC,
  usesTimer0,
  usesTimer1,
} from './needs';
import {
  flashShort,
  foreignStartUp,
  ramShort,
  unguardedSequence,
  type SpliceProblem,
} from './problems';
import { findAccesses, type Access, type SeenAccess } from './reading/accesses';
import { readCode, type Code } from './reading/code';
import { readLayout, type Layout } from './reading/layout';
import { deepestStack } from './reading/stack';
import { planDetours } from './writing/detours';
import { patchProgram } from './writing/patch';

/** What a run of the plain program has shown, beyond what reading it can. */
export interface Observed {
  /** To REGISTERS_OF_INTEREST. */
  accesses: SeenAccess[];
  stackBytes: number;
  /** It set up the infrared LED or the receiver's pin. */
  usedInfraredPins: boolean;
  /** With which timers it has been mirrored badly, as when it restarts timer 1 many times a frame. */
  misleadingTimers?: 'timer-1' | 'both';
}

export interface SplicedImage {
  image: Uint8Array;
  program: MirroredProgram;
  /** In bytes. RAM is counted with the stack at its deepest. */
  flashLeft: number;
  ramLeft: number;
}

const NOT_RUN: Observed = { accesses: [], stackBytes: 0, usedInfraredPins: false };

function findRamLeft(layout: Layout, code: Code, accesses: Access[], observed: Observed): number {
  // The start-up code knows nothing of variables in .noinit, but the code that uses them does.
  const variablesEnd = accesses.reduce(
    (end, { address }) => (address <= RAM_END ? Math.max(end, address + 1) : end),
    layout.variablesEnd,
  );
  const stackBytes = Math.max(deepestStack(code, layout), observed.stackBytes);
  return RAM_END + 1 - variablesEnd - stackBytes - AGENT_RAM_BYTES;
}

/** Changes neither image. The result has not been run: see `spliceProgram` for that. */
export function splice(
  plainImage: Uint8Array,
  agentImage: Uint8Array,
  name: string,
  observed: Observed = NOT_RUN,
): Result<SplicedImage, SpliceProblem> {
  const flash = wordsOf(plainImage);
  const layout = readLayout(flash);
  if (!layout) return refuse(foreignStartUp);
  const read = readCode(flash, layout);
  if (!read.ok) return read;
  const code = read.value;
  const accesses = findAccesses(code, observed.accesses);
  // RAM comes first, since a stack that overflows it seems to use every register.
  const ramLeft = findRamLeft(layout, code, accesses, observed);
  if (ramLeft < 0) return refuse(ramShort(-ramLeft));
  const conflict = findConflict(layout, code, accesses);
  if (conflict) return refuse(conflict);

  const agent = readAgent(agentImage);
  const changes = chooseChanges(agent, layout, code, accesses);
  const { spans, left } = planDetours(code, changes);
  const unguarded = changes.find((one) => one.purposes.includes('timing') && left.includes(one));
  if (unguarded) return refuse(unguardedSequence(unguarded.at));

  const bitBangs = observed.usedInfraredPins || touchesInfraredPins(accesses);
  const hasButtonInterrupt = layout.handlers.has(Vector.INT7);
  const takesTimer0 = observed.misleadingTimers === 'timer-1' && !usesTimer0(accesses);
  const settings: AgentSettings = {
    program: {
      name,
      keys: hasButtonInterrupt ? 'not-carried' : carriedBy('keys', changes, left, 'unused'),
      infrared: carriedBy('infrared', changes, left, bitBangs ? 'not-carried' : 'unused'),
    },
    startsTimer: !usesTimer1(accesses),
    usesChannelC: !takesTimer0 && !usesChannelC(layout, accesses),
    usesTimer0: takesTimer0,
    approximate: observed.misleadingTimers !== undefined && !takesTimer0,
  };

  const patched = patchProgram(flash, { layout, code, agent, changes, spans, settings });
  const flashLeft = 2 * (AGENT_START - patched.length);
  if (flashLeft < 0) return refuse(flashShort(-flashLeft));

  const image = withAgent(patched, agentImage, layout.codeStart, settings);
  return ok({ image, program: splicedProgram(image) ?? settings.program, flashLeft, ramLeft });
}
