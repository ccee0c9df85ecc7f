import { SvelteMap } from 'svelte/reactivity';
import type { LayoutRecord, ListedLayout } from '../../common/api/views/library';
import { call } from '../state/bridge.svelte';
import { navigation } from '../state/navigation.svelte';

/** Rating takes a whole core, so it waits until the list has stopped scrolling for this long. */
const REST_MS = 250;

/** The library's layouts. Their records and missing ratings follow, and never hold up the list. */
export class SavedLayouts {
  /** Newest first. Undefined until they have been read. */
  all: ListedLayout[] | undefined = $state.raw();
  refusal: string | undefined = $state();
  /** By id. Undefined until every game has been read. */
  records: Record<string, LayoutRecord> | undefined = $state.raw();
  /** These are rated before the rest. */
  private inView: ListedLayout[] = [];
  /** Set while the list is scrolling. */
  private restTimer: ReturnType<typeof setTimeout> | undefined;
  /** By id, the ratings made since the screen opened. Null for a layout that cannot be rated. */
  private readonly rated = new SvelteMap<string, number | null>();
  private isRating = false;
  private isClosed = false;

  constructor() {
    $effect(() => {
      void navigation.libraryChanges;
      void this.load();
    });
    $effect(() => () => {
      this.isClosed = true;
      void call('coach:cancel', 'rate');
    });
  }

  /** Undefined while the rating is still to come. */
  ratingOf({ id, shots }: ListedLayout): number | null | undefined {
    return shots ?? this.rated.get(id);
  }

  /** Call whenever other cards come into view. */
  show(layouts: ListedLayout[]): void {
    const hasMoved = this.inView.length > 0 && layouts[0]?.id !== this.inView[0]?.id;
    this.inView = layouts;
    if (!hasMoved) return;
    if (this.restTimer === undefined) void call('coach:cancel', 'rate');
    clearTimeout(this.restTimer);
    this.restTimer = setTimeout(() => {
      this.restTimer = undefined;
      void this.rateTheRest();
    }, REST_MS);
  }

  private async load(): Promise<void> {
    const listed = await call('layouts:list');
    this.all = listed.ok ? listed.value : undefined;
    this.refusal = listed.ok ? undefined : listed.error.message;
    // The cards are drawn first, and that also says which are in view.
    await new Promise((drawn) => setTimeout(drawn));
    void this.rateTheRest();
    const records = await call('layouts:records');
    if (records.ok) this.records = records.value;
  }

  private nextToRate(): ListedLayout | undefined {
    const isUnrated = (layout: ListedLayout): boolean => this.ratingOf(layout) === undefined;
    if (this.isClosed || this.restTimer !== undefined) return undefined;
    return this.inView.find(isUnrated) ?? this.all?.find(isUnrated);
  }

  private async rateTheRest(): Promise<void> {
    if (this.isRating) return;
    this.isRating = true;
    for (let next = this.nextToRate(); next; next = this.nextToRate()) {
      const rating = await call('coach:rate', { rules: next.rules, fleet: next.fleet });
      if (rating.ok) this.rated.set(next.id, rating.value.shots);
      else if (rating.error.code !== 'cancelled') this.rated.set(next.id, null);
    }
    this.isRating = false;
  }
}
