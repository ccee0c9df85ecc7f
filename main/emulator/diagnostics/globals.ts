import { compareGlobals, type GlobalVariable } from '../../../common/debugging';
import type { Symbols } from '../program/program';
import { formatValue } from './values';

/** The library's variables, and the tables that GCC makes for `switch` and for initialisers. */
const COMPILERS_OWN = /^(__|CSWTCH$|C$)/;

export const isOwnFile = ({ sources }: Symbols, file: string | null): boolean =>
  sources.some((source) => source.file === file && source.isOwn);

/** The program's variables, global and static, as they are now. */
export function readGlobals(symbols: Symbols, memory: Uint8Array): GlobalVariable[] {
  const { variables, functions } = symbols;
  return variables
    .filter(({ name }) => !COMPILERS_OWN.test(name))
    .map(({ name, address, size, type, owner, file }) => {
      const hasNamesake = variables.some(
        (other) => other.name === name && other.file === file && other.address !== address,
      );
      return {
        name: owner && hasNamesake ? `${name} in ${owner}` : name,
        file,
        isOwn: isOwnFile(symbols, file),
        isConstant: type.isConstant ?? false,
        address,
        size,
        value: formatValue([...memory.subarray(address, address + size)], type, functions),
      };
    })
    .sort(compareGlobals);
}
