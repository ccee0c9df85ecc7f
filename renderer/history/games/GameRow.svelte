<script lang="ts">
  import Trash from '@lucide/svelte/icons/trash';
  import Trophy from '@lucide/svelte/icons/trophy';
  import { isResumable, remarksOn, type GameSummary } from '../../../common/api/views/history';
  import { SIDES } from '../../../common/shots';
  import { resumeMatch } from '../../game/match-actions';
  import { describeShooting, formatDate } from '../../lib/words';
  import { go } from '../../state/navigation.svelte';
  import Button from '../../ui/Button.svelte';

  const { game, ondelete }: { game: GameSummary; ondelete: () => void } = $props();

  const { id, players, outcome, shots, hits } = $derived(game);
  const remarks = $derived(remarksOn(game).join(' · '));
</script>

<div class="panel">
  <div class="players">
    {#each SIDES as side (side)}
      <p class="row">
        <strong class="clip" title={players[side].name}>{players[side].name}</strong>
        {#if outcome?.winner === side}<span class="won row" title="Won">
            <Trophy aria-hidden /><span class="unseen">won</span>
          </span>{/if}
      </p>
      <p class="muted small clip">
        {describeShooting(shots[side], hits[side], game.volleys?.[side])}
      </p>
    {/each}
  </div>
  <div>
    <p class="clip">{formatDate(game.startedAt)}</p>
    <p class="muted small clip" title={remarks}>{remarks}</p>
  </div>
  <div class="row actions">
    {#if isResumable(game)}<Button label="Resume" onclick={() => resumeMatch(id)} />{/if}
    {#if outcome}<Button
        label="Review"
        onclick={() => go({ section: 'history', gameId: id, review: true })}
      />{/if}
    <Button label="Replay" onclick={() => go({ section: 'history', gameId: id })} />
    <Button label="Delete game" icon={Trash} iconOnly look="quiet" onclick={ondelete} />
  </div>
</div>

<style>
  .panel {
    display: grid;
    grid-template-columns: minmax(0, 1.5fr) minmax(0, 1fr) 12.8rem;
    align-items: center;
    gap: 0.6rem;
    padding: 0 0.4rem 0 0.9rem;
    line-height: 1.3;
  }

  .players {
    display: grid;
    grid-template-columns: minmax(0, 1fr) 10.2rem;
    align-items: center;
    column-gap: 0.5rem;
  }

  .won {
    flex: none;
    position: relative;
    color: var(--accent-text);
  }

  .actions {
    justify-content: flex-end;
    gap: 0.3rem;
  }
</style>
