<!-- Scales its content to the largest size that fits the available space. -->
<script lang="ts">
  import type { Snippet } from 'svelte';

  interface Props {
    /** Width over height of the part that scales. */
    aspect: number;
    /** The height of whatever is stacked with that part. */
    reserve?: string;
    children: Snippet;
  }

  const { aspect, reserve = '0rem', children }: Props = $props();
</script>

<div class="space">
  <div style:width="min(100cqw, (100cqh - {reserve}) * {aspect})">{@render children()}</div>
</div>

<style>
  .space {
    display: grid;
    flex: 1 1 0;
    place-items: center;
    align-self: stretch;
    min-width: 0;
    container-type: size;
  }
</style>
