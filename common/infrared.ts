import type { BenchSlot } from './kits';

/** What became of a byte at the receiver, and the ways in which that can come about. */
export type InfraredOutcome =
  | { fate: 'read' | 'taken-for-echo' | 'waiting' | 'overrun' | 'relayed'; cause: null }
  | { fate: 'garbled'; cause: 'baud-rate' | 'format' | 'collision' | 'flipped-bit' | 'partial' }
  | { fate: 'lost'; cause: 'blocked' | 'chance' }
  | {
      fate: 'unheard';
      cause: 'no-kit' | 'receiver-off' | 'not-watching' | 'between-polls' | 'discarded';
    };

export type InfraredFate = InfraredOutcome['fate'];
export type InfraredCause = NonNullable<InfraredOutcome['cause']>;

/** Only `waiting` can change. It covers a byte that is still on its way. */
export type InfraredByte = InfraredOutcome & {
  id: number;
  /** When it set out, in emulated milliseconds since the bench started. */
  atMs: number;
  /** When the sender's program wrote it, which is sooner if the transmitter was busy. */
  writtenAtMs: number;
  /** When the receiver's program took it whole, if it has. */
  readAtMs: number | null;
  from: BenchSlot;
  byte: number;
  /** What the air delivered: the same byte, a damaged one, or null if it was lost. */
  arrived: number | null;
  /** What the receiver made of it, if anything. */
  received: number | null;
};

export const FATE_NAMES: Record<InfraredFate, string> = {
  read: 'Read',
  'taken-for-echo': 'Dropped as an echo',
  waiting: 'Waiting',
  overrun: 'Overrun',
  relayed: 'Passed to the board',
  garbled: 'Garbled',
  lost: 'Lost',
  unheard: 'Nobody listening',
};

export const CAUSE_NAMES: Record<InfraredCause, string> = {
  'baud-rate': 'wrong baud rate',
  format: 'different frame format',
  collision: 'collision',
  'flipped-bit': 'a bit was flipped',
  partial: 'only part of it was received',
  blocked: 'the link is blocked',
  chance: 'dropped by the noisy link',
  'no-kit': 'no kit there',
  'receiver-off': 'the receiver is off',
  'not-watching': 'the program was not watching the pin',
  'between-polls': 'a pulse fell between two polls of the pin',
  discarded: 'the receiver was reset before it was read',
};

/** Such as `Garbled: wrong baud rate`. */
export const describeFate = ({ fate, cause }: InfraredOutcome): string =>
  cause ? `${FATE_NAMES[fate]}: ${CAUSE_NAMES[cause]}` : FATE_NAMES[fate];
