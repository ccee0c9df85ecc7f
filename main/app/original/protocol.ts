// The original's infrared bytes: the plain protocol of docs/protocols.md.
import { cellAt, cellIndex, type Cell } from '../../../common/cells';
import { MATRIX_LEDS } from '../../../common/kits';
import { PRESETS } from '../../../common/rules';

/** "I have placed." A kit that hears this while it is placing fires second. */
export const CALL = 0x01;
/** "So have I; you fire first." */
export const YIELD = 0x00;
/** A shot just off the board. The original answers that it missed, and takes its own turn. */
export const PASS = MATRIX_LEDS;

export const shotByte = (cell: Cell): number => cellIndex(PRESETS.funkit, cell);

export const parseShot = (byte: number): Cell | undefined =>
  byte < MATRIX_LEDS ? cellAt(PRESETS.funkit, byte) : undefined;

export const answerByte = (hit: boolean): number => Number(hit);

/** Whether the answer is a hit. Undefined for a byte that is no answer. */
export const parseAnswer = (byte: number): boolean | undefined =>
  byte <= 1 ? byte === 1 : undefined;
