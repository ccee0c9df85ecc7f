import { Vector, VECTOR_COUNT, VECTOR_WORDS, Y } from '../../../../common/atmega32u2';
import type { Agent, AgentSettings } from '../agent';
import { startTimers } from '../agent-timer';
import { startButtonCopy, updateAfterUsb, updateButtonCopy } from '../button-copy';
import type { InterruptUse } from '../interrupts';
import type { Reading } from '../reading/reading';
import * as asm from './assembler';
import { makeDetour, type Change, type Span } from './detours';
import { resetSleep, wakingHandler } from './sleep';

export interface Plan {
  agent: Agent;
  settings: AgentSettings;
  interrupts: InterruptUse;
  changes: Change[];
  spans: Span[];
  /** The byte of RAM that guards the program's SLEEPs, if it has any. */
  sleepState: number | null;
  copiesButton: boolean;
}

export interface Patched {
  /** The program's own flash, with its changes made. */
  program: Uint16Array;
  stubs: number[];
}

/** Makes the plan's changes, with the stubs placed from `stubsStart`. */
export function patchProgram(reading: Reading, plan: Plan, stubsStart: number): Patched {
  const { flash, layout, code } = reading;
  const { agent, settings, interrupts, sleepState } = plan;
  const program = flash.slice(0, layout.programEnd);
  const stubs: number[] = [];
  const addStub = (words: number[]): number => stubsStart + stubs.push(...words) - words.length;
  const setVector = (vector: number, to: number): void =>
    program.set(asm.jmp(to), vector * VECTOR_WORDS);

  // An enable bit that is set through a pointer can go unseen. Its interrupt then only returns,
  // which leaves interrupts off as the plain program has them: the mirror stops, and not the program.
  for (let vector = 1; interrupts === 'unused' && vector < VECTOR_COUNT; vector++) {
    program.set([asm.RET, asm.NOP], vector * VECTOR_WORDS);
  }
  setVector(0, agent.reset);
  setVector(Vector.USB_GEN, agent.onUsb);
  for (const vector of [Vector.INT4, Vector.PCINT0, Vector.PCINT1]) {
    setVector(vector, agent.onPinChange);
  }
  if (settings.usesChannelC) setVector(Vector.TIMER1_COMPC, agent.onSample);
  program.set(asm.ldiPair(Y, (sleepState ?? agent.ram) - 1), layout.stackPointerAt);

  const startUp = [...startTimers(settings), ...asm.call(agent.start)];
  if (sleepState !== null) {
    startUp.push(...resetSleep(sleepState));
    for (const [vector, handler] of interrupts === 'handled' ? layout.handlers : []) {
      setVector(vector, addStub(wakingHandler(sleepState, handler)));
    }
  }
  if (plan.copiesButton) {
    const update = addStub(updateButtonCopy(agent));
    setVector(Vector.INT7, update);
    setVector(Vector.USB_GEN, addStub(updateAfterUsb(agent, update)));
    startUp.push(...startButtonCopy(update));
  }
  if (interrupts !== 'handled') startUp.push(asm.SEI);

  const { callMain, jumpToExit } = layout;
  const [main, exit] = [callMain.target ?? 0, jumpToExit.target ?? 0];
  // An RCALL is too short to replace alone, so the jump after it goes too.
  const isShort = callMain.words.length === 1;
  startUp.push(...(isShort ? [...asm.call(main), ...asm.jmp(exit)] : asm.jmp(main)));
  program.set((isShort ? asm.jmp : asm.call)(addStub(startUp)), callMain.at);

  for (const span of plan.spans) {
    const { jump, stub } = makeDetour(code, span, plan.changes, stubsStart + stubs.length);
    program.set(jump, span.at);
    addStub(stub);
  }
  return { program, stubs };
}
