<script lang="ts">
  import { cellName } from '../../common/cells';
  import { centreOf } from './geometry';
  import Marker from './Marker.svelte';
  import type { Mark } from './waters';

  /** How many of the last marks were fired together. Those are highlighted. */
  const { marks, latest = 1 }: { marks: Mark[]; latest?: number } = $props();
</script>

{#each marks as mark, index (cellName(mark.cell))}
  {const fresh = $derived(index >= marks.length - latest)}
  <g transform={centreOf(mark.cell)}>
    <g class={{ fresh }}><Marker result={mark.result} /></g>
    {#if fresh}
      <circle class="blast" r="50" />
      <path class="brackets" d="M-45-24v-21h21M24-45h21v21M45 24v21h-21M-24 45h-21v-21" />
    {/if}
  </g>
{/each}

<style>
  .fresh {
    animation: land var(--slow) cubic-bezier(0.2, 1.5, 0.5, 1);
  }

  .blast {
    fill: none;
    opacity: 0;
    stroke: var(--foam);
    stroke-width: 5;
    animation: spread var(--slow) ease-out;
  }

  .brackets {
    fill: none;
    stroke: #fff;
    stroke-width: 6;
  }

  /* Not `scale`, which inside an SVG is animated by repainting the whole board. */
  @keyframes land {
    from {
      transform: scale(0.4);
    }
  }

  @keyframes spread {
    from {
      opacity: 0.9;
      transform: scale(0.3);
    }

    to {
      transform: scale(1.7);
    }
  }
</style>
