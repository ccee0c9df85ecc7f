<script lang="ts">
  import type { Reply } from '../../common/api';
  import { attempt } from '../state/bridge.svelte';
  import { go, type HistoryPlace } from '../state/navigation.svelte';
  import GameList from './games/GameList.svelte';
  import PlayerScreen from './player/PlayerScreen.svelte';
  import Replay from './replay/Replay.svelte';
  import ReviewScreen from './review/ReviewScreen.svelte';

  const { place }: { place: HistoryPlace } = $props();
  const { gameId, review = false, player } = $derived(place);

  const back = (): Promise<boolean> => go({ section: 'history', player });

  async function open(id: string): Promise<Reply<'history:open'>> {
    const opened = await attempt('history:open', id);
    if (!opened.ok) await back();
    return opened;
  }
</script>

{#if gameId}
  {#await open(gameId) then opened}
    {#if opened.ok}
      {const game = $derived(opened.value)}
      {#if review}
        <ReviewScreen
          {game}
          {player}
          onreplay={() => go({ ...place, review: false })}
          onback={back}
        />
      {:else}
        <Replay {game} onreview={() => go({ ...place, review: true })} onback={back} />
      {/if}
    {/if}
  {/await}
{:else if player}
  {#await attempt('history:player', player) then records}
    <PlayerScreen name={player} records={records.ok ? records.value : []} />
  {/await}
{:else}
  <GameList />
{/if}
