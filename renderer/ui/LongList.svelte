<!-- Draws only the rows in and near view, so that thousands of items scroll smoothly. -->
<script lang="ts" generics="Item">
  import type { Snippet } from 'svelte';

  interface Props {
    label: string;
    items: Item[];
    /** In rem, the gap included. Without a `minWidth` there is one column. */
    rowHeight: number;
    minWidth?: number;
    item: Snippet<[Item]>;
  }

  const SPARE_ROWS = 2;

  const { label, items, rowHeight, minWidth = Infinity, item }: Props = $props();

  let width = $state(0);
  let height = $state(0);
  let scrollTop = $state(0);

  // The root font size follows the window, so it is read again whenever the list is resized.
  const rem = $derived(
    width + height > 0 ? parseFloat(getComputedStyle(document.documentElement).fontSize) : 16,
  );
  const columns = $derived(Math.max(1, Math.floor(width / (minWidth * rem))));
  const rows = $derived(Math.ceil(items.length / columns));
  const rowsDrawn = $derived(Math.ceil(height / (rowHeight * rem)) + 2 * SPARE_ROWS + 1);
  const firstRow = $derived(
    Math.max(0, Math.min(rows - rowsDrawn, Math.floor(scrollTop / (rowHeight * rem)) - SPARE_ROWS)),
  );
  const first = $derived(firstRow * columns);
</script>

<div
  class="scroller"
  bind:clientWidth={width}
  bind:clientHeight={height}
  onscroll={(event) => (scrollTop = event.currentTarget.scrollTop)}
>
  <ul
    aria-label={label}
    style:height="{rows * rowHeight}rem"
    style:padding-top="{firstRow * rowHeight}rem"
    style:grid-auto-rows="{rowHeight}rem"
    style:grid-template-columns="repeat({columns}, minmax(0, 1fr))"
  >
    <!-- Keyed so that a row that scrolls out is reused for the one that scrolls in. -->
    {#each items.slice(first, first + rowsDrawn * columns) as each, index ((first + index) % (rowsDrawn * columns))}
      <li aria-posinset={first + index + 1} aria-setsize={items.length}>{@render item(each)}</li>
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
