// Puts the mirror agent into a finished program. See docs/internals/splicing.md.
import { RAM_START, Vector } from '../../../common/atmega32u2';
import type { MirroredProgram } from '../../../common/mirror';
import { ok, refuse, type Result } from '../../../common/result';
import { AGENT_RAM_BYTES, AGENT_START, readAgent, splicedProgram, withAgent } from './agent';
import { chooseTimers, type TimerEvidence } from './agent-timer';
import { BUTTON_COPY_RAM_BYTES, readsOfButtonCopy } from './button-copy';
import { chooseChanges, guardSleeps, type PlannedChange } from './changes';
import { findHazard } from './hazards';
import { findInterruptUse, findLastingClis, type InterruptUse } from './interrupts';
import { forwardingOf, findConflict, touchesInfraredPins } from './needs';
import type { SpliceProblem } from './problems';
import { findRamLeft } from './ram';
import type { SeenAccess } from './reading/accesses';
import { findReached } from './reading/code';
import type { Unbounded } from './reading/functions';
import { readProgramImage, replaceInstruction, type Reading } from './reading/reading';
import { NOP } from './writing/assembler';
import { planDetours, type Change } from './writing/detours';
import { patchProgram, type Plan } from './writing/patch';

/** What the program's symbols, and a run on the emulator, add to what its image shows. */
export interface Evidence extends TimerEvidence {
  /** The entry of each function. */
  functions: number[];
  /** The data address after the last variable, .noinit included. */
  variablesEnd: number;
  /** To REGISTERS_OF_INTEREST. */
  accesses: SeenAccess[];
  stackBytes: number;
  /** It set up the infrared LED or the receiver's pin. */
  usedInfraredPins: boolean;
  /** It read the button so often that stubs would slow it badly. */
  pollsButtonFast: boolean;
}

export interface SplicedImage {
  image: Uint8Array;
  program: MirroredProgram;
  /** In bytes. */
  flashLeft: number;
  /** In bytes, with the stack at its deepest; or why that cannot be known. */
  ramLeft: number | Unbounded;
  /** The first CLI that may silence the agent for good. */
  lastingCli: number | null;
}

export const NO_EVIDENCE: Evidence = {
  functions: [],
  variablesEnd: RAM_START,
  accesses: [],
  stackBytes: 0,
  usedInfraredPins: false,
  pollsButtonFast: false,
  timer1Clock: 0,
  scansFast: false,
};

/**
 * A program that never turns interrupts on gains nothing by turning them off, so its CLIs are
 * dropped. `_exit`'s is dropped from any program without handlers, to mirror its last picture.
 */
function dropLastingClis(reading: Reading, interrupts: InterruptUse): void {
  const { jumpToExit, codeEnd } = reading.layout;
  for (const { at } of findLastingClis(reading.code)) {
    const isInExit = at === jumpToExit.target || at === codeEnd - 2;
    if (interrupts === 'unused' || (interrupts === 'switched' && isInExit)) {
      replaceInstruction(reading, at, NOP);
    }
  }
}

/** Returns whether any read could be pointed at the copy. */
function useButtonCopy(reading: Reading): boolean {
  const reads = readsOfButtonCopy(reading);
  for (const [at, word] of reads) replaceInstruction(reading, at, word);
  return reads.size > 0;
}

/** Keys and infrared can go without a stub, but these cannot. */
function findMissingStub(changes: PlannedChange[], left: Change[]): SpliceProblem | undefined {
  for (const { at, purposes } of changes.filter((change) => left.includes(change))) {
    if (purposes.includes('timing')) return { code: 'no-room-for-timed-writes', at };
    if (purposes.includes('sleep')) return { code: 'no-room-for-sleep', at };
  }
  return undefined;
}

function measureRam(
  reading: Reading,
  evidence: Evidence,
  agentBytes: number,
): Result<SplicedImage['ramLeft'], SpliceProblem> {
  const { layout, accesses, stackBytes, unbounded } = reading;
  const variables = Math.max(layout.variablesEnd, evidence.variablesEnd) - RAM_START;
  const stack = Math.max(stackBytes, evidence.stackBytes);
  const left = findRamLeft({ variables, stack, agent: agentBytes }, layout, accesses);
  if (!left.ok) return left;
  return ok(unbounded ?? (stack > stackBytes ? { cause: 'unexplained', trail: [] } : left.value));
}

/** Changes neither image. The result has not been run: see `spliceProgram` for that. */
export function splice(
  plainImage: Uint8Array,
  agentImage: Uint8Array,
  name: string,
  evidence: Evidence = NO_EVIDENCE,
): Result<SplicedImage, SpliceProblem> {
  const read = readProgramImage(plainImage, evidence.functions, evidence.accesses);
  if (!read.ok) return read;
  const reading = read.value;
  const { layout, code, writes } = reading;
  const agent = readAgent(agentImage);

  const interrupts = findInterruptUse(code, layout, writes);
  dropLastingClis(reading, interrupts);
  const copiesButton =
    interrupts === 'unused' && evidence.pollsButtonFast && useButtonCopy(reading);
  const sleepState = findReached(code, 'sleep').length > 0 ? agent.ram - 1 : null;
  const { accesses } = reading;

  // RAM comes first, since a stack that overflows it seems to use every register.
  const extraRam = (sleepState === null ? 0 : 1) + (copiesButton ? BUTTON_COPY_RAM_BYTES : 0);
  const ramLeft = measureRam(reading, evidence, AGENT_RAM_BYTES + extraRam);
  if (!ramLeft.ok) return ramLeft;
  const conflict =
    findConflict(layout, code, accesses) ?? findHazard(layout, code, writes, interrupts);
  if (conflict) return refuse(conflict);

  const timers = chooseTimers(reading, evidence);
  const changes = [
    ...chooseChanges(agent, layout, code, accesses),
    ...(sleepState === null ? [] : guardSleeps(code, sleepState, timers.usesChannelC)),
  ];
  const { spans, left } = planDetours(code, changes);
  const missingStub = findMissingStub(changes, left);
  if (missingStub) return refuse(missingStub);

  const bitBangs = evidence.usedInfraredPins || touchesInfraredPins(accesses);
  const keys = forwardingOf('keys', changes, left, copiesButton ? 'carried' : 'unused');
  const program: MirroredProgram = {
    name,
    keys: layout.handlers.has(Vector.INT7) ? 'not-carried' : keys,
    infrared: forwardingOf('infrared', changes, left, bitBangs ? 'not-carried' : 'unused'),
  };
  const settings = { ...timers, program };

  // The stubs go just below the agent, where they cannot cover a table that ends in 0xFF.
  const plan: Plan = { agent, settings, interrupts, changes, spans, sleepState, copiesButton };
  const stubsStart = AGENT_START - patchProgram(reading, plan, 0).stubs.length;
  const flashLeft = 2 * (stubsStart - layout.programEnd);
  if (flashLeft < 0) return refuse({ code: 'flash-short', missing: -flashLeft });

  const patched = patchProgram(reading, plan, stubsStart);
  const image = withAgent(patched, agentImage, layout.codeStart, settings);
  return ok({
    image,
    program: splicedProgram(image) ?? program,
    flashLeft,
    ramLeft: ramLeft.value,
    lastingCli: findLastingClis(code).sort((a, b) => a.at - b.at)[0]?.at ?? null,
  });
}
