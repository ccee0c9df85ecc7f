<script lang="ts">
  import type { Snippet } from 'svelte';
  import type { Layout } from '../../common/api/views/library';
  import { rulesTitle } from '../../common/rules';
  import Thumbnail from '../board/Thumbnail.svelte';

  interface Props {
    layout: Layout;
    /** Its rating: undefined while that is still to come, and null if none is to be shown. */
    shots: number | null | undefined;
    onopen: () => void;
    /** Shown under the name. */
    children?: Snippet;
  }

  const { layout, shots, onopen, children }: Props = $props();
</script>

<div class="panel card">
  <button onclick={onopen} title={layout.name}>
    <Thumbnail rules={layout.rules} fleet={layout.fleet} />
    <strong class="clip">{layout.name}</strong>
    <span class="muted small clip">{rulesTitle(layout.rules)}</span>
    {#if shots !== null}
      <span class="rating small">
        {#if shots === undefined}<span class="muted">Calculating</span>{:else}<b>
            {shots.toFixed(0)}
          </b> shots{/if}
      </span>
    {/if}
  </button>
  {@render children?.()}
</div>

<style>
  .card {
    display: flex;
    flex-direction: column;
    padding: 0.4rem;
    transition: border-color var(--quick);
  }

  .card:hover {
    border-color: var(--line-strong);
  }

  button {
    display: grid;
    flex: 1;
    grid-template: minmax(0, 1fr) auto auto / minmax(0, 1fr) auto;
    min-height: 0;
    border-radius: calc(var(--radius) - 2px);
    line-height: 1.25;
    text-align: left;
  }

  button > :global(svg) {
    grid-column: 1 / -1;
  }

  button > :is(strong, span) {
    grid-column: 1;
    padding-inline: 0.3rem;
  }

  strong {
    margin-top: 0.35rem;
  }

  button > .rating {
    grid-area: 2 / 2 / 4;
    align-self: center;
    margin-top: 0.2rem;
    white-space: nowrap;
  }

  b {
    font: 600 2rem/1 var(--font-display);
  }
</style>
