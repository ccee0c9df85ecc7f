<!-- A game between kits over infrared. It keeps up with the latest move unless another is chosen. -->
<script lang="ts">
  import type { FollowedView } from '../../common/api/views/kits';
  import { SIDES } from '../../common/shots';
  import MoveList from '../game/MoveList.svelte';
  import SideBoard from '../game/SideBoard.svelte';
  import { attempt } from '../state/bridge.svelte';
  import { session } from '../state/session.svelte';
  import { possessive } from '../lib/words';
  import Switch from '../ui/Switch.svelte';
  import StallNotice from './StallNotice.svelte';

  const { game }: { game: FollowedView } = $props();

  const { players, outcome, turn, moves } = $derived(game);
  let chosen: number | null = $state(null);
  const upTo = $derived(Math.min(chosen ?? Infinity, moves.length));
  // A shot cannot be answered while the kits are paused.
  const isStalled = $derived(game.stall !== null && !session.kits.paused);
  const standing = $derived.by(() => {
    if (outcome) return `${players[outcome.winner].name} wins`;
    if (isStalled) return 'The game has stalled';
    if (game.abandoned) return 'Abandoned: a kit left';
    const absent = session.kits.kits.find(
      (kit) => game.kitIds.includes(kit.kitId) && kit.kind === 'physical' && !kit.game,
    );
    return absent ? `Waiting for ${absent.name}` : `${possessive(players[turn ?? 0].name)} turn`;
  });
</script>

<div class="row">
  <p class="grow clip standing" role="status">
    {standing}
  </p>
  {#if !outcome}
    <Switch
      label="Show fleets"
      bind:checked={() => session.kits.showsFleets, (shown) => attempt('kits:show-fleets', shown)}
    />
  {/if}
</div>
{#if isStalled}<StallNotice {game} />{/if}
<div class="seas">
  {#each SIDES as side (side)}<SideBoard {game} {side} {upTo} title={players[side].name} />{/each}
</div>
<div class="moves">
  <MoveList {game} {upTo} onchoose={(count) => (chosen = count < moves.length ? count : null)} />
</div>

<style>
  .standing {
    font: 600 1.5rem var(--font-display);
  }

  .seas {
    flex: 5;
    gap: 0.7rem;
  }

  .moves {
    display: flex;
    flex: 2;
    min-height: 0;
    --moves-width: 100%;
  }
</style>
