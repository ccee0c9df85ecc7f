<!-- Why a seat cannot play, and the ways out. -->
<script lang="ts">
  import {
    KIT_RESTORING,
    KIT_STALLED,
    KIT_STUCK,
    type MatchView,
  } from '../../common/api/views/match';
  import type { Refusal } from '../../common/result';
  import { attempt } from '../state/bridge.svelte';
  import Button from '../ui/Button.svelte';
  import Notice from '../ui/Notice.svelte';
  import KitRemedies from './KitRemedies.svelte';

  const { match, trouble }: { match: MatchView; trouble: Refusal } = $props();
  const { code, message } = $derived(trouble);
</script>

<Notice tone={code === KIT_RESTORING ? 'info' : 'problem'}>
  {message}
  {#snippet actions()}
    {#if code === KIT_STALLED}
      <Button label="Restore the game" onclick={() => attempt('match:restore')} />
    {/if}
    {#if code === KIT_STALLED || (code === KIT_STUCK && match.moves.length > 0)}
      <Button label="Keep as unfinished" onclick={() => attempt('match:leave')} />
    {:else if code === 'kit-absent' || code === 'kit-faulty'}
      <KitRemedies {match} />
    {/if}
  {/snippet}
</Notice>
