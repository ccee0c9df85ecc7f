// The greeting: the splicer writes it into the agent, and the agent repeats it to the app.
import type { Carried, Greeting, MirroredProgram } from '../../../common/mirror';

/** By their codes. */
const CARRIED: Carried[] = ['unused', 'carried', 'not-carried'];

export const GREETING_BYTES = 32;
const PROTOCOL_VERSION = 1;
const NAME_START = 2;
const [APPROXIMATE, ORIGINAL, NEW_AGENT] = [0x10, 0x20, 0x40];

/** A long name is cut short, at a whole character. */
export function makeGreeting(
  { name, keys, infrared }: MirroredProgram,
  approximate = false,
): Uint8Array {
  const greeting = new Uint8Array(GREETING_BYTES);
  const carried = CARRIED.indexOf(keys) | (CARRIED.indexOf(infrared) << 2);
  greeting.set([PROTOCOL_VERSION, carried | NEW_AGENT | (approximate ? APPROXIMATE : 0)]);
  new TextEncoder().encodeInto(name, greeting.subarray(NAME_START));
  return greeting;
}

export function markOriginal(greeting: Uint8Array): void {
  greeting[1] = (greeting[1] ?? 0) | ORIGINAL;
}

/** Null for another version's greeting, or a damaged one. */
export function parseGreeting(greeting: Uint8Array): Greeting | null {
  const [version, flags = 0] = greeting;
  const [keys, infrared] = [CARRIED[flags & 3], CARRIED[(flags >> 2) & 3]];
  if (version !== PROTOCOL_VERSION || !keys || !infrared) return null;
  const name = new TextDecoder().decode(greeting.subarray(NAME_START)).replace(/\p{Cc}/gu, '');
  const [isOriginal, isOldAgent] = [(flags & ORIGINAL) !== 0, !(flags & NEW_AGENT)];
  return { program: { name, keys, infrared }, isOriginal, isOldAgent };
}

/** The splicer has found that this program is mirrored badly, although the agent cannot tell. */
export const saysApproximate = ([, flags = 0]: Uint8Array): boolean => (flags & APPROXIMATE) !== 0;
