<script lang="ts">
  import ArrowLeftRight from '@lucide/svelte/icons/arrow-left-right';
  import Film from '@lucide/svelte/icons/film';
  import type { GameView } from '../../../common/api/views/match';
  import { isHuman, sameName } from '../../../common/players';
  import { otherSide, SIDES, type Side } from '../../../common/shots';
  import { possessive } from '../../lib/words';
  import Button from '../../ui/Button.svelte';
  import GameHeading from '../GameHeading.svelte';
  import SideReview from './SideReview.svelte';

  interface Props {
    game: GameView;
    /** The name of the player to review first. */
    player?: string;
    onreplay: () => void;
    onback: () => void;
  }

  const { game, player, onreplay, onback }: Props = $props();

  const { players } = $derived(game);
  const people = $derived(SIDES.filter((each) => isHuman(players[each])));
  let side: Side = $derived(
    people.find((each) => sameName(players[each].name, player ?? '')) ?? people[0] ?? 0,
  );
</script>

<div class="screen">
  <GameHeading {game} {onback}>
    <Button
      label="Review {possessive(players[otherSide(side)].name)} shots"
      icon={ArrowLeftRight}
      onclick={() => (side = otherSide(side))}
    />
    <Button label="Replay" icon={Film} onclick={onreplay} />
  </GameHeading>
  {#key side}<SideReview {game} {side} />{/key}
</div>

<style>
  .screen {
    gap: 0.6rem;
  }
</style>
