/** What the link does to one byte. */
export interface Fate {
  lost: boolean;
  /** The data bit that arrives inverted, if any. */
  flippedBit: number | null;
}

/** The air in front of one kit. */
export interface Medium {
  drawFate(dataBits: number): Fate;
  /** What reaches the other kit, from now on. */
  carry(lit: boolean): void;
  log(startTime: number, byte: number, fate: Fate): void;
}

export function arrivalOf(byte: number, { lost, flippedBit }: Fate): number | null {
  if (lost) return null;
  return flippedBit === null ? byte : byte ^ (1 << flippedBit);
}
