<!-- A shot's result, centred on the origin: a ripple, a burst or a crossed diamond. -->
<script lang="ts" module>
  const BURST = Array.from({ length: 16 }, (_, point) => {
    const radius = point % 2 === 1 ? 19 : point % 4 === 0 ? 40 : 33;
    const angle = (point * Math.PI) / 8;
    return `${(radius * Math.cos(angle)).toFixed(1)},${(radius * Math.sin(angle)).toFixed(1)}`;
  }).join(' ');
</script>

<script lang="ts">
  import type { Answer } from '../../common/shots';

  const { result }: { result: Answer['result'] } = $props();
</script>

{#if result === 'miss'}
  <circle class="ripple" r="23" />
  <circle class="drop" r="10" />
{:else if result === 'hit'}
  <polygon class="flame" points={BURST} />
  <circle class="core" r="10" />
{:else}
  <path class="flame" d="M0-27 27 0 0 27-27 0z" />
  <path class="cross" d="M-8-8 8 8M8-8-8 8" />
{/if}

<style>
  .ripple {
    fill: none;
    opacity: 0.55;
    stroke: var(--splash, var(--foam));
    stroke-width: var(--ripple-width, 4);
  }

  .drop {
    fill: var(--splash, var(--foam));
  }

  .flame {
    fill: var(--flame);
    stroke: #4a1c00;
    stroke-linejoin: round;
    stroke-width: 3;
  }

  .core {
    fill: var(--flame-core);
  }

  .cross {
    stroke: var(--on-flame);
    stroke-linecap: round;
    stroke-width: 7;
  }
</style>
