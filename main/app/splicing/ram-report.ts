// Says where the RAM of a program that has too little went.
import type { Variable } from '../../emulator/program/program';
import type { RamUse, RepeatedTable } from '../../funkit/splice/problems';
import { RAM_BYTES } from '../../funkit/splice/ram';
import { hex } from './places';

const VARIABLES_NAMED = 5;
/** A variable this small is not what filled the RAM. */
const SMALLEST_NAMED_BYTES = 16;

export const bytes = (count: number): string =>
  `${count.toLocaleString('en')} ${count === 1 ? 'byte' : 'bytes'}`;

const nameOf = ({ name, file }: Variable): string => (file ? `${name} in ${file}` : name);

function listUses({ variables: total, stack }: RamUse, variables: Variable[]): string {
  const named = variables
    .filter(({ size }) => size >= SMALLEST_NAMED_BYTES)
    .sort((a, b) => b.size - a.size)
    .slice(0, VARIABLES_NAMED);
  const rest = named.reduce((left, { size }) => left - size, total);
  const uses: [string, number][] = [
    ...named.map((variable): [string, number] => [nameOf(variable), variable.size]),
    [named.length > 0 ? 'other variables and text' : 'variables and text', rest],
    ['the stack at its deepest', stack],
  ];
  return uses
    .filter(([, size]) => size > 0)
    .sort(([, a], [, b]) => b - a)
    .map(([name, size]) => `${name}, ${bytes(size)}`)
    .join('; ');
}

function describeRepeat({ first, second, bytes: size }: RepeatedTable, variables: Variable[]) {
  const [one, other] = [first, second].map((start) => {
    // The run may spill into neighbours that happen to match, so its middle is looked up.
    const middle = start + size / 2;
    return variables.find(({ address, size }) => middle >= address && middle < address + size);
  });
  const table =
    one && other && one !== other
      ? `${nameOf(one)} and ${nameOf(other)} are the same table, of ${bytes(one.size)}`
      : `A table of ${bytes(size)} is there twice, at ${hex(first)} and ${hex(second)}`;
  return `${table}. A header that defines a table, as a font's does, must be included in only one file.`;
}

export function describeRamShortage(
  use: RamUse,
  repeated: RepeatedTable | null,
  variables: Variable[],
): string {
  const spare = RAM_BYTES - use.variables - use.stack;
  const shortage =
    spare < 0
      ? `The program can overflow the chip's RAM by ${bytes(-spare)}, even with no mirror agent.`
      : `There is not enough RAM for the mirror agent: it needs ${bytes(use.agent)}, and the program leaves ${spare}. Without the agent, the program fits.`;
  const remedy = repeated
    ? describeRepeat(repeated, variables)
    : 'Shrink an array, or move constant tables to flash with PROGMEM.';
  return `${shortage} Of its ${bytes(RAM_BYTES)}, the largest uses are: ${listUses(use, variables)}. ${remedy}`;
}
