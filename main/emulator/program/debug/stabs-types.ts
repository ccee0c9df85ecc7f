import { UNKNOWN_TYPE, type Member, type ValueType } from '../program';
import { arrayOf, once } from './types';

// A stab such as `ships:S(0,7)=ar(0,6);0;2;(3,2)` gives a name, a letter for its storage, and a type.
// A type is a number, (header, index), and is defined after `=` where it first appears.

/** A type may be used before it is defined, so it is worked out only when asked for. */
export type LazyType = () => ValueType;
/** The types that one header defines, by index. */
export type Header = Map<number, LazyType>;

/** No variable has this type, but a pointer knows it by its identity. */
const FUNCTION: ValueType = { ...UNKNOWN_TYPE };
/** The size of a pointer, and of an enum that does not state its own. */
const WORD = 2;

export class TypeParser {
  constructor(
    private text: string,
    private readonly headers: Header[],
  ) {}

  /** Throws a RangeError at anything that C does not need. */
  type(): LazyType {
    const numbered = this.accept(/^\((\d+),(\d+)\)(=?)/);
    if (!numbered) return this.definition();
    const [header, index] = [this.headers[Number(numbered[1])], Number(numbered[2])];
    if (numbered[3]) header?.set(index, once(this.type()));
    return () => header?.get(index)?.() ?? UNKNOWN_TYPE;
  }

  private definition(): LazyType {
    const [, bits] = this.accept(/^@s(\d+);/) ?? [];
    if (bits) return this.qualified({ size: Number(bits) / 8 });
    if (this.accept(/^k/)) return this.qualified({ isConstant: true });
    // `volatile`
    if (this.accept(/^B/)) return this.type();
    if (this.accept(/^-16;/)) return () => ({ kind: 'bool', size: 1 });
    // A struct, union or enum that is only named so far.
    if (this.accept(/^x.[^:]*:/)) return () => UNKNOWN_TYPE;
    const [, size] = this.accept(/^[su](\d+)/) ?? [];
    if (size) return this.struct(Number(size));
    const [letter] = this.expect(/^[rae*f]/);
    if (letter === 'r') return this.number();
    if (letter === 'a') return this.array();
    if (letter === 'e') return this.enum();
    const target = this.type();
    if (letter === 'f') return () => FUNCTION;
    return () => ({ kind: target() === FUNCTION ? 'function-pointer' : 'pointer', size: WORD });
  }

  private qualified(change: { size: number } | { isConstant: true }): LazyType {
    const type = this.type();
    return () => ({ ...type(), ...change });
  }

  private range(): [low: string, high: string] {
    this.type();
    const [, low = '', high = ''] = this.expect(/^;(-?\d+);(-?\d+);/);
    return [low, high];
  }

  private number(): LazyType {
    const [low, high] = this.range();
    // A float gives its size as the low bound.
    if (low !== '0' && high === '0') return () => ({ kind: 'float', size: Number(low) });
    const highBits = parseInt(high, high.startsWith('0') ? 8 : 10).toString(2).length;
    const kind = low !== '0' ? 'signed' : high === '127' ? 'char' : 'unsigned';
    return () => ({ kind, size: Math.ceil(highBits / 8) });
  }

  private array(): LazyType {
    this.expect(/^r/);
    const length = Number(this.range()[1]) + 1;
    const element = this.type();
    return () => arrayOf(element(), length);
  }

  private enum(): LazyType {
    const [list] = this.expect(/^[^;]*;/);
    const names = [...list.matchAll(/(\w+):(-?\d{1,10}),/g)].map(
      ([, name = '', value]): [number, string] => [Number(value), name],
    );
    return () => ({ kind: 'enum', size: WORD, names });
  }

  private struct(size: number): LazyType {
    const members: (() => Member)[] = [];
    while (!this.accept(/^;/)) {
      const [, name = ''] = this.expect(/^(\w*):/);
      const type = this.type();
      const [, offset, bits] = this.expect(/^,(\d+),(\d+);/);
      members.push(() => ({ name, type: type(), offset: Number(offset), bits: Number(bits) }));
    }
    return () => ({ kind: 'struct', size, members: members.map((member) => member()) });
  }

  private accept(pattern: RegExp): RegExpExecArray | null {
    const match = pattern.exec(this.text);
    if (match) this.text = this.text.slice(match[0].length);
    return match;
  }

  private expect(pattern: RegExp): RegExpExecArray {
    const match = this.accept(pattern);
    if (!match) throw new RangeError('This is not a type of C');
    return match;
  }
}
