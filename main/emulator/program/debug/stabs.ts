// Stabs are what `-g` gives with Debian's and Ubuntu's avr-gcc 5.4: one flat list of entries, in
// which a file's or a function's entry is followed by those of its contents.
import type { CodeRange, Local, ProgramSymbol, Scope } from '../program';
import { stringAt } from './byte-reader';
import { fileName, type Sections } from './sections';
import { TypeParser, type Header, type LazyType } from './stabs-types';
import { sourceFile, type DebugInfo } from './types';

const Kind = {
  global: 0x20,
  function: 0x24,
  staticData: 0x26,
  staticBss: 0x28,
  register: 0x40,
  line: 0x44,
  source: 0x64,
  header: 0x82,
  includedSource: 0x84,
  stackArgument: 0xa0,
  blockStart: 0xc0,
  repeatedHeader: 0xc2,
  blockEnd: 0xe0,
} as const;

interface Stab {
  kind: number;
  text: string;
  line: number;
  value: number;
}

const STAB_BYTES = 12;
/** Link-time optimisation names an object file where the source file would be. */
const OBJECT_FILE = /\.o$/;

function listStabs(sections: Sections): Stab[] {
  const [table, strings] = [sections('.stab'), sections('.stabstr')];
  return Array.from({ length: Math.floor(table.length / STAB_BYTES) }, (_, index) => {
    const offset = index * STAB_BYTES;
    return {
      text: stringAt(strings, table.readUInt32LE(offset)),
      kind: table.readUInt8(offset + 4),
      line: table.readUInt16LE(offset + 6),
      value: table.readUInt32LE(offset + 8),
    };
  });
}

class StabsReader {
  readonly info: DebugInfo = { declarations: [], lines: [], scopes: [], passed: [], sources: [] };

  private folder = '';
  private unitFile: string | null = null;
  private lineFile = '';
  private readonly everyHeader = new Map<string, Header>();
  private headers: Header[] = [];

  /** Undefined for one that the linker has discarded. */
  private function: ProgramSymbol | undefined;
  /** The function's scope, then each block that is open. */
  private open: Scope[] = [];
  /** A block's variables are listed before it starts. */
  private waiting: Local[] = [];

  constructor(private readonly functions: ProgramSymbol[]) {}

  read(stab: Stab): void {
    const { kind, text, line, value } = stab;
    if (kind === Kind.source) this.startUnit(text);
    else if (kind === Kind.header || kind === Kind.repeatedHeader) this.includeHeader(stab);
    else if (kind === Kind.includedSource) this.lineFile = this.addSource(text);
    else if (kind === Kind.line) this.addLine(value, line);
    else if (kind === Kind.blockStart) this.startScope(value);
    else if (kind === Kind.blockEnd) this.endBlock(value);
    else this.declare(stab);
  }

  private addSource(name: string): string {
    this.info.sources.push(sourceFile(this.folder, name));
    return fileName(name);
  }

  /** A unit begins with its folder and then its file, and ends with an empty name. */
  private startUnit(name: string): void {
    this.headers = [new Map<number, LazyType>()];
    if (/[/\\]$/.test(name)) this.folder = name;
    else if (name === '' || OBJECT_FILE.test(name)) this.unitFile = null;
    else this.unitFile = this.lineFile = this.addSource(name);
  }

  /** The linker keeps one copy of a header's stabs, and knows the others by name and checksum. */
  private includeHeader({ kind, text, value }: Stab): void {
    const key = `${value} ${text}`;
    if (kind === Kind.header) this.everyHeader.set(key, new Map());
    this.headers.push(this.everyHeader.get(key) ?? new Map<number, LazyType>());
    this.addSource(text);
  }

  /** Lines and blocks give their place as an offset from the start of their function. */
  private restOfFunction(offset: number): CodeRange | undefined {
    if (!this.function) return undefined;
    const { address, size } = this.function;
    return { address: address + offset, end: address + size };
  }

  /** A line lasts until the next, or to the end of its function. */
  private addLine(offset: number, line: number): void {
    const range = this.restOfFunction(offset);
    if (!range) return;
    const previous = this.info.lines.at(-1);
    if (previous?.end === range.end) previous.end = range.address;
    this.info.lines.push({ ...range, file: this.lineFile, line });
  }

  private startScope(offset: number): void {
    const range = this.restOfFunction(offset);
    if (!range) return;
    const scope = { ranges: [range], locals: this.waiting, children: [] };
    (this.open.at(-1)?.children ?? this.info.scopes).push(scope);
    this.open.push(scope);
    this.waiting = [];
  }

  private endBlock(offset: number): void {
    const rest = this.restOfFunction(offset);
    const [range] = this.open.pop()?.ranges ?? [];
    if (range && rest) range.end = rest.address;
  }

  private declare({ kind, text, value }: Stab): void {
    const [, name = '', storage, definition] = /^([^:]*):([A-Za-z]*)(\(.*)/.exec(text) ?? [];
    if (!definition) return;
    if (kind === Kind.function) {
      this.function = this.functions.find(({ address }) => address === value);
      this.open = [];
      this.waiting = [];
      this.startScope(0);
    }
    const type = this.parseType(definition);
    if (!type) return;

    if (kind === Kind.global || kind === Kind.staticData || kind === Kind.staticBss) {
      const owner = storage === 'V' ? (this.function?.name ?? null) : null;
      const key = kind === Kind.global ? name : value;
      this.info.declarations.push({ key, type: type(), owner, file: this.unitFile });
    } else if (kind === Kind.register || kind === Kind.stackArgument || storage === '') {
      const location =
        kind === Kind.register
          ? ({ kind: 'register', first: value } as const)
          : ({ kind: 'frame', offset: value } as const);
      // An argument that was optimised away is listed at offset 0, which is outside the frame.
      const locations = location.kind === 'frame' && value === 0 ? [] : [location];
      const isArgument = storage === 'p' || storage === 'P';
      const list = isArgument ? this.open[0]?.locals : this.waiting;
      list?.push({ name, type: type(), isArgument, locations });
    }
  }

  private parseType(definition: string): LazyType | null {
    try {
      return new TypeParser(definition, this.headers).type();
    } catch (error) {
      if (error instanceof RangeError) return null;
      throw error;
    }
  }
}

export function readStabs(sections: Sections, functions: ProgramSymbol[]): DebugInfo {
  const reader = new StabsReader(functions);
  for (const stab of listStabs(sections)) reader.read(stab);
  return reader.info;
}
