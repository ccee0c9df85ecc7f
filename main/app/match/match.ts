import { hasBegun, type FleetDraft, type FleetOrigin } from '../../../common/api/views/match';
import type { Cell } from '../../../common/cells';
import { sameName, type Player } from '../../../common/players';
import { isDeepStrictEqual } from 'node:util';
import { done, ok, refuse, type Refusal, type Result } from '../../../common/result';
import { isLegalSoFar, type Fleet } from '../../../common/ships';
import { bySide, otherSide, type Answer, type Pair, type Side } from '../../../common/shots';
import { fireVolley, outcomeOf, place, resign } from '../../engine/game';
import type { SavedGame } from '../../engine/saved-game';
import type { Seat, Table, Trouble } from '../seats/seat';
import { matchView, type MatchState } from '../secrecy';
import { isRaceToPlace } from './setup';

export interface MatchOptions {
  saved: SavedGame;
  seatFor(player: Player, table: Table): Seat;
  save(saved: SavedGame): Promise<void>;
  changed(): void;
}

type Done = Promise<Result<void, Refusal>>;

export const NOT_OVER: Refusal = { code: 'not-over', message: 'This game is not over yet.' };
export const SAME_NAME: Refusal = {
  code: 'same-name',
  message: 'That is your opponent’s name. Choose another.',
};
const NO_ANSWER_YET: Refusal = {
  code: 'no-answer',
  message: 'Your last shot has yet to be answered.',
};
const NOT_UNDER_WAY: Refusal = { code: 'not-under-way', message: 'No game is under way.' };

const withSide = <T>(
  pair: Pair<T | null> | undefined,
  side: Side,
  value: T | null,
): Pair<T | null> => bySide((each) => (each === side ? value : (pair?.[each] ?? null)));

/** Joins two seats of any kind. Changes happen one at a time, and are saved before they are shown. */
export class Match implements MatchState {
  readonly troubles: Pair<Trouble | null> = [null, null];
  private latest: SavedGame;
  private queue: Promise<unknown> = Promise.resolve();
  private seats: Seat[] = [];
  private readonly awaitsAnswer: Pair<boolean> = [false, false];
  private readonly closing = new AbortController();

  constructor(private readonly options: MatchOptions) {
    this.latest = options.saved;
  }

  get saved(): SavedGame {
    return this.latest;
  }

  /** Aborted on closing, to stop any work done for this match. */
  get closed(): AbortSignal {
    return this.closing.signal;
  }

  /** Seats the players, and saves the game as it was set up. */
  async begin(): Promise<void> {
    this.seats = bySide((side) => this.options.seatFor(this.saved.players[side], this.table(side)));
    await this.change(() => ok({}));
  }

  prompt(): void {
    if (!this.closed.aborted) for (const seat of this.seats) seat.update();
  }

  place(side: Side, fleet: Fleet | 'unknown', origin?: FleetOrigin): Done {
    return this.change((saved) => {
      const { game, origins, drafts } = saved;
      const placed = place(isRaceToPlace(saved) ? { ...game, first: side } : game, side, fleet);
      if (!placed.ok) return placed;
      return ok({
        game: placed.value,
        origins: origin ? withSide(origins, side, origin) : origins,
        drafts: drafts && !hasBegun(placed.value) ? withSide(drafts, side, null) : undefined,
      });
    });
  }

  keepDraft(side: Side, draft: FleetDraft): Done {
    return this.change(({ game, drafts }) =>
      game.fleets[side] === 'unplaced' && isLegalSoFar(game.rules, draft.fleet)
        ? ok({ drafts: withSide(drafts, side, draft) })
        : refuse({ code: 'bad-draft', message: 'Those ships cannot be placed in this game.' }),
    );
  }

  fire(side: Side, cells: Cell[]): Done {
    const isUnknown = this.saved.game.fleets[otherSide(side)] === 'unknown';
    return isUnknown ? this.fireAtUnknownFleet(side, cells) : this.recordShots(side, cells);
  }

  restore(): void {
    for (const seat of this.seats) seat.restore?.();
  }

  resign(side: Side): Done {
    return this.change(({ game }) =>
      hasBegun(game) && !outcomeOf(game) ? ok({ game: resign(game, side) }) : refuse(NOT_UNDER_WAY),
    );
  }

  rename(side: Side, name: string): Done {
    return this.change(({ players }) =>
      sameName(name, players[otherSide(side)].name)
        ? refuse(SAME_NAME)
        : ok({
            players: bySide((each) => (each === side ? { ...players[each], name } : players[each])),
          }),
    );
  }

  async markAssisted(): Promise<void> {
    if (!this.saved.assisted) await this.change(() => ok({ assisted: true }));
  }

  /** Resolves once any move under way is on disk. */
  async close(): Promise<void> {
    this.closing.abort();
    for (const seat of this.seats.splice(0)) seat.close();
    await this.queue;
  }

  private recordShots(side: Side, cells: Cell[], answers?: Answer[]): Done {
    return this.change(({ game }) => {
      const fired = fireVolley(game, side, cells, answers);
      return fired.ok ? ok({ game: fired.value }) : fired;
    });
  }

  /** The answer can take seconds, so it is awaited outside the queue, where a resignation can pass it. */
  private async fireAtUnknownFleet(side: Side, cells: Cell[]): Done {
    const legal = fireVolley(this.saved.game, side, cells, [{ result: 'miss' }]);
    if (!legal.ok) return legal;
    const [cell] = cells;
    const defender = this.seats[otherSide(side)];
    if (!cell || !defender?.answer || this.awaitsAnswer[side]) return refuse(NO_ANSWER_YET);
    this.awaitsAnswer[side] = true;
    const answer = await defender.answer(cell);
    const recorded = answer.ok ? await this.recordShots(side, cells, [answer.value]) : answer;
    this.awaitsAnswer[side] = false;
    return recorded;
  }

  /** `step` is given the game as the changes queued ahead of it have left it. */
  private change(step: (saved: SavedGame) => Result<Partial<SavedGame>, Refusal>): Done {
    const result = this.queue.then(async () => {
      if (this.closed.aborted) return refuse({ code: 'left', message: 'That game has been left.' });
      const changes = step(this.saved);
      if (!changes.ok) return changes;
      const next = { ...this.saved, ...changes.value };
      await this.options.save(next);
      this.latest = next;
      this.announce();
      return done;
    });
    // The caller hears of a failure; the changes behind it go ahead regardless.
    this.queue = result.catch(() => undefined);
    return result;
  }

  private announce(): void {
    this.options.changed();
    this.prompt();
  }

  private table(side: Side): Table {
    return {
      side,
      view: () => matchView({ at: 'seat', side }, this),
      place: (fleet, origin) => this.place(side, fleet, origin),
      claimFirstTurn: () =>
        this.change(({ game, choices }) =>
          ok(
            choices?.first === 'first-ready' && !hasBegun(game)
              ? { game: { ...game, first: side } }
              : {},
          ),
        ),
      fire: (cells) => this.fire(side, cells),
      resign: () => this.resign(side),
      rename: (name) => this.rename(side, name),
      setTrouble: (trouble) => {
        if (isDeepStrictEqual(this.troubles[side], trouble)) return;
        this.troubles[side] = trouble;
        this.announce();
      },
    };
  }
}
