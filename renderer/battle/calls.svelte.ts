import type { MatchView } from '../../common/api/views/match';
import { cellName, sameCell, type Cell } from '../../common/cells';
import { describeAnswer, shotsBy } from '../../common/shots';
import { plural } from '../lib/words';

interface CallsOptions {
  match(): MatchView;
  /** Settles once the app has answered. */
  send(cells: Cell[]): Promise<{ ok: boolean }>;
  explain(problem: string): void;
  /** Whether a single shot, too, waits to be fired. A finger needs this, since it can slip. */
  onlyAims?(): boolean;
}

/**
 * The cells that a player has called and not yet fired at. In Salvo they make up a volley, which
 * the player fires. Otherwise they go one to a turn, each as soon as it can.
 */
export class Calls {
  private called: Cell[] = $state.raw([]);
  private inFlight: Cell[] = $state.raw([]);

  constructor(private readonly options: CallsOptions) {
    $effect(() => {
      // A shot can land and its reply be lost with the connection, which puts its marks back.
      const open = this.called.filter((cell) => !this.alreadyShot(cell));
      if (open.length < this.called.length) this.called = open;
    });
    $effect(() => {
      if (!this.waitsForPlayer && this.isReady) this.fire();
    });
  }

  /**
   * In the order in which they will be fired. Marks stay until their answers replace them, since
   * repainting the board without them first would delay the answers by a frame or two.
   */
  get marked(): Cell[] {
    if (this.match.outcome) return [];
    const unanswered = this.waitsForPlayer
      ? this.inFlight.filter((cell) => !this.alreadyShot(cell))
      : [];
    return unanswered.length > 0 ? unanswered : this.called;
  }

  get isReady(): boolean {
    const { turn, viewer, rules, volleySize } = this.match;
    const isWhole = rules.salvo ? this.called.length === volleySize : this.called.length > 0;
    return isWhole && turn === viewer && this.inFlight.length === 0;
  }

  /** Calls a cell, or takes back one that is waiting. */
  toggle(cell: Cell): void {
    if (!this.called.some((each) => sameCell(each, cell))) this.add([cell]);
    else this.called = this.called.filter((each) => !sameCell(each, cell));
  }

  /** Calls all of the cells, or explains why it calls none. */
  add(cells: Cell[]): boolean {
    const { rules, volleySize } = this.match;
    const fresh = cells.filter(
      (cell, index) =>
        ![...this.called, ...this.inFlight, ...cells.slice(0, index)].some((each) =>
          sameCell(each, cell),
        ),
    );
    const problem =
      fresh.map((cell) => this.alreadyShot(cell)).find(Boolean) ??
      (rules.salvo && this.called.length + fresh.length > volleySize
        ? `You have only ${plural(volleySize, 'shot')} this turn. Choose a marked cell to take it back.`
        : undefined);
    if (problem) this.options.explain(problem);
    else this.called = this.waitsForPlayer && !rules.salvo ? fresh : [...this.called, ...fresh];
    return !problem;
  }

  /** Puts back marks from before a reload, even if a ship lost since leaves too few shots for them. */
  restore(cells: Cell[]): void {
    this.called = cells;
  }

  clear(): void {
    this.called = [];
  }

  fire(): void {
    if (!this.isReady) return;
    const { volleySize } = this.match;
    const volley = this.called.slice(0, volleySize);
    this.inFlight = volley;
    this.called = this.called.slice(volleySize);
    void this.options.send(volley).then(({ ok }) => {
      this.inFlight = [];
      if (!ok && this.waitsForPlayer) this.called = volley;
    });
  }

  private get match(): MatchView {
    return this.options.match();
  }

  private get waitsForPlayer(): boolean {
    return this.match.rules.salvo || this.options.onlyAims?.() === true;
  }

  private alreadyShot(cell: Cell): string | undefined {
    const { rules, moves, viewer } = this.match;
    const earlier = shotsBy(moves, viewer ?? 0).find((shot) => sameCell(shot.cell, cell));
    return (
      earlier &&
      `You have already fired at ${cellName(cell)} (${describeAnswer(rules, earlier)}). Choose another cell.`
    );
  }
}
