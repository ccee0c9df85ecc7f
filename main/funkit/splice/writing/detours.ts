// Nothing in the program may move, so a change is made by a detour: a JMP replaces a few of its
// instructions, and leads to a stub that does their work and jumps back.
import { SREG } from '../../../../common/atmega32u2';
import type { Code } from '../reading/code';
import { fallsThrough, operandOf, type Instruction } from '../reading/instructions';
import * as asm from './assembler';
import type { Word } from './assembler';
import { moved } from './stubs';

/** From one word address up to, but not including, another. */
export interface Span {
  at: number;
  next: number;
}

/** A stub for some of the program's instructions. */
export interface Change extends Span {
  stub: Word[];
}

const JMP_WORDS = 2;
/** How many words of its neighbours a change may take along, on each side. */
const REACH = 6;

/** The instruction after one of these runs before any interrupt, and programs rely on that. */
function holdsOffInterrupts(instruction: Instruction | undefined): boolean {
  if (instruction?.operation === 'sei') return true;
  return instruction?.operation === 'out' && operandOf(instruction)?.offset === SREG;
}

function instructionsIn({ reached }: Code, span: Span): Instruction[] | null {
  const instructions: Instruction[] = [];
  for (let { at } = span; at !== span.next;) {
    const instruction = reached.get(at);
    if (!instruction || at > span.next) return null;
    instructions.push(instruction);
    at = instruction.next;
  }
  return instructions;
}

/** Nothing outside a detour may lead into the middle of it. */
function canDetour(code: Code, span: Span, change: Change): boolean {
  const instructions = instructionsIn(code, span);
  if (!instructions || span.next - span.at < JMP_WORDS) return false;
  const isInside = (at: number): boolean => at >= span.at && at < span.next;
  const isEnclosed = instructions.slice(1).every(({ at }, index) => {
    const sources = code.sources.get(at) ?? [];
    const previous = instructions[index];
    const isLedTo = sources.length > 0 || (previous !== undefined && fallsThrough(previous));
    // No pointer leads between two timed writes, although a byte of a font may look like one.
    const isEntry = code.entries.has(at) && !(at > change.at && at < change.next);
    return isLedTo && !isEntry && sources.every(isInside);
  });
  const splitsPair = (at: number): boolean => holdsOffInterrupts(code.reached.get(at - 1));
  const splitsBefore = span.at < change.at && splitsPair(span.at);
  const splitsAfter = span.next > change.next && splitsPair(span.next);
  return isEnclosed && !splitsBefore && !splitsAfter;
}

/** The shortest detour that will do. If it runs into the one before, the two become one. */
function findDetour(code: Code, change: Change, previous: Span | undefined): Span | null {
  for (let extra = 0; extra <= 2 * REACH; extra++) {
    for (let before = Math.max(0, extra - REACH); before <= Math.min(extra, REACH); before++) {
      const span = { at: change.at - before, next: change.next + extra - before };
      if (previous && span.at < previous.next) {
        span.at = Math.min(span.at, previous.at);
        span.next = Math.max(span.next, previous.next);
      }
      if (canDetour(code, span, change)) return span;
    }
  }
  return null;
}

export interface Detours {
  spans: Span[];
  /** The changes that there is no room for. */
  left: Change[];
}

export function planDetours(code: Code, changes: Change[]): Detours {
  let spans: Span[] = [];
  const left: Change[] = [];
  for (const change of [...changes].sort((a, b) => a.at - b.at)) {
    const span = findDetour(code, change, spans.at(-1));
    if (span && spans.every(({ at, next }) => next <= span.at || at >= span.at)) {
      spans = [...spans.filter(({ next }) => next <= span.at), span];
    } else left.push(change);
  }
  return { spans, left };
}

export interface Detour {
  /** What replaces the program's instructions. */
  jump: number[];
  stub: number[];
}

/** The detour for one span, with its stub at `start`. */
export function makeDetour(code: Code, span: Span, changes: Change[], start: number): Detour {
  const words: Word[] = [];
  const newAddresses = new Map<number, number>();
  let doneUpTo = span.at;
  for (const instruction of instructionsIn(code, span) ?? []) {
    if (instruction.at < doneUpTo) continue;
    const change = changes.find(({ at, next }) => at === instruction.at && next <= span.next);
    newAddresses.set(instruction.at, start + words.length);
    words.push(...(change?.stub ?? moved(instruction)));
    doneUpTo = (change ?? instruction).next;
  }
  words.push(...asm.resume(span.next));

  const place = (word: Word): number =>
    typeof word === 'number' ? word : (newAddresses.get(word.original) ?? word.original);
  const filler = new Array<number>(span.next - span.at - JMP_WORDS).fill(asm.NOP);
  return { jump: [...asm.jmp(start), ...filler], stub: words.map(place) };
}
