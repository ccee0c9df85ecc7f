<script lang="ts">
  import type { NewGameWish } from '../state/navigation.svelte';
  import { session } from '../state/session.svelte';
  import Battle from './Battle.svelte';
  import Curtain from './Curtain.svelte';
  import Home from './Home.svelte';
  import NewGame from './NewGame.svelte';
  import Placement from './Placement.svelte';

  const { newGame }: { newGame?: NewGameWish } = $props();
</script>

{#if newGame}
  <NewGame wish={newGame} />
{:else if session.match}
  {const match = $derived(session.match)}
  {const { id, viewer, curtainFor, placed, players } = $derived(match)}
  <!-- Keyed, so that nothing of one player's screen lingers into the other's. -->
  {#key `${id} ${viewer}`}
    {#if curtainFor !== null}
      <Curtain {match} side={curtainFor} />
    {:else if viewer !== null && !placed[viewer] && players[viewer].kind === 'person'}
      <Placement {match} side={viewer} />
    {:else}
      <Battle {match} />
    {/if}
  {/key}
{:else}
  <Home />
{/if}
