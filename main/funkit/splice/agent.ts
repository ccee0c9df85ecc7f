// The built agent, resources/firmware/agent.hex. Its header is laid out in firmware/agent/header.S.
import { BOOTLOADER_START_WORD, wordsOf } from '../../../common/atmega32u2';
import type { MirroredProgram } from '../../../common/mirror';
import { GREETING_BYTES, makeGreeting, markOriginal, parseGreeting } from '../mirror/program';
import { switchTimers, type TimerSettings } from './agent-timer';
import { ERASED } from './reading/instructions';
import { jmp } from './writing/assembler';

/** The most that it takes: its variables, its stack, and what a stub has pushed meanwhile. */
export const AGENT_RAM_BYTES = 48;
const AGENT_FLASH_BYTES = 2560;
export const AGENT_START = BOOTLOADER_START_WORD - AGENT_FLASH_BYTES / 2;

/** Bits of its flags. */
export const [KEYS_HELD, INFRARED_RECEIVED, LISTENING] = [2, 3, 4];

/**
 * The records that it may send in four frames before it samples instead: as many as take a tenth of
 * the processor. Timer 0 alone is quicker to read, which is enough for a display scanned at 5 kHz.
 */
const [BUDGET_WITH_TIMER_1, BUDGET_WITH_TIMER_0] = [38, 46];

const MARK = 'agent';
const OPTIONS = 2 * AGENT_START + MARK.length;
const GREETING = OPTIONS + 1;
const PROGRAM_RESET = (GREETING + GREETING_BYTES) / 2;
const TABLE = PROGRAM_RESET + 2;

export interface Agent {
  /** Its routines. */
  reset: number;
  start: number;
  onPinChange: number;
  onSample: number;
  onUsb: number;
  read: number;
  noteSent: number;
  /** Data addresses. Its variables run from `ram` to the end of RAM. */
  flags: number;
  ram: number;
  keys: number;
}

export interface AgentSettings extends TimerSettings {
  program: MirroredProgram;
}

export function readAgent(image: Uint8Array): Agent {
  const table = wordsOf(image).subarray(TABLE);
  const address = (index: number): number => table[index] ?? 0;
  const routine = (index: number): number => address(index) / 2;
  return {
    reset: routine(0),
    start: routine(1),
    onPinChange: routine(2),
    onSample: routine(3),
    onUsb: routine(4),
    read: routine(5),
    noteSent: routine(6),
    flags: address(7),
    ram: address(8),
    keys: address(9),
  };
}

/** The whole image. The agent sees each reset first, and then goes on to `programStart`. */
export function withAgent(
  { program, stubs }: { program: Uint16Array; stubs: number[] },
  agentImage: Uint8Array,
  programStart: number,
  settings: AgentSettings,
): Uint8Array {
  const words = wordsOf(agentImage);
  words.set(program);
  words.set(stubs, AGENT_START - stubs.length);
  words.set(jmp(programStart), PROGRAM_RESET);
  switchTimers(words.subarray(AGENT_START), settings.timedBy);
  const image = new Uint8Array(words.buffer);
  const budget = settings.timedBy === 'timer-0' ? BUDGET_WITH_TIMER_0 : BUDGET_WITH_TIMER_1;
  image[OPTIONS] = (budget << 1) | Number(settings.usesChannelC);
  image.set(makeGreeting(settings.program, settings.approximate), GREETING);
  return image;
}

const greetingIn = (image: Uint8Array): Uint8Array =>
  image.subarray(GREETING, GREETING + GREETING_BYTES);

/** What a spliced image says of its program. Null for an image with no agent. */
export function splicedProgram(image: Uint8Array): MirroredProgram | null {
  const mark = new TextDecoder().decode(image.subarray(2 * AGENT_START, OPTIONS));
  return (mark === MARK && parseGreeting(greetingIn(image))?.program) || null;
}

/** Has a spliced image say that its program is the original Battleships. */
export const markAsOriginal = (image: Uint8Array): void => markOriginal(greetingIn(image));

/** The erased bytes between the program and its stubs, in a spliced image. */
export function flashLeftIn(image: Uint8Array): number {
  let [longest, erased] = [0, 0];
  for (const word of wordsOf(image).subarray(0, AGENT_START)) {
    erased = word === ERASED ? erased + 1 : 0;
    longest = Math.max(longest, erased);
  }
  return 2 * longest;
}
