<script lang="ts">
  import Copy from '@lucide/svelte/icons/copy';
  import Download from '@lucide/svelte/icons/download';
  import FileInput from '@lucide/svelte/icons/file-input';
  import LayoutGrid from '@lucide/svelte/icons/layout-grid';
  import Plus from '@lucide/svelte/icons/plus';
  import Search from '@lucide/svelte/icons/search';
  import TextCursorInput from '@lucide/svelte/icons/text-cursor-input';
  import Trash from '@lucide/svelte/icons/trash';
  import Undo2 from '@lucide/svelte/icons/undo-2';
  import type { Input } from '../../common/api';
  import type { Layout } from '../../common/api/views/library';
  import { MAX_NAME_LENGTH } from '../../common/players';
  import { attempt, call } from '../state/bridge.svelte';
  import { saveFile } from '../lib/files';
  import { focusHeading, hasModifier, isForScreen } from '../lib/keys';
  import { shortName } from '../lib/words';
  import { lists } from '../state/lists.svelte';
  import { go, navigation } from '../state/navigation.svelte';
  import { askName } from '../state/questions.svelte';
  import Button from '../ui/Button.svelte';
  import EmptyState from '../ui/EmptyState.svelte';
  import LongList from '../ui/LongList.svelte';
  import { searchLayouts } from '../fleets/layout-list';
  import LayoutCard from '../fleets/LayoutCard.svelte';
  import { deletedLayouts } from './deleted-layouts.svelte';
  import { openFleetText } from './open-fleet-file';

  let layouts: Layout[] | undefined = $state.raw();
  let refusal: string | undefined = $state();
  const list = lists.layouts;
  const found = $derived(searchLayouts(layouts ?? [], list.search));

  $effect(() => {
    void navigation.libraryChanges;
    void call('layouts:list').then((all) => {
      layouts = all.ok ? all.value : undefined;
      refusal = all.ok ? undefined : all.error.message;
    });
  });

  async function save(layout: Input<'layouts:save'>): Promise<void> {
    await attempt('layouts:save', layout);
    navigation.libraryChanges++;
  }

  async function rename(layout: Layout): Promise<void> {
    const name = await askName('Rename layout', layout.name);
    if (name !== null) await save({ ...layout, name });
  }

  /** The copy is dated to sort just after its original, which so stays under the pointer. */
  function duplicate({ name, rules, fleet, savedAt }: Layout): Promise<void> {
    const suffix = ' (copy)';
    return save({
      name: name.slice(0, MAX_NAME_LENGTH - suffix.length) + suffix,
      rules,
      fleet,
      savedAt: new Date(Date.parse(savedAt) - 1).toISOString(),
    });
  }

  async function remove(layout: Layout): Promise<void> {
    await deletedLayouts.delete(layout);
    focusHeading();
  }

  async function restoreLatest(): Promise<void> {
    if (deletedLayouts.latest) await deletedLayouts.restore(deletedLayouts.latest);
    if (document.activeElement === document.body) focusHeading();
  }

  function onkeydown(event: KeyboardEvent): void {
    if (event.key === 'z' && hasModifier(event) && isForScreen(event)) void restoreLatest();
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
    <LongList
      label="Saved layouts"
      items={found}
      rowHeight={17.5}
      minWidth={12}
      bind:scrollTop={list.scrollTop}
    >
      {#snippet item(layout)}
        <LayoutCard {layout} onopen={() => go({ section: 'layouts', design: layout })}>
          {#each [{ verb: 'Rename', icon: TextCursorInput, run: () => rename(layout) }, { verb: 'Duplicate', icon: Copy, run: () => duplicate(layout) }, { verb: 'Export', icon: Download, run: () => attempt('fleet:export', layout).then(saveFile) }, { verb: 'Delete', icon: Trash, run: () => remove(layout) }] as { verb, icon, run } (verb)}
            <Button
              label="{verb} {layout.name}"
              title={verb}
              {icon}
              iconOnly
              look="quiet"
              onclick={run}
            />
          {/each}
        </LayoutCard>
      {/snippet}
    </LongList>
  {/if}
</div>
