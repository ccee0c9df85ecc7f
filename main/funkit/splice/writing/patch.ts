import { TCCR0B, Vector, VECTOR_WORDS, Y } from '../../../../common/atmega32u2';
import type { Agent, AgentSettings } from '../agent';
import type { Code } from '../reading/code';
import type { Layout } from '../reading/layout';
import * as asm from './assembler';
import { makeDetour, type Change, type Span } from './detours';

export interface Plan {
  layout: Layout;
  code: Code;
  agent: Agent;
  changes: Change[];
  spans: Span[];
  settings: AgentSettings;
}

const LOOP_FOR_EVER = 0xcfff;
/** A count is then 8 µs, and the timer wraps less than once in a frame. */
const START_TIMER_0 = [asm.ldi(24, 3), asm.output(TCCR0B, 24)];

function vectorsFor({ agent, settings }: Plan): [number, number][] {
  const vectors: [number, number][] = [
    [0, agent.reset],
    [Vector.INT4, agent.onPinChange],
    [Vector.PCINT0, agent.onPinChange],
    [Vector.PCINT1, agent.onPinChange],
    [Vector.USB_GEN, agent.onUsb],
  ];
  return settings.usesChannelC ? [...vectors, [Vector.TIMER1_COMPC, agent.onSample]] : vectors;
}

/** The program with its changes made, and its stubs after it. */
export function patchProgram(flash: Uint16Array, plan: Plan): number[] {
  const { layout, code, agent, changes, spans } = plan;
  const words = [...flash];
  const overwrite = (at: number, patch: number[]): void =>
    void words.splice(at, patch.length, ...patch);

  for (const [vector, to] of vectorsFor(plan)) overwrite(vector * VECTOR_WORDS, asm.jmp(to));
  overwrite(layout.stackPointerAt, asm.ldiPair(Y, agent.ram - 1));

  // A program with interrupts of its own decides when they are on. For any other, they stay on,
  // even once main has returned and left a picture on the display.
  const ownsInterrupts =
    layout.handlers.size > 0 && [...code.reached.values()].some((one) => one.operation === 'sei');
  const halt = layout.codeEnd - 2;
  if (!ownsInterrupts && words[halt] === asm.CLI && words[halt + 1] === LOOP_FOR_EVER) {
    overwrite(halt, [asm.NOP]);
  }

  const { callMain, jumpToExit } = layout;
  const [main, exit] = [callMain.target ?? 0, jumpToExit.target ?? 0];
  // An RCALL is too short to replace alone, so the jump after it goes too.
  const isShort = callMain.words.length === 1;
  overwrite(callMain.at, (isShort ? asm.jmp : asm.call)(words.length));
  if (plan.settings.usesTimer0) words.push(...START_TIMER_0);
  words.push(...asm.call(agent.start), ...(ownsInterrupts ? [] : [asm.SEI]));
  words.push(...(isShort ? [...asm.call(main), ...asm.jmp(exit)] : asm.jmp(main)));

  for (const span of spans) {
    const { jump, stub } = makeDetour(code, span, changes, words.length);
    overwrite(span.at, jump);
    words.push(...stub);
  }
  return words;
}
