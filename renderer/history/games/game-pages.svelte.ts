import type { GamePage } from '../../../common/api/views/history';
import { attempt } from '../../state/bridge.svelte';
import { lists } from '../../state/lists.svelte';

/** Games are fetched in blocks of this many, with a block to spare on either side of the view. */
const BLOCK = 40;

/** The part of History's list that is in view, kept in step with its search and its filter. */
export class GamePages {
  page: GamePage | undefined = $state.raw();
  /** There are no games at all, whatever the search. */
  isEmpty = $state(false);
  private offset = $state(0);
  private count = $state(2 * BLOCK);
  private changes = $state(0);
  /** Settles when the request under way has been answered. */
  private answered: Promise<unknown> = Promise.resolve();

  constructor() {
    $effect(() => {
      void this.changes;
      const { search, onlyResumable } = lists.games;
      const query = { search, onlyResumable, offset: this.offset, count: this.count };
      let isLatest = true;
      // One request at a time: those that typing or scrolling has overtaken are never sent.
      this.answered = this.answered.then(async () => {
        if (!isLatest) return;
        const reply = await attempt('history:list', query);
        this.page = reply.ok ? reply.value : { games: [], offset: 0, total: 0 };
        this.isEmpty = this.page.total === 0 && !search && !onlyResumable;
      });
      return () => (isLatest = false);
    });
  }

  show(first: number, end: number): void {
    const offset = Math.max(0, Math.floor(first / BLOCK) - 1) * BLOCK;
    this.offset = offset;
    this.count = (Math.ceil(end / BLOCK) + 1) * BLOCK - offset;
  }

  refresh(): void {
    this.changes++;
  }
}
