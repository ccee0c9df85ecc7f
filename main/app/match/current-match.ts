import { EventEmitter } from 'node:events';
import type { Player } from '../../../common/players';
import type { SavedGame } from '../../engine/saved-game';
import type { Seat, Table } from '../seats/seat';
import type { WindowState } from '../secrecy';
import { afterChange, lift, type Curtain } from './curtain';
import { Match } from './match';

export interface CurrentMatchOptions {
  seatFor(player: Player, table: Table, saved: SavedGame): Seat;
  save(saved: SavedGame): Promise<void>;
  /** Settles once no kit is being cleared of a game that was left. */
  kitsCleared(): Promise<void>;
}

/** The one match that the app has open, and the state of the window's curtain over it. */
export class CurrentMatch extends EventEmitter<{ changed: [] }> {
  private current: Match | null = null;
  private curtain: Curtain = 'down';
  private fleetsShown = false;

  constructor(private readonly options: CurrentMatchOptions) {
    super();
  }

  get match(): Match | null {
    return this.current;
  }

  state(): WindowState['match'] {
    if (!this.current) return null;
    const { saved, troubles } = this.current;
    return {
      saved,
      troubles,
      viewer: { at: 'window', curtain: this.curtain, showFleets: this.fleetsShown },
    };
  }

  /** Leaves any other match first. */
  open(saved: SavedGame): Promise<void> {
    return this.replace(
      new Match({
        saved,
        seatFor: (player, table) => this.options.seatFor(player, table, saved),
        save: this.options.save,
        changed: () => this.moveCurtain(afterChange),
      }),
    );
  }

  leave(): Promise<void> {
    return this.replace(null);
  }

  liftCurtain(): void {
    this.moveCurtain(lift);
  }

  /** Puts every fleet that can be hidden out of sight, for whoever looks next. */
  lowerCurtain(): void {
    this.fleetsShown = false;
    this.moveCurtain(() => 'down');
  }

  /** Has effect only for an onlooker. */
  showFleets(shown: boolean): void {
    this.fleetsShown = shown;
    this.emit('changed');
  }

  private moveCurtain(move: (saved: SavedGame, curtain: Curtain) => Curtain): void {
    if (this.current) this.curtain = move(this.current.saved, this.curtain);
    this.emit('changed');
  }

  private async replace(next: Match | null): Promise<void> {
    const previous = this.current;
    await previous?.close();
    // A seat would take the clearing of its kit for a resignation.
    if (next) await this.options.kitsCleared();
    // Another request may have got in while that one closed.
    if (this.current !== previous) return this.replace(next);
    this.current = next;
    this.curtain = 'down';
    this.fleetsShown = false;
    if (next) await next.begin();
    else this.emit('changed');
  }
}
