// Names the calls in progress as the source has them. The machine's frames count words; these count bytes.
import type { InspectedFrame, StackFrame } from '../../../common/debugging';
import type { Core } from '../chip/core';
import { covers, type Local, type Scope, type Symbols } from '../program/program';
import { isOwnFile } from './globals';
import { readLocals } from './locals';
import { functionAt, unwind, type MachineFrame } from './unwind';
import { vectorName } from './vector-names';

/** The scopes around an address, outermost first. */
function scopesAt(scopes: Scope[], address: number): Scope[] {
  const scope = scopes.find(({ ranges }) => ranges.some((range) => covers(range, address)));
  return scope ? [scope, ...scopesAt(scope.children, address)] : [];
}

/** A frame for the function and for each call inlined into it, innermost first. */
function sourceFrames(
  symbols: Symbols,
  { pc, interrupted, isExact }: Omit<MachineFrame, 'state'>,
): { frame: StackFrame; locals: Local[] }[] {
  const address = 2 * pc;
  const symbol = functionAt(symbols, pc)?.name;
  let name = symbol?.replace(/^__vector_(\d+)$/, (_, vector) => vectorName(Number(vector))) ?? null;
  let locals: Local[] = [];
  const frames: { frame: StackFrame; locals: Local[] }[] = [];
  const add = (file: string | null, line: number | null, interrupted = false): void =>
    void frames.unshift({ frame: { address, function: name, file, line, interrupted }, locals });

  for (const scope of isExact ? scopesAt(symbols.scopes, address) : []) {
    if (scope.inlined) {
      add(scope.inlined.callFile, scope.inlined.callLine);
      [name, locals] = [scope.inlined.function, []];
    }
    locals = [...locals, ...scope.locals];
  }
  const source = isExact ? symbols.lines.findLast((line) => covers(line, address)) : undefined;
  add(source?.file ?? null, source?.line ?? null, interrupted);
  return frames;
}

/** The calls that led to `pc`, innermost first, up to `main`. */
export const backtrace = (
  core: Core,
  symbols: Symbols,
  pc: number,
  interrupted = false,
): StackFrame[] =>
  unwind(core, symbols, pc, interrupted).flatMap((machine) =>
    sourceFrames(symbols, machine).map(({ frame }) => frame),
  );

/** The calls in progress, each with its arguments and local variables. */
export const inspectCalls = (core: Core, symbols: Symbols): InspectedFrame[] =>
  unwind(core, symbols, core.pc, false).flatMap((machine) =>
    sourceFrames(symbols, machine).map(({ frame, locals }) => ({
      ...frame,
      isOwn: isOwnFile(symbols, frame.file),
      variables: readLocals(locals, machine.state, symbols, core.data),
    })),
  );
