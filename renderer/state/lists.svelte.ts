import { SvelteMap } from 'svelte/reactivity';

/** A list's search and scroll position. It outlives the screen, so Back finds the list as it was. */
export class ListState {
  scrollTop = $state(0);
  private typed = $state('');

  get search(): string {
    return this.typed;
  }

  /** A new search scrolls the list back to the top. */
  set search(text: string) {
    this.typed = text;
    this.scrollTop = 0;
  }
}

class GameListState extends ListState {
  private isFiltered = $state(false);

  get onlyResumable(): boolean {
    return this.isFiltered;
  }

  set onlyResumable(only: boolean) {
    this.isFiltered = only;
    this.scrollTop = 0;
  }
}

export type LayoutOrder = 'date' | 'name' | 'rating';

class LayoutListState extends ListState {
  private chosen: LayoutOrder = $state('date');

  get order(): LayoutOrder {
    return this.chosen;
  }

  set order(order: LayoutOrder) {
    this.chosen = order;
    this.scrollTop = 0;
  }
}

export const lists = {
  layouts: new LayoutListState(),
  games: new GameListState(),
  standings: new ListState(),
  /** The title of the rules chosen on each player's page. */
  rulesByPlayer: new SvelteMap<string, string>(),
};
