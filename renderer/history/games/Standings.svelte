<script lang="ts">
  import ChevronRight from '@lucide/svelte/icons/chevron-right';
  import type { Standing } from '../../../common/api/views/history';
  import { describeShooting } from '../../lib/words';
  import { lists } from '../../state/lists.svelte';
  import { go } from '../../state/navigation.svelte';
  import LongList from '../../ui/LongList.svelte';

  /** Undefined while they are being counted. */
  const { standings }: { standings: Standing[] | undefined } = $props();
</script>

{#snippet figures({ name, wins, games, shots, hits }: Standing)}
  <span class="name clip">{name}</span>
  <span>
    <strong>{wins.toLocaleString()}</strong>
    <span class="muted">of {games.toLocaleString()} won</span>
  </span>
  <span class="muted small clip">{describeShooting(shots, hits)}</span>
  <span class="bar" style:--won="{(100 * wins) / games}%"></span>
{/snippet}

<section>
  <h2 class="caption">Standings</h2>
  {#if !standings}
    <p class="muted small waiting">Counting every game…</p>
  {:else if standings.length === 0}
    <p class="muted small">Finish a game to see wins and progress here.</p>
  {:else}
    <LongList
      label="Standings"
      items={standings}
      rowHeight={6.2}
      bind:scrollTop={lists.standings.scrollTop}
    >
      {#snippet item(standing)}
        {#if standing.isPerson}
          <button
            class="panel"
            title="Progress and habits"
            onclick={() => go({ section: 'history', player: standing.name })}
          >
            {@render figures(standing)}
            <span class="row small more">Progress<ChevronRight aria-hidden /></span>
          </button>
        {:else}
          <div class="panel">{@render figures(standing)}</div>
        {/if}
      {/snippet}
    </LongList>
  {/if}
</section>

<style>
  section {
    display: flex;
    flex: none;
    flex-direction: column;
    gap: 0.5rem;
    width: 15rem;
  }

  .waiting {
    animation: appear var(--slow) 300ms backwards;
  }

  .panel {
    position: relative;
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    align-content: center;
    padding: 0 0.8rem;
    line-height: 1.2;
    text-align: left;
    transition: border-color var(--quick);
  }

  button:hover {
    border-color: var(--line-strong);
  }

  .name {
    font-weight: 600;
  }

  button .name {
    margin-right: 4.6rem;
  }

  strong {
    font: 600 1.7rem/1.1 var(--font-display);
  }

  .bar {
    height: 3px;
    margin-top: 0.35rem;
    border-radius: 2px;
    background: linear-gradient(90deg, var(--flame) var(--won), var(--line) var(--won));
  }

  .more {
    position: absolute;
    top: 0.45rem;
    right: 0.45rem;
    gap: 0;
    color: var(--accent-text);
    font-weight: 600;
  }
</style>
