/** A function, by its byte address in flash, or a variable, by its address in the data space. */
export interface ProgramSymbol {
  name: string;
  address: number;
  size: number;
}

/** A C type, short of its size, which comes from whatever holds the value. */
export type ValueType =
  | { kind: 'unknown' | 'signed' | 'unsigned' | 'bool' | 'char' | 'float' }
  | { kind: 'pointer' | 'function-pointer' }
  | { kind: 'enum'; names: [value: number, name: string][] }
  | { kind: 'array'; length: number; element: ValueType }
  | { kind: 'struct'; members: Member[] };

export const UNKNOWN_TYPE: ValueType = { kind: 'unknown' };

/** Of a struct or a union. Its offset counts bits too. */
export interface Member {
  name: string;
  type: ValueType;
  offset: number;
  bits: number;
}

export interface Variable extends ProgramSymbol {
  type: ValueType;
  /** The function that it is a static variable of, if known. */
  owner: string | null;
  /** The source file that defines it, if known. Without its folders. */
  file: string | null;
  /** That file is in the program's own folder, unlike the course's drivers and the C library. */
  isOwn: boolean;
}

/** The code from `address` up to `end` was compiled from this line. */
export interface SourceLine {
  address: number;
  end: number;
  /** Without its folders. */
  file: string;
  line: number;
}

/** What an ELF file says about its program. Each list is in order of address. */
export interface Symbols {
  functions: ProgramSymbol[];
  variables: Variable[];
  /** Empty unless the program was compiled with `-g`. */
  lines: SourceLine[];
}

/** Plain data, so that it can be sent to a worker. */
export interface Program {
  /** Flash, from address 0 to the last byte given, with gaps erased. */
  image: Uint8Array;
  /** The program's own EEPROM data, laid out likewise. Absent if it has none. */
  eeprom?: Uint8Array;
  /** Null for Intel HEX, which has none. */
  symbols: Symbols | null;
}
