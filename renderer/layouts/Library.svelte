<script lang="ts">
  import FileInput from '@lucide/svelte/icons/file-input';
  import LayoutGrid from '@lucide/svelte/icons/layout-grid';
  import Plus from '@lucide/svelte/icons/plus';
  import Search from '@lucide/svelte/icons/search';
  import Undo2 from '@lucide/svelte/icons/undo-2';
  import { untrack } from 'svelte';
  import type { ListedLayout } from '../../common/api/views/library';
  import { searchLayouts } from '../fleets/layout-list';
  import { focusHeading, hasModifier, isForScreen } from '../lib/keys';
  import { shortName } from '../lib/words';
  import { lists } from '../state/lists.svelte';
  import { go, navigation } from '../state/navigation.svelte';
  import Button from '../ui/Button.svelte';
  import EmptyState from '../ui/EmptyState.svelte';
  import LongList from '../ui/LongList.svelte';
  import Segmented from '../ui/Segmented.svelte';
  import { deletedLayouts } from './deleted-layouts.svelte';
  import LibraryCard from './LibraryCard.svelte';
  import { openFleetText } from './open-fleet-file';
  import { SavedLayouts } from './saved-layouts.svelte';

  const ORDERS = [
    ['date', 'Newest'],
    ['name', 'Name'],
    ['rating', 'Rating'],
  ] as const;

  const list = lists.layouts;
  const saved = new SavedLayouts();
  const { all: layouts, records, refusal } = $derived(saved);
  let isPointerOnList = $state(false);

  /** A rating that arrives must not move a card from under the pointer. */
  function ratingToSortBy(layout: ListedLayout): number {
    const read = (): number => saved.ratingOf(layout) ?? 0;
    return isPointerOnList ? untrack(read) : read();
  }

  function sorted(newestFirst: ListedLayout[]): ListedLayout[] {
    if (list.order === 'date') return newestFirst;
    if (list.order === 'rating') {
      return newestFirst.toSorted((a, b) => ratingToSortBy(b) - ratingToSortBy(a));
    }
    const { compare } = new Intl.Collator(undefined, { numeric: true });
    return newestFirst.toSorted((a, b) => compare(a.name, b.name));
  }

  const found = $derived(sorted(searchLayouts(layouts ?? [], list.search)));

  async function restoreLatest(): Promise<void> {
    if (deletedLayouts.latest) await deletedLayouts.restore(deletedLayouts.latest);
    if (document.activeElement === document.body) focusHeading();
  }

  function onkeydown(event: KeyboardEvent): void {
    if (event.key !== 'z' || !hasModifier(event) || !isForScreen(event)) return;
    // The browser would otherwise also undo the last typing in Search.
    event.preventDefault();
    void restoreLatest();
  }

  function onpaste(event: ClipboardEvent): void {
    const text = event.clipboardData?.getData('text/plain');
    if (text && isForScreen(event)) openFleetText(text);
  }
</script>

<svelte:window {onkeydown} {onpaste} />

{#snippet ways()}
  <Button
    label="Import"
    icon={FileInput}
    onclick={() => (navigation.overlay = { kind: 'import' })}
  />
  <Button
    label="New layout"
    icon={Plus}
    look="primary"
    onclick={() => go({ section: 'layouts', design: 'new' })}
  />
{/snippet}

<div class="screen">
  <div class="row">
    <h1 class="grow">Layouts</h1>
    {#if deletedLayouts.latest}
      <Button
        label="Bring back “{shortName(deletedLayouts.latest.name)}”"
        icon={Undo2}
        look="quiet"
        onclick={restoreLatest}
      />
    {/if}
    {#if layouts?.length}
      <Segmented label="Sort by" hideLabel options={ORDERS} bind:value={list.order} />
      <input
        class="input"
        type="search"
        aria-label="Search layouts"
        placeholder="Search"
        bind:value={list.search}
      />
      {@render ways()}
    {/if}
  </div>

  {#if refusal}
    <EmptyState icon={LayoutGrid} title="The layouts can’t be shown just now" detail={refusal} />
  {:else if layouts?.length === 0}
    <EmptyState
      icon={LayoutGrid}
      title="No layouts yet"
      detail="Design a fleet once and use it in any game, or send it to a funkit. You can also drop or paste a fleet file here."
    >
      {@render ways()}
    </EmptyState>
  {:else if layouts && found.length === 0}
    <EmptyState
      icon={Search}
      title="Nothing found"
      detail="No layout’s name or rules match that search."
    />
  {:else}
    {#if layouts}
      <p class="muted small key">
        A layout’s rating is how many shots the best computer player needs to sink it the first
        time, on average. Higher is better.
      </p>
    {/if}
    <div
      class="stack grow"
      role="presentation"
      onpointerenter={() => (isPointerOnList = true)}
      onpointerleave={() => (isPointerOnList = false)}
    >
      <LongList
        label="Saved layouts"
        items={found}
        rowHeight={22.5}
        minWidth={14.5}
        bind:scrollTop={list.scrollTop}
        onview={(first, end) => saved.show(found.slice(first, end))}
      >
        {#snippet item(layout)}
          <LibraryCard
            {layout}
            shots={saved.ratingOf(layout)}
            record={records && (records[layout.id] ?? null)}
          />
        {/snippet}
      </LongList>
    </div>
  {/if}
</div>

<style>
  .key {
    margin-block: -0.4rem -0.1rem;
  }
</style>
