// Whether the program leaves the agent its RAM.
import { RAM_END, RAM_START } from '../../../common/atmega32u2';
import { ok, refuse, type Result } from '../../../common/result';
import type { RamUse, RepeatedTable, SpliceProblem } from './problems';
import type { Access } from './reading/accesses';
import type { Layout } from './reading/layout';

export const RAM_BYTES = RAM_END + 1 - RAM_START;

/** Shorter runs, and runs of fewer different bytes, repeat by chance. */
const [TABLE_MIN_BYTES, TABLE_MIN_VALUES] = [24, 6];

/** The longest run of initial values that is there twice, as when two files include one font. */
function findRepeatedTable(data: Uint8Array): RepeatedTable | null {
  let longest: RepeatedTable | null = null;
  for (let distance = TABLE_MIN_BYTES; distance < data.length; distance++) {
    let bytes = 0;
    for (let end = 1; end + distance <= data.length; end++) {
      bytes = data[end - 1] === data[end - 1 + distance] ? Math.min(bytes + 1, distance) : 0;
      if (bytes < TABLE_MIN_BYTES || bytes <= (longest?.bytes ?? 0)) continue;
      if (new Set(data.subarray(end - bytes, end)).size < TABLE_MIN_VALUES) continue;
      const first = RAM_START + end - bytes;
      longest = { first, second: first + distance, bytes };
    }
  }
  return longest;
}

/** The bytes between the variables and the deepest stack, once the agent has had its share. */
export function findRamLeft(
  use: RamUse,
  { initialData }: Layout,
  accesses: Access[],
): Result<number, SpliceProblem> {
  const stackBottom = RAM_END + 1 - use.agent - use.stack;
  const variablesEnd = RAM_START + use.variables;
  if (variablesEnd > stackBottom) {
    return refuse({ code: 'ram-short', use, repeated: findRepeatedTable(initialData) });
  }

  // A .hex file does not show the variables in .noinit, except by the code that uses them.
  const undeclared = accesses
    .filter(({ address }) => address >= variablesEnd && address <= RAM_END)
    .sort((a, b) => a.address - b.address);
  const clash = undeclared.find(({ address }) => address >= stackBottom);
  if (clash) {
    return refuse({ code: 'fixed-address', at: clash.instruction.at, address: clash.address });
  }
  return ok(stackBottom - Math.max(variablesEnd, (undeclared.at(-1)?.address ?? 0) + 1));
}
