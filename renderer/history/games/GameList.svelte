<script lang="ts">
  import ScrollText from '@lucide/svelte/icons/scroll-text';
  import Search from '@lucide/svelte/icons/search';
  import {
    MAX_SEARCH_LENGTH,
    type GameSummary,
    type Standing,
  } from '../../../common/api/views/history';
  import { focusHeading } from '../../lib/keys';
  import { formatDate, plural } from '../../lib/words';
  import { attempt } from '../../state/bridge.svelte';
  import { lists } from '../../state/lists.svelte';
  import { go } from '../../state/navigation.svelte';
  import { confirm } from '../../state/questions.svelte';
  import Button from '../../ui/Button.svelte';
  import EmptyState from '../../ui/EmptyState.svelte';
  import LongList from '../../ui/LongList.svelte';
  import Segmented from '../../ui/Segmented.svelte';
  import { GamePages } from './game-pages.svelte';
  import GameRow from './GameRow.svelte';
  import Standings from './Standings.svelte';

  const FILTERS = [
    [false, 'All'],
    [true, 'To resume'],
  ] as const;

  const list = lists.games;
  const pages = new GamePages();
  const { page } = $derived(pages);
  const hasPage = $derived(page !== undefined);

  let standings: Standing[] | undefined = $state.raw();

  async function countStandings(): Promise<void> {
    const reply = await attempt('history:standings');
    standings = reply.ok ? reply.value : [];
  }

  // The standings take every game, so they wait until those in view are drawn.
  $effect(() => void (hasPage && countStandings()));

  async function remove({ id, players, startedAt }: GameSummary): Promise<void> {
    const mayDelete = await confirm({
      title: 'Delete this game?',
      detail: `${players[0].name} v ${players[1].name}, ${formatDate(startedAt)}. This cannot be undone.`,
      confirm: 'Delete',
      danger: true,
    });
    if (!mayDelete || !(await attempt('history:delete', id)).ok) return;
    pages.refresh();
    focusHeading();
    await countStandings();
  }
</script>

<div class="screen">
  <div class="row">
    <h1 class="grow">History</h1>
    {#if page && !pages.isEmpty}
      <Segmented
        label="Games to show"
        hideLabel
        options={FILTERS}
        bind:value={list.onlyResumable}
      />
      <input
        class="input"
        type="search"
        aria-label="Search games"
        placeholder="Search"
        maxlength={MAX_SEARCH_LENGTH}
        bind:value={list.search}
      />
    {/if}
  </div>
  {#if !page}
    <p class="muted waiting">Reading your games…</p>
  {:else if pages.isEmpty}
    <EmptyState
      icon={ScrollText}
      title="No games yet"
      detail="Every game is kept here, move by move, to replay, review or export."
    >
      <Button label="Play a game" look="primary" onclick={() => go({ section: 'play' })} />
    </EmptyState>
  {:else}
    <div class="seas">
      <Standings {standings} />
      <section class="grow">
        <h2 class="caption" aria-live="polite">{plural(page.total, 'game')}</h2>
        {#if page.total === 0}
          <EmptyState
            icon={Search}
            title="Nothing found"
            detail={list.search
              ? 'No game’s players, layouts or rules match that search.'
              : 'No game is waiting to be resumed.'}
          />
        {:else}
          <LongList
            label="Games"
            items={page.games}
            offset={page.offset}
            total={page.total}
            rowHeight={4.1}
            bind:scrollTop={list.scrollTop}
            onview={(first, end) => pages.show(first, end)}
          >
            {#snippet item(game)}<GameRow {game} ondelete={() => remove(game)} />{/snippet}
          </LongList>
        {/if}
      </section>
    </div>
  {/if}
</div>

<style>
  .screen {
    max-width: 70rem;
  }

  .waiting {
    margin: auto;
    animation: appear var(--slow) 150ms backwards;
  }

  section {
    display: flex;
    flex-direction: column;
    gap: 0.5rem;
  }
</style>
