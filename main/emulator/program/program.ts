/** A function, by its byte address in flash, or a variable, by its address in the data space. */
export interface ProgramSymbol {
  name: string;
  address: number;
  size: number;
}

/** A C type. Its size is in bytes, and 0 if unknown. */
export type ValueType = { size: number; isConstant?: boolean } & (
  | { kind: 'unknown' | 'signed' | 'unsigned' | 'bool' | 'char' | 'float' }
  | { kind: 'pointer' | 'function-pointer' }
  | { kind: 'enum'; names: [value: number, name: string][] }
  | { kind: 'array'; length: number; element: ValueType }
  | { kind: 'struct'; members: Member[] }
);

export const UNKNOWN_TYPE: ValueType = { kind: 'unknown', size: 0 };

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
}

/** A file that the program was compiled from, or a header. */
export interface SourceFile {
  /** Without its folders. */
  file: string;
  /** Where it lay when it was compiled. Relative if the compiler's folder is not recorded. */
  path: string;
  /** It is in the program's own folder, unlike the course's drivers and the C library. */
  isOwn: boolean;
}

/** The code from `address` up to `end`, in bytes. */
export interface CodeRange {
  address: number;
  end: number;
}

/** Where a local variable's value is kept. */
export type Location =
  /** DWARF: a program for a stack machine, which holds over one range of code. */
  | { kind: 'expression'; range: CodeRange; bytes: Uint8Array }
  | { kind: 'constant'; bytes: Uint8Array }
  /** Stabs: an offset from the frame pointer, Y. */
  | { kind: 'frame'; offset: number }
  /** Stabs: the first of its registers, which hold it for an unstated part of its scope. */
  | { kind: 'register'; first: number };

export interface Local {
  name: string;
  type: ValueType;
  isArgument: boolean;
  /** Empty if the variable was optimised away. */
  locations: Location[];
}

/** An argument whose value the caller can still work out once the function has reused its register. */
export interface PassedArgument {
  /** The call's return address. */
  returnTo: number;
  register: number;
  /** A DWARF expression, in the caller's frame. */
  value: Uint8Array;
}

/** A function, a block within one, or a call that the compiler has inlined. */
export interface Scope {
  ranges: CodeRange[];
  /** Only DWARF tells an inlined call from a block. */
  inlined?: { function: string; callFile: string | null; callLine: number | null };
  locals: Local[];
  children: Scope[];
}

/** Code that was compiled from one line. */
export interface SourceLine extends CodeRange {
  /** Without its folders. */
  file: string;
  line: number;
}

/** What an ELF file says about its program. Symbols and lines are in order of address. */
export interface Symbols {
  functions: ProgramSymbol[];
  variables: Variable[];
  /** The rest are empty unless the program was compiled with `-g`. */
  lines: SourceLine[];
  scopes: Scope[];
  passed: PassedArgument[];
  sources: SourceFile[];
}

export const NO_SYMBOLS: Symbols = {
  functions: [],
  variables: [],
  lines: [],
  scopes: [],
  passed: [],
  sources: [],
};

export const covers = ({ address, end }: CodeRange, at: number): boolean =>
  at >= address && at < end;

/** Plain data, so that it can be sent to a worker. */
export interface Program {
  /** Flash, from address 0 to the last byte given, with gaps erased. */
  image: Uint8Array;
  /** The program's own EEPROM data, laid out likewise. Absent if it has none. */
  eeprom?: Uint8Array;
  /** Null for Intel HEX, which has none. */
  symbols: Symbols | null;
}
