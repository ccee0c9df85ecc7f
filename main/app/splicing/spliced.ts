// The result of splicing. The main thread imports this, and leaves the splicer to its worker.
import type { MirroredProgram } from '../../../common/mirror';
import type { Unbounded } from '../../funkit/splice/reading/functions';
import type { SplicedImage } from '../../funkit/splice/splice';

export interface Spliced {
  image: Uint8Array;
  program: MirroredProgram;
  /** The bytes that the program can still grow by. */
  flashLeft: number;
  /** Null for an image that came already spliced. */
  ramLeft: SplicedImage['ramLeft'] | null;
}

export const isUnbounded = (ramLeft: Spliced['ramLeft']): ramLeft is Unbounded =>
  ramLeft !== null && typeof ramLeft !== 'number';
