<!-- How much of a volley is marked, and once all of it is, the button that fires it. -->
<script lang="ts">
  import Crosshair from '@lucide/svelte/icons/crosshair';
  import { takeFocus } from '../lib/keys';
  import { plural } from '../lib/words';
  import Button from '../ui/Button.svelte';

  interface Props {
    size: number;
    marked: number;
    isReady: boolean;
    onfire: () => void;
  }

  const { size, marked, isReady, onfire }: Props = $props();
</script>

<div class={['volley', { unseen: isReady }]} role="status">
  <span class="shells" aria-hidden="true">
    {#each { length: size }, shell}<i class={{ loaded: shell < marked }}></i>{/each}
  </span>
  {marked > size ? `Unmark ${plural(marked - size, 'cell')}` : `${marked} of ${size} marked`}
</div>
{#if isReady}
  <Button
    label="Fire {plural(size, 'shot')}"
    icon={Crosshair}
    large
    onclick={onfire}
    {@attach takeFocus}
  />
{/if}

<style>
  .volley {
    display: grid;
    flex: none;
    justify-items: end;
    gap: 0.2rem;
    font-weight: 600;
  }

  .shells {
    display: flex;
    gap: 0.25rem;
  }

  i {
    width: 0.7rem;
    height: 1.35rem;
    border: 2px solid currentColor;
    border-radius: 50% 50% 0.1rem 0.1rem / 60% 60% 0.1rem 0.1rem;
  }

  .loaded {
    background: currentColor;
  }
</style>
