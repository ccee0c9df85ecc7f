<script lang="ts">
  import { traitsOf } from '../../common/players';
  import type { NewGameSeats } from '../state/navigation.svelte';
  import { session } from '../state/session.svelte';
  import Battle from '../battle/Battle.svelte';
  import Curtain from '../battle/Curtain.svelte';
  import Home from '../setup/Home.svelte';
  import NewGame from '../setup/NewGame.svelte';
  import Placement from '../battle/Placement.svelte';

  const { newGame }: { newGame?: NewGameSeats } = $props();
</script>

{#if newGame}
  <NewGame preselected={newGame} />
{:else if session.match}
  {const match = $derived(session.match)}
  {const { id, viewer, curtainFor, fleets, players } = $derived(match)}
  <!-- Keyed, so that nothing of one player's screen lingers into the other's. -->
  {#key `${id} ${viewer}`}
    {#if curtainFor !== null}
      <Curtain {match} side={curtainFor} />
    {:else if viewer !== null && fleets[viewer] === 'unplaced' && traitsOf(players[viewer]).playsOnScreen}
      <Placement {match} side={viewer} />
    {:else}
      <Battle {match} />
    {/if}
  {/key}
{:else}
  <Home />
{/if}
