/** Long enough for a whole scan of the matrix, and shorter than a key press. */
export const SAMPLE_MS = 20;

/**
 * What a program does, in order and in the kit's own time. Unlike frames, signals are never merged,
 * so a slow computer reads the same from them as a fast one.
 */
export type KitSignal =
  /** Each matrix LED's lit share of one more `SAMPLE_MS`. */
  | { kind: 'lights'; duty: number[] }
  /** The program has begun to send this infrared byte. */
  | { kind: 'sent'; byte: number }
  /** Another kit's byte has reached its receiver. */
  | { kind: 'arrived'; byte: number }
  /** The program has taken this byte from its receiver. It may be the echo of its own. */
  | { kind: 'read'; byte: number };
