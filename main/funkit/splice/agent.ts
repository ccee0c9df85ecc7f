// The built agent, resources/firmware/agent.hex. Its header is laid out in firmware/agent/header.S.
import {
  BOOTLOADER_START_WORD,
  TCCR0B,
  TCCR1B,
  TCNT0,
  TCNT1H,
  TCNT1L,
  wordsOf,
} from '../../../common/atmega32u2';
import type { MirroredProgram } from '../../../common/mirror';
import { GREETING_BYTES, makeGreeting, markOriginal, parseGreeting } from '../mirror/program';
import { decode, ERASED } from './reading/instructions';
import { jmp, ldi, lds, NOP } from './writing/assembler';

/** The most that it takes: its variables, its stack, and what a stub has pushed meanwhile. */
export const AGENT_RAM_BYTES = 48;
const AGENT_FLASH_BYTES = 2560;
export const AGENT_START = BOOTLOADER_START_WORD - AGENT_FLASH_BYTES / 2;

/** Bits of its flags. */
export const [KEYS_HELD, INFRARED_RECEIVED, LISTENING] = [2, 3, 4];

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

export interface AgentSettings {
  program: MirroredProgram;
  /** The program leaves timer 1 alone, so the agent starts it. */
  startsTimer: boolean;
  /** The program leaves timer 1's channel C alone, so the agent can time samples with it. */
  usesChannelC: boolean;
  /** Changes are timed by timer 0, and not by timer 1. */
  usesTimer0: boolean;
  /** The screen must say that the mirror is approximate, whatever the agent reports. */
  approximate: boolean;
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

/** Swaps the loads by which the agent's records read timer 1. It has no room to choose as it runs. */
function readTimer0(words: Uint16Array, { onPinChange, read }: Agent): void {
  const swaps = new Map([
    [lds(24, TCNT1L).join(), lds(24, TCNT0)],
    [lds(24, TCNT1H).join(), [ldi(24, 0), NOP]],
    [lds(24, TCCR1B).join(), lds(24, TCCR0B)],
  ]);
  for (let one = decode(words, onPinChange); one && one.at < read; one = decode(words, one.next)) {
    words.set(swaps.get(one.words.join()) ?? [], one.at);
  }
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
  if (settings.usesTimer0) readTimer0(words, readAgent(agentImage));
  const image = new Uint8Array(words.buffer);
  image[OPTIONS] = Number(settings.startsTimer) | (Number(settings.usesChannelC) << 1);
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
