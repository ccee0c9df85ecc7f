import type { FleetOrigin } from '../../../common/api/views/match';
import type { Cell } from '../../../common/cells';
import type { Player } from '../../../common/players';
import { isDeepStrictEqual } from 'node:util';
import { done, ok, refuse, type Refusal, type Result } from '../../../common/result';
import type { Fleet } from '../../../common/ships';
import { bySide, type Pair, type Side } from '../../../common/shots';
import { fireVolley, place, resign, type Game } from '../../engine/game';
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

/** Joins two seats of any kind. Changes happen one at a time, and reach the disk before anyone. */
export class Match implements MatchState {
  readonly troubles: Pair<Trouble | null> = [null, null];
  private latest: SavedGame;
  private queue: Promise<unknown> = Promise.resolve();
  private seats: Seat[] = [];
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
    await this.change((game) => ok(game));
  }

  prompt(): void {
    if (!this.closed.aborted) for (const seat of this.seats) seat.update();
  }

  place(side: Side, fleet: Fleet, origin?: FleetOrigin): Done {
    const { origins } = this.saved;
    return this.change(
      (game) => place(isRaceToPlace(this.saved) ? { ...game, first: side } : game, side, fleet),
      origin && { origins: bySide((each) => (each === side ? origin : (origins?.[each] ?? null))) },
    );
  }

  fire(side: Side, cells: Cell[]): Done {
    return this.change((game) => fireVolley(game, side, cells));
  }

  resign(side: Side): Done {
    return this.change((game) => ok(resign(game, side)));
  }

  rename(side: Side, name: string): Done {
    const { players } = this.saved;
    return this.change((game) => ok(game), {
      players: bySide((each) => (each === side ? { ...players[each], name } : players[each])),
    });
  }

  async markAssisted(): Promise<void> {
    if (!this.saved.assisted) await this.change((game) => ok(game), { assisted: true });
  }

  /** Resolves once any move in hand is on disk. */
  async close(): Promise<void> {
    this.closing.abort();
    for (const seat of this.seats.splice(0)) seat.close();
    await this.queue;
  }

  private change(
    step: (game: Game) => Result<Game, Refusal>,
    marks: Partial<Omit<SavedGame, 'id' | 'game'>> = {},
  ): Done {
    const result = this.queue.then(async () => {
      if (this.closed.aborted) return refuse({ code: 'left', message: 'That game has been left.' });
      const game = step(this.saved.game);
      if (!game.ok) return game;
      const next = { ...this.saved, ...marks, game: game.value };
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
      place: (fleet) => this.place(side, fleet),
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
