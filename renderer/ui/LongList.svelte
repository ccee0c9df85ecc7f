<!-- Draws only the rows in and near view, so that thousands of items scroll smoothly. -->
<script lang="ts" generics="Item extends { id: string }">
  import type { Snippet } from 'svelte';
  import { handOnKeys } from './element-keys';

  interface Props {
    label: string;
    items: Item[];
    /** In rem, the gap included. Without a `minWidth` there is one column. */
    rowHeight: number;
    minWidth?: number;
    /** Bind it to keep the position when the list is drawn afresh. */
    scrollTop?: number;
    /** For a list fetched in parts: how many items come before `items`, and how many in all. */
    offset?: number;
    total?: number;
    /** Told which items are to be drawn: from `first`, up to but not including `end`. */
    onview?: (first: number, end: number) => void;
    item: Snippet<[Item]>;
  }

  /** How much is drawn beyond each edge of the view, in rem. */
  const SPARE_HEIGHT = 8;

  let {
    label,
    items,
    rowHeight,
    minWidth = Infinity,
    scrollTop = $bindable(0),
    offset = 0,
    total = items.length,
    onview,
    item,
  }: Props = $props();

  let width = $state(0);
  let height = $state(0);
  let focused: string | undefined;
  let keys: ReadonlyMap<string, symbol> = new Map();

  // The root font size follows the window, so it is read again whenever the list is resized.
  const rem = $derived(
    width + height > 0 ? parseFloat(getComputedStyle(document.documentElement).fontSize) : 16,
  );
  const columns = $derived(Math.max(1, Math.floor(width / (minWidth * rem))));
  const rows = $derived(Math.ceil(total / columns));
  const spareRows = $derived(Math.ceil(SPARE_HEIGHT / rowHeight));
  const rowsDrawn = $derived(Math.ceil(height / (rowHeight * rem)) + 2 * spareRows + 1);
  const firstRow = $derived(
    Math.max(0, Math.min(rows - rowsDrawn, Math.floor(scrollTop / (rowHeight * rem)) - spareRows)),
  );
  const end = $derived((firstRow + rowsDrawn) * columns);
  const first = $derived(Math.max(offset, firstRow * columns));
  const drawn = $derived.by(() => {
    const near = items.slice(first - offset, Math.max(0, end - offset));
    const ids = near.map(({ id }) => id);
    keys = handOnKeys(keys, ids, focused);
    return near.map((each) => ({ each, key: keys.get(each.id) }));
  });

  $effect(() => onview?.(firstRow * columns, end));

  /** A scroll can be reported after the list has been removed, when its position reads as 0. */
  function onscroll({ currentTarget }: { currentTarget: HTMLElement }): void {
    if (currentTarget.isConnected) scrollTop = currentTarget.scrollTop;
  }

  /** A position cannot be restored until the list has its size and its items. */
  function restorePosition(scroller: HTMLElement): void {
    if (height > 0 && rows > 0 && scroller.scrollTop !== scrollTop) scroller.scrollTop = scrollTop;
  }
</script>

<div
  class="scroller"
  {@attach restorePosition}
  bind:clientWidth={width}
  bind:clientHeight={height}
  {onscroll}
>
  <ul
    aria-label={label}
    style:height="{rows * rowHeight}rem"
    style:padding-top="{(first / columns) * rowHeight}rem"
    style:grid-auto-rows="{rowHeight}rem"
    style:grid-template-columns="repeat({columns}, minmax(0, 1fr))"
  >
    {#each drawn as { each, key }, index (key)}
      <li
        aria-posinset={first + index + 1}
        aria-setsize={total}
        onfocusin={() => (focused = each.id)}
      >
        {@render item(each)}
      </li>
    {/each}
  </ul>
</div>

<style>
  .scroller {
    flex: 1 1 auto;
    min-height: 0;
    height: 0;
    margin: -0.25rem;
    overflow-y: auto;
    overflow-anchor: none;
    /* Without a layer of its own, the list is painted afresh on every frame of a scroll. */
    will-change: scroll-position;
  }

  ul {
    display: grid;
    padding: 0;
    list-style: none;
  }

  li {
    display: grid;
    grid-template: minmax(0, 1fr) / minmax(0, 1fr);
    padding: 0.25rem;
    contain: strict;
  }
</style>
