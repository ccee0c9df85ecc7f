import type { FleetOrigin, MatchView } from '../../../common/api/views/match';
import type { Cell } from '../../../common/cells';
import type { Refusal, Result } from '../../../common/result';
import type { Fleet } from '../../../common/ships';
import type { Answer, Side } from '../../../common/shots';

/** Why a seat cannot play. Its `message` goes to every screen. */
export interface Trouble extends Refusal {
  /** Words that may name this side's ships, such as what a faulty kit said. */
  secretCause?: string;
  /** What to do about it at this computer. */
  advice?: string;
}

/** All that a seat can learn of its match, and all that it can do in it. */
export interface Table {
  side: Side;
  /** Holds this side's fleet only, until the end. */
  view(): MatchView;
  /** A seat whose fleet is `unknown` must have `answer`. */
  place(fleet: Fleet | 'unknown', origin?: FleetOrigin): Promise<Result<void, Refusal>>;
  /** For ships that were in place before the game was set up. It counts only if the first ready starts. */
  claimFirstTurn(): Promise<Result<void, Refusal>>;
  fire(cells: Cell[]): Promise<Result<void, Refusal>>;
  resign(): Promise<Result<void, Refusal>>;
  rename(name: string): Promise<Result<void, Refusal>>;
  /** Null says that the seat can play again. */
  setTrouble(trouble: Trouble | null): void;
}

/** Whoever plays a side. */
export interface Seat {
  /** Something has changed: look at the table, and act if it is time. */
  update(): void;
  /** Answers a shot at a fleet that the match does not know. */
  answer?(cell: Cell): Promise<Result<Answer, Refusal>>;
  /** The user has taken up the offer that its trouble makes. */
  restore?(): void;
  close(): void;
}
