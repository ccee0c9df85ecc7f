<script lang="ts" module>
  export type Rematch =
    | { state: 'possible' | 'asked' | 'impossible' }
    /** The host has begun the next game. */
    | { state: 'started'; accept(): void };
</script>

<script lang="ts">
  import RotateCcw from '@lucide/svelte/icons/rotate-ccw';
  import Button from '../../ui/Button.svelte';
  import { connection } from '../connection.svelte';

  const { rematch }: { rematch: Rematch } = $props();
</script>

{#if rematch.state === 'possible'}
  <Button label="Rematch" icon={RotateCcw} onclick={() => connection.attempt('rematch')} />
{:else if rematch.state === 'started'}
  <Button label="Join the rematch" onclick={rematch.accept} />
{/if}
