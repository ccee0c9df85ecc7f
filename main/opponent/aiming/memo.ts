/** Remembers results by two 32-bit keys. A newer one may push an older one out. */
export class Memo {
  private readonly entries: Int32Array;
  private readonly mask: number;

  constructor(bits: number) {
    this.entries = new Int32Array(3 << bits);
    this.mask = (1 << bits) - 1;
  }

  /** -1 if unknown. */
  get(keyA: number, keyB: number): number {
    const at = 3 * (keyA & this.mask);
    return this.entries[at] === keyA && this.entries[at + 1] === keyB ? this.entries[at + 2]! : -1;
  }

  set(keyA: number, keyB: number, value: number): void {
    const at = 3 * (keyA & this.mask);
    this.entries[at] = keyA;
    this.entries[at + 1] = keyB;
    this.entries[at + 2] = value;
  }
}
