import { RAM_END } from '../../../common/atmega32u2';
import type { LocalVariable } from '../../../common/debugging';
import { covers, type Local, type Location, type Symbols } from '../program/program';
import { evaluate, type Surroundings } from './expressions';
import type { FrameState } from './unwind';
import { formatValue, type Bytes } from './values';

const Y = 28;

function bytesAt(location: Location, size: number, frame: FrameState, around: Surroundings): Bytes {
  switch (location.kind) {
    case 'expression':
      return evaluate(location.bytes, size, frame, around);
    case 'constant':
      return Array.from({ length: size }, (_, index) => location.bytes[index] ?? 0);
    case 'register':
      return frame.registers.slice(location.first, location.first + size);
    case 'frame': {
      const [low = null, high = null] = frame.registers.slice(Y);
      return low === null || high === null
        ? []
        : around.readMemory(low + 256 * high + location.offset, size);
    }
  }
}

/** The values of a call's arguments and local variables. `memory` is the data space. */
export function readLocals(
  locals: Local[],
  frame: FrameState | null,
  symbols: Symbols,
  memory: Uint8Array,
): LocalVariable[] {
  const staticEnd = Math.max(0, ...symbols.variables.map(({ address, size }) => address + size));
  // Between the globals and the stack lie only the remains of calls that have ended.
  const isLive = (address: number): boolean =>
    address < staticEnd || address > (frame?.stackPointer ?? RAM_END);
  const readMemory = (start: number, size: number): Bytes =>
    Array.from({ length: size }, (_, index) =>
      isLive(start + index) ? (memory[start + index] ?? null) : null,
    );
  const around = { readMemory, passed: symbols.passed };

  return locals.map(({ name, type, isArgument, locations }) => {
    const location = locations.find(
      (each) => each.kind !== 'expression' || (frame && covers(each.range, frame.address)),
    );
    const bytes =
      frame && location ? bytesAt(location, Math.min(type.size, RAM_END), frame, around) : [];
    const isKept = bytes.some((byte) => byte !== null);
    return {
      name,
      isArgument,
      value: isKept ? formatValue(bytes, type, symbols.functions) : null,
      isUncertain: isKept && location?.kind === 'register',
    };
  });
}
