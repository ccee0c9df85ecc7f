<script lang="ts">
  import type { Reply } from '../../common/api';
  import { attempt } from '../state/bridge.svelte';
  import { go } from '../state/navigation.svelte';
  import GameList from './GameList.svelte';
  import Replay from './Replay.svelte';

  const { gameId, review = false }: { gameId?: string; review?: boolean } = $props();

  async function open(id: string): Promise<Reply<'history:open'>> {
    const opened = await attempt('history:open', id);
    if (!opened.ok) await go({ section: 'history' });
    return opened;
  }
</script>

{#if gameId}
  {#await open(gameId) then opened}
    {#if opened.ok}<Replay game={opened.value} startReview={review} />{/if}
  {/await}
{:else}
  <GameList />
{/if}
