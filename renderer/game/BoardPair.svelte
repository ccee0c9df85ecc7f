<!-- Two boards side by side, or one above the other if they are much wider than tall. -->
<script lang="ts">
  import type { Snippet } from 'svelte';
  import type { BoardSize } from '../../common/cells';

  const { board, children }: { board: BoardSize; children: Snippet } = $props();
</script>

<div style:flex-direction={board.columns >= 2 * board.rows ? 'column' : 'row'}>
  {@render children()}
</div>

<style>
  div {
    display: flex;
    flex: 2 1 1rem;
    gap: 0.5rem 1rem;
    min-width: 0;
  }
</style>
