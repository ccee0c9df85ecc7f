<!-- Why a game over infrared has stalled, and the ways out. -->
<script lang="ts">
  import type { FollowedView } from '../../common/api/views/kits';
  import { virtualKitsIn } from '../../common/kit-traits';
  import { restoreFollowedGame } from '../game/match-actions';
  import { attempt } from '../state/bridge.svelte';
  import { session } from '../state/session.svelte';
  import Button from '../ui/Button.svelte';
  import Notice from '../ui/Notice.svelte';

  const { game }: { game: FollowedView } = $props();

  const canRestore = $derived(!game.fleets.includes('unknown'));
  const isBetweenBoards = $derived(
    virtualKitsIn(session.kits.kits).every(({ kitId }) => !game.kitIds.includes(kitId)) &&
      !session.kits.facing,
  );
</script>

<Notice tone="problem">
  <div class="stack">
    <p>
      {game.stall}
      {#if canRestore}
        The app can replay the game, and carry it on between the same kits.
        {#if isBetweenBoards}Turn the boards away from each other first.{/if}
      {/if}
    </p>
    <div class="row ways">
      {#if canRestore}
        <Button label="Restore the game" onclick={() => restoreFollowedGame(game.id)} />
      {/if}
      <Button
        label="Keep as unfinished"
        title="Leaves it in History, and restarts the kits for a new game"
        onclick={() => attempt('following:keep-unfinished', game.id)}
      />
    </div>
  </div>
</Notice>

<style>
  .stack {
    gap: 0.4rem;
  }

  .ways {
    flex-wrap: wrap;
  }
</style>
