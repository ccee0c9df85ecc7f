// All that is found out about a program before anything is changed.
import { FLASH_BYTES, wordsOf } from '../../../../common/atmega32u2';
import { ok, refuse, type Result } from '../../../../common/result';
import type { SpliceProblem } from '../problems';
import { accessesSeen, findAccesses, type Access, type SeenAccess } from './accesses';
import { readCallGraph, type CallGraph } from './call-graph';
import { readCode, type Code } from './code';
import { decode } from './instructions';
import { readLayout, type Layout } from './layout';
import { UNKNOWN } from './values';

export interface Reading extends CallGraph {
  /** The whole of the chip's flash. */
  flash: Uint16Array;
  layout: Layout;
  code: Code;
  accesses: Access[];
}

export function readProgramImage(
  image: Uint8Array,
  functions: number[],
  seen: SeenAccess[],
): Result<Reading, SpliceProblem> {
  const bytes = new Uint8Array(FLASH_BYTES).fill(0xff);
  bytes.set(image);
  const flash = wordsOf(bytes);
  const layout = readLayout(flash);
  if (!layout) return refuse({ code: 'foreign-start-up' });
  const read = readCode(flash, layout, functions);
  if (!read.ok) return read;

  const code = read.value;
  const graph = readCallGraph(code, layout);
  const whenRun = accessesSeen(code, seen);
  const accesses = [...findAccesses(code), ...whenRun];
  // Only running the program has shown these, and not what they write.
  const known = new Set(graph.writes.map(({ at, address }) => `${at} ${address}`));
  const unforeseen = whenRun
    .filter(
      ({ instruction, address, writes }) => writes && !known.has(`${instruction.at} ${address}`),
    )
    .map(({ instruction, address }) => ({ at: instruction.at, address, value: UNKNOWN }));
  return ok({ ...graph, writes: [...graph.writes, ...unforeseen], flash, layout, code, accesses });
}

/** Swaps a one-word instruction for another that goes on to the same places. */
export function replaceInstruction(reading: Reading, at: number, word: number): void {
  const { flash, code } = reading;
  flash[at] = word;
  Object.assign(code.reached.get(at) ?? {}, decode(flash, at));
  reading.accesses = reading.accesses.filter(({ instruction }) => instruction.at !== at);
}
