// What can be known of a register's byte without running the program.
import { isDeepStrictEqual } from 'node:util';

/** A value that describes a whole pair of registers is kept in the low one. */
export type Value =
  /** Each bit is known to be 0, known to be 1, or not known. */
  | { kind: 'bits'; maySet: number; mustSet: number }
  /** Read from this address. Masks have left `maySet` of it, and may have ORed in `added`. */
  | { kind: 'loaded'; address: number; maySet: number; added: number }
  /** Read from the table that starts at this address. */
  | { kind: 'element'; address: number }
  /** Read at this offset from an unknown pointer, as a struct's member is. */
  | { kind: 'member'; offset: number }
  /** The pair holds something unknown plus a constant, as when a table is indexed. */
  | { kind: 'indexed'; base: number }
  /** The pair points this many bytes below where the stack pointer was as the function began. */
  | { kind: 'stack'; depth: number };

export const UNKNOWN: Value = { kind: 'bits', maySet: 0xff, mustSet: 0 };

export const constant = (byte: number): Value => ({ kind: 'bits', maySet: byte, mustSet: byte });
export const loadedFrom = (address: number): Value => ({
  kind: 'loaded',
  address,
  maySet: 0xff,
  added: 0,
});

export const byteIn = (value: Value): number | null =>
  value.kind === 'bits' && value.maySet === value.mustSet ? value.maySet : null;

export const isCopyOf = (value: Value, address: number): boolean =>
  value.kind === 'loaded' && value.address === address;

const maySetIn = (value: Value): number => ('maySet' in value ? value.maySet : 0xff);
export const mustSetIn = (value: Value): number => (value.kind === 'bits' ? value.mustSet : 0);

/** The bits that writing `value` to `address` may turn from 0 to 1. */
export const bitsRaised = (value: Value, address: number): number =>
  value.kind === 'loaded' && value.address === address ? value.added : maySetIn(value);

/** Applies OR or AND. A value that was loaded stays so, to show what a read-modify-write changes. */
const bitwise =
  (combine: (a: number, b: number) => number) =>
  (a: Value, b: Value): Value => {
    const [loaded, other] = b.kind === 'loaded' ? [b, a] : [a, b];
    const maySet = combine(maySetIn(a), maySetIn(b));
    return loaded.kind === 'loaded'
      ? { ...loaded, maySet, added: combine(loaded.added, maySetIn(other)) }
      : { kind: 'bits', maySet, mustSet: combine(mustSetIn(a), mustSetIn(b)) };
  };

export const or = bitwise((a, b) => a | b);
export const and = bitwise((a, b) => a & b);

/** What is known where two paths meet. It returns `a` itself if `b` changes nothing. */
export function either(a: Value, b: Value): Value {
  if (a === b || a === UNKNOWN || isDeepStrictEqual(a, b)) return a;
  const maySet = maySetIn(a) | maySetIn(b);
  const merged: Value =
    a.kind === 'loaded' && b.kind === 'loaded' && a.address === b.address
      ? { ...a, maySet, added: a.added | b.added }
      : { kind: 'bits', maySet, mustSet: mustSetIn(a) & mustSetIn(b) };
  if (isDeepStrictEqual(merged, a)) return a;
  return isDeepStrictEqual(merged, UNKNOWN) ? UNKNOWN : merged;
}
