<script lang="ts">
  import ChartLine from '@lucide/svelte/icons/chart-line';
  import type { GameView } from '../../../common/api/views/match';
  import { SIDES } from '../../../common/shots';
  import BoardPair from '../../game/BoardPair.svelte';
  import MoveList from '../../game/MoveList.svelte';
  import SaveRecord from '../../game/SaveRecord.svelte';
  import SideBoard from '../../game/SideBoard.svelte';
  import Button from '../../ui/Button.svelte';
  import GameHeading from '../GameHeading.svelte';
  import Steps from './Steps.svelte';

  interface Props {
    game: GameView;
    onreview: () => void;
    onback: () => void;
  }

  const { game, onreview, onback }: Props = $props();

  let upTo = $derived(game.moves.length);
</script>

<div class="screen">
  <GameHeading {game} {onback}>
    {#if game.outcome}<Button label="Review" icon={ChartLine} onclick={onreview} />{/if}
  </GameHeading>
  <div class="seas">
    <BoardPair board={game.rules}>
      {#each SIDES as side (side)}<SideBoard {game} {side} {upTo} />{/each}
    </BoardPair>
    <MoveList {game} {upTo} onchoose={(count) => (upTo = count)} />
  </div>
  <div class="row">
    <Steps {game} bind:upTo />
    <SaveRecord {game} />
  </div>
</div>

<style>
  .screen {
    gap: 0.6rem;
  }
</style>
