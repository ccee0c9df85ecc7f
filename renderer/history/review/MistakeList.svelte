<script lang="ts">
  import GraduationCap from '@lucide/svelte/icons/graduation-cap';
  import { cellName } from '../../../common/cells';
  import Button from '../../ui/Button.svelte';
  import type { Mistake } from './mistakes';
  import Rank from './Rank.svelte';
  import { describeMistake } from './review-words';

  interface Props {
    /** Undefined until every shot has been judged. */
    listed: Mistake[] | undefined;
    /** The share of the shots that have been judged. */
    progress: number;
    chosen: number | null;
    onpractise: () => void;
  }

  let { listed, progress, chosen = $bindable(), onpractise }: Props = $props();
</script>

<section class="panel" aria-label="Biggest mistakes" aria-busy={!listed}>
  {#if !listed}
    <p class="muted waiting">
      Looking for mistakes…
      <progress aria-label="Shots judged" value={progress}></progress>
    </p>
  {:else if listed.length === 0}
    <h2 class="waiting">No mistakes: every shot had a good chance.</h2>
  {:else}
    <div class="row">
      <h2 class="grow">{listed.length === 1 ? 'The one mistake' : 'Biggest mistakes'}</h2>
      <Button
        label="Practise"
        icon={GraduationCap}
        look="primary"
        title="Takes these shots again, with the answers hidden"
        onclick={onpractise}
      />
    </div>
    {#each listed as { shot, cell, review }, index (shot)}
      <button class="row" aria-current={shot === chosen} onclick={() => (chosen = shot)}>
        <Rank rank={index + 1} />
        <strong>Shot {shot + 1}, {cellName(cell)}</strong>
        <span class="grow clip">{describeMistake(review)}</span>
      </button>
    {/each}
  {/if}
</section>

<style>
  section {
    display: flex;
    flex: 1 0 10.2rem;
    flex-direction: column;
    padding-block: 0.55rem;
  }

  .waiting {
    display: grid;
    gap: 0.4rem;
    margin: auto;
  }

  div {
    margin-bottom: 0.25rem;
  }

  button {
    flex: 1;
    max-height: 2.7rem;
    margin-inline: -0.5rem;
    padding-inline: 0.5rem;
    border-radius: 0.35rem;
    outline-offset: 0;
    text-align: left;
  }

  button:hover {
    background: var(--well);
  }

  button[aria-current='true'] {
    background: var(--selected);
    color: var(--on-selected);
  }

  strong {
    min-width: 6rem;
    white-space: nowrap;
  }
</style>
