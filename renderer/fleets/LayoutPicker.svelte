<script lang="ts">
  import LayoutGrid from '@lucide/svelte/icons/layout-grid';
  import { fitsRules, type Layout, type ListedLayout } from '../../common/api/views/library';
  import type { Rules } from '../../common/rules';
  import { attempt } from '../state/bridge.svelte';
  import Dialog from '../ui/Dialog.svelte';
  import EmptyState from '../ui/EmptyState.svelte';
  import LongList from '../ui/LongList.svelte';
  import { searchLayouts } from './layout-list';
  import LayoutCard from './LayoutCard.svelte';

  interface Props {
    rules: Rules;
    onpick: (layout: Layout) => void;
    onclose: () => void;
  }

  const { rules, onpick, onclose }: Props = $props();

  let layouts: ListedLayout[] | undefined = $state.raw();
  let query = $state('');

  void attempt('layouts:list').then((list) => {
    if (list.ok) layouts = list.value.filter((layout) => fitsRules(layout, rules));
    else onclose();
  });

  function pick(layout: Layout): void {
    onpick(layout);
    onclose();
  }
</script>

<Dialog title="Saved layouts" width="48rem" {onclose}>
  <div class="stack picker">
    {#if layouts?.length === 0}
      <EmptyState
        icon={LayoutGrid}
        title="None for these rules"
        detail="Layouts that you save for this board and these ships will be listed here."
      />
    {:else}
      <input
        class="input"
        type="search"
        aria-label="Search layouts"
        placeholder="Search"
        data-first
        bind:value={query}
      />
      <LongList
        label="Saved layouts"
        items={searchLayouts(layouts ?? [], query)}
        rowHeight={13.5}
        minWidth={11.5}
      >
        {#snippet item(layout)}<LayoutCard
            {layout}
            shots={layout.shots ?? null}
            onopen={() => pick(layout)}
          />{/snippet}
      </LongList>
    {/if}
  </div>
</Dialog>

<style>
  .picker {
    height: 29rem;
  }
</style>
