/** One object's contents at some moment. What it refers to is copied separately. */
interface Copy {
  target: object;
  /** The names of a plain object's fields. Empty for a collection. */
  keys: readonly string[];
  values: readonly unknown[] | Buffer;
}

const NO_KEYS: readonly string[] = [];
const leftOut = new WeakSet<object>();

/** For what is large and never changes, and for what is no part of the run. */
export function leaveOutOfSnapshots<T extends object>(value: T): T {
  leftOut.add(value);
  return value;
}

const isBinary = (target: object): target is ArrayBuffer | ArrayBufferView =>
  target instanceof ArrayBuffer || ArrayBuffer.isView(target);

const bytesOf = (target: ArrayBuffer | ArrayBufferView): Buffer =>
  ArrayBuffer.isView(target)
    ? Buffer.from(target.buffer, target.byteOffset, target.byteLength)
    : Buffer.from(target);

/** Several views of one whole buffer need only one copy. A view of a part must not touch the rest. */
const storageOf = (value: object): object =>
  ArrayBuffer.isView(value) && value.byteLength === value.buffer.byteLength ? value.buffer : value;

function contentsOf(target: object): readonly unknown[] {
  if (Array.isArray(target)) return target;
  if (target instanceof Set) return [...target];
  return target instanceof Map ? [...target].flat() : Object.values(target);
}

const isSameList = (a: ArrayLike<unknown>, b: readonly unknown[]): boolean =>
  a.length === b.length && b.every((value, index) => value === a[index]);

function copyOf(target: object, previous: Copy | undefined): Copy {
  if (isBinary(target)) {
    const bytes = bytesOf(target);
    if (previous && bytes.equals(previous.values as Buffer)) return previous;
    return { target, keys: NO_KEYS, values: Buffer.from(bytes) };
  }
  const values = contentsOf(target);
  if (previous && isSameList(previous.values, values)) return previous;
  if (Symbol.iterator in target) return { target, keys: NO_KEYS, values: [...values] };
  const keys = Object.keys(target);
  return {
    target,
    keys: previous && isSameList(previous.keys, keys) ? previous.keys : keys,
    values,
  };
}

function restore({ target, keys, values }: Copy): void {
  if (isBinary(target)) {
    bytesOf(target).set(values as Buffer);
  } else if (Array.isArray(target)) {
    target.length = values.length;
    for (let index = 0; index < values.length; index++) target[index] = values[index];
  } else if (target instanceof Set) {
    target.clear();
    for (const value of values) target.add(value);
  } else if (target instanceof Map) {
    target.clear();
    for (let at = 0; at < values.length; at += 2) target.set(values[at], values[at + 1]);
  } else {
    const fields = target as Record<string, unknown>;
    for (const key of Object.keys(target).slice(keys.length)) Reflect.deleteProperty(target, key);
    keys.forEach((key, index) => {
      if (fields[key] !== values[index]) fields[key] = values[index];
    });
  }
}

/**
 * The contents of every object that can be reached from a root, through fields and collections.
 * They are restored in place, so callbacks and outside references stay good, and a peripheral needs
 * no code of its own for this. It must only keep its state in fields: a closure's variables and a
 * generator's position cannot be reached.
 */
export class Snapshot {
  private readonly copies: Copy[] = [];

  /** Objects that have not changed since `previous` share its copies, which saves most of the memory. */
  constructor(root: object, previous?: Snapshot) {
    const earlier = new Map<object, Copy>();
    for (const copy of previous?.copies ?? []) earlier.set(copy.target, copy);

    // A set's iterator also visits what is added meanwhile.
    const reached = new Set([root]);
    for (const target of reached) {
      if (leftOut.has(target)) continue;
      const copy = copyOf(target, earlier.get(target));
      this.copies.push(copy);
      if (isBinary(target)) continue;
      for (const value of copy.values) {
        if (typeof value === 'object' && value !== null) reached.add(storageOf(value));
      }
    }
  }

  restore(): void {
    this.copies.forEach(restore);
  }
}
