/** Uniform on [0, 1). Randomness is always passed in, so that a seed repeats a game. */
export type Random = () => number;

/** A 32-bit avalanche: nearby inputs give unrelated outputs. */
function scramble(value: number): number {
  let bits = Math.imul(value ^ (value >>> 16), 0x85ebca6b);
  bits = Math.imul(bits ^ (bits >>> 13), 0xc2b2ae35);
  return (bits ^ (bits >>> 16)) >>> 0;
}

const GOLDEN_RATIO = 0x9e3779b9;

/** An independent seed for one purpose, such as one side's nth shot. */
export const deriveSeed = (seed: number, ...path: number[]): number =>
  path.reduce((mixed, step) => scramble(mixed + Math.imul(step + 1, GOLDEN_RATIO)), scramble(seed));

/** The sfc32 algorithm, whose 128 bits of state keep different seeds' streams apart. */
export class RandomStream {
  private a: number;
  private b: number;
  private c: number;
  private counter = 1;

  constructor(seed: number) {
    this.a = deriveSeed(seed, 0) | 0;
    this.b = deriveSeed(seed, 1) | 0;
    this.c = deriveSeed(seed, 2) | 0;
  }

  next(): number {
    const { a, b, c, counter } = this;
    const output = (a + b + counter) | 0;
    this.counter = (counter + 1) | 0;
    this.a = b ^ (b >>> 9);
    this.b = (c + (c << 3)) | 0;
    this.c = (((c << 21) | (c >>> 11)) + output) | 0;
    return (output >>> 0) / 2 ** 32;
  }
}

export function seededRandom(seed: number): Random {
  const stream = new RandomStream(seed);
  return () => stream.next();
}

export const randomBelow = (random: Random, limit: number): number => Math.floor(random() * limit);

export function pick<T>(random: Random, items: readonly T[]): T {
  const item = items[randomBelow(random, items.length)];
  if (item === undefined) throw new RangeError('Nothing to pick from');
  return item;
}

/** The independent random streams of one game's seed. */
export const STREAMS = { lot: 0, fleet: 1, computer: 2, coach: 3 } as const;
