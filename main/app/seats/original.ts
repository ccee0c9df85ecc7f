import { cellName, sameCell, type Cell } from '../../../common/cells';
import { isHuman, opponentSeesWindow } from '../../../common/players';
import { ok, refuse, type Refusal, type Result } from '../../../common/result';
import { otherSide, shotsBy, type Answer } from '../../../common/shots';
import type { KitMove } from '../../funkit/kit-link';
import type { Original } from '../original/original';
import { nextOriginalStep, type Mismatch, type OriginalStep } from './original-steps';
import { lostForGood, needsReplug, restoring, stalled, type Stall } from './original-troubles';
import type { Table, Trouble } from './seat';

/** A kit that still does not hold the game after this many restarts needs its owner. */
const MAX_RESTARTS = 2;

const GAME_LEFT: Refusal = { code: 'left', message: 'That game has been left.' };

/** Plays one side of a match on whichever kit running the original it is given. */
export class OriginalPlayer {
  private original: Original | undefined;
  /** Until the kit has been seen with no ships, any that it has were placed on the open mirror. */
  private wasWatched: boolean;
  private asked?: { cell: Cell; settle(answer: Result<Answer, Refusal>): void };
  /** Its owner has agreed to a replay, which has yet to catch up with the match. */
  private isRestoring = false;
  private restartsLeft = MAX_RESTARTS;

  constructor(
    private readonly name: string,
    private readonly table: Table,
  ) {
    this.wasWatched = opponentSeesWindow(table.view().players, table.side);
  }

  /** Looks at the kit and the table. Gives the work that is due, if any. */
  nextTask(original: Original): (() => Promise<void> | void) | undefined {
    const { table } = this;
    const view = table.view();
    this.take(original);
    const { phase, shipsPlaced, moves } = original.game;
    this.wasWatched &&= phase === 'unknown' || shipsPlaced > 0;

    const { side } = table;
    const { asked, wasWatched } = this;
    const step = nextOriginalStep(original, { view, side, asked: asked?.cell, wasWatched });
    if (view.outcome) {
      // The kit is still told how the game ended, if it is there to hear it.
      original.work(null);
      table.setTrouble(null);
      const hasLastMove = step.do === 'send' && moves.length > 0;
      return hasLastMove ? () => original.send(step.byte) : undefined;
    }
    if (step.do === 'restart') return this.restartTask(original, step);
    const hasFired = shotsBy(view.moves, side).length > 0;
    const cannotReplay = view.fleets[side] === 'unknown' && view.moves.length > 0;
    if (phase === 'placing' && (cannotReplay || (hasFired && !this.isRestoring))) {
      return this.stall(original, { why: 'restarted' });
    }

    // It needs no keys pressed once it has made every shot of its own.
    if (
      phase !== 'unknown' &&
      phase !== 'placing' &&
      view.moves.slice(moves.length).every((move) => move.side !== side)
    ) {
      this.isRestoring = false;
    }
    const goal = step.do === 'keys' ? step.goal : null;
    // A layout that is sent to a kit in its seat is none of the seat's business.
    if (goal || view.fleets[side] !== 'unplaced') original.work(goal);
    table.setTrouble(
      this.isRestoring ? restoring(this.name, moves.length, view.moves.length) : null,
    );
    return this.taskFor(original, step);
  }

  /** Its board has left the bus because the app has restarted it. */
  get isRestarting(): boolean {
    return this.original?.isRestarting === true;
  }

  /** For the opponent's shot at a fleet that could not be read. */
  answer(cell: Cell): Promise<Result<Answer, Refusal>> {
    return new Promise((settle) => (this.asked = { cell, settle }));
  }

  /** Its owner has agreed to the kit's being restarted, and given its game again. */
  restore(): void {
    this.isRestoring = true;
    this.restartsLeft = 1;
  }

  close(): void {
    this.asked?.settle(refuse(GAME_LEFT));
    this.original?.work(null);
    this.original?.setSeated(false);
  }

  private take(original: Original): void {
    const { outcome, players, fleets } = this.table.view();
    const { side } = this.table;
    this.original = original;
    const hasFleet = fleets[side] !== 'unplaced' && original.game.shipsPlaced > 0;
    original.holdsSecret = !outcome && hasFleet && isHuman(players[otherSide(side)]);
    original.setSeated(!outcome);
  }

  private taskFor(original: Original, step: OriginalStep): ReturnType<OriginalPlayer['nextTask']> {
    switch (step.do) {
      case 'send':
        return () => original.send(step.byte);
      case 'assume':
        return () => original.assume(step.game);
      case 'place':
        return async () => {
          if (step.wasReadyFirst) await this.table.claimFirstTurn();
          await this.must(this.table.place(step.fleet));
        };
      case 'fire':
        return () => this.must(this.table.fire([step.cell]));
      case 'answer':
        return this.giveAnswer(step.move);
      default:
        return undefined;
    }
  }

  private async must(change: Promise<Result<void, Refusal>>): Promise<void> {
    const changed = await change;
    if (!changed.ok && !this.table.view().outcome && changed.error.code !== GAME_LEFT.code) {
      throw new Error(changed.error.message);
    }
  }

  private giveAnswer({ cell, hit }: KitMove): undefined {
    // The game was left between a shot and its answer, and the kit cannot forget that shot.
    const message = `${this.name} has already been fired at on ${cellName(cell)}. Fire there to go on.`;
    this.asked?.settle(
      sameCell(this.asked.cell, cell)
        ? ok({ result: hit ? 'hit' : 'miss' })
        : refuse({ code: 'other-shot', message }),
    );
    this.asked = undefined;
  }

  /** A restart that costs only the placing of its ships is not worth a question. */
  private restartTask(original: Original, mismatch: Mismatch): (() => void) | undefined {
    const { moves, fleets } = this.table.view();
    const { side } = this.table;
    const isHarmless = shotsBy(moves, side).length === 0 && mismatch.why === 'other-game';
    const cannotReplay = fleets[side] === 'unknown' && moves.length > 0;
    if (cannotReplay || this.restartsLeft === 0 || !(isHarmless || this.isRestoring)) {
      return this.stall(original, mismatch);
    }
    if (!original.canRestart) return this.halt(original, needsReplug(this.name));
    return () => {
      this.restartsLeft--;
      original.restart();
    };
  }

  private stall(original: Original, stall: Stall): undefined {
    const { moves, fleets } = this.table.view();
    const cannotReplay = fleets[this.table.side] === 'unknown' && moves.length > 0;
    this.isRestoring = false;
    return this.halt(original, (cannotReplay ? lostForGood : stalled)(this.name, stall));
  }

  private halt(original: Original, trouble: Trouble): undefined {
    original.work(null);
    this.table.setTrouble(trouble);
  }
}
