<script lang="ts">
  import DoorClosed from '@lucide/svelte/icons/door-closed';
  import Radio from '@lucide/svelte/icons/radio';
  import Users from '@lucide/svelte/icons/users';
  import { untrack } from 'svelte';
  import type { MatchView } from '../../common/api/views/match';
  import type { GuestView } from '../../common/guest/api';
  import { commentator } from '../battle/commentary';
  import { headline } from '../battle/headline';
  import { applyAppearance } from '../state/appearance.svelte';
  import { questions } from '../state/questions.svelte';
  import EmptyState from '../ui/EmptyState.svelte';
  import type { Icon } from '../ui/icon';
  import QuestionDialog from '../ui/QuestionDialog.svelte';
  import Toasts from '../ui/Toasts.svelte';
  import GuestBattle from './battle/GuestBattle.svelte';
  import type { Rematch } from './battle/RematchButton.svelte';
  import { connection } from './connection.svelte';
  import { device } from './device.svelte';
  import Join from './Join.svelte';
  import GuestPlacement from './placement/GuestPlacement.svelte';
  import Reconnecting from './Reconnecting.svelte';

  const ENDINGS = {
    removed: 'The host has withdrawn this link. To play, ask them for the new one.',
    closed: 'The host has left the game. To continue playing, ask them for a new link.',
  };

  const view = $derived(connection.view);
  const current = $derived(view?.seat === 'yours' ? view.match : null);

  /** A finished game stays on show, whatever the host does next, until the guest wants another. */
  let finished: MatchView | null = $state.raw(null);
  const match = $derived(
    view?.seat === 'gone' && view.why === 'removed' ? null : (finished ?? current),
  );

  function rematchOf(now: GuestView | null): Rematch {
    if (now?.seat !== 'yours') return { state: 'impossible' };
    if (now.match.id !== match?.id) return { state: 'started', accept: () => (finished = null) };
    return { state: now.wantsRematch ? 'asked' : 'possible' };
  }

  const comment = commentator(null, () => device.hasSound);

  $effect.pre(() => applyAppearance({ theme: 'system', animation: 'system' }));
  $effect(() => {
    if (view?.seat === 'yours' && view.wantsRematch) finished = null;
    else if (current?.outcome) finished ??= current;
  });
  $effect(() => {
    const latest = match;
    untrack(() => comment(latest));
    document.title = latest ? `${headline(latest)} · Battleships` : 'Funkit Battleships';
  });
</script>

{#snippet message(icon: Icon, title: string, detail: string)}
  <h1 class="unseen">Funkit Battleships</h1>
  <div class="message" role="status"><EmptyState {icon} {title} {detail} /></div>
{/snippet}

<main>
  {#if match && match.viewer !== null}
    {#key match.id}
      {#if match.fleets[match.viewer] === 'unplaced' && !match.outcome}
        <GuestPlacement {match} side={match.viewer} />
      {:else}
        <GuestBattle {match} side={match.viewer} rematch={rematchOf(view)} />
      {/if}
    {/key}
  {:else if view?.seat === 'free'}
    <Join {...view} />
  {:else if view?.seat === 'taken'}
    {@render message(
      Users,
      'Sorry, this seat is taken',
      'Someone else joined first. If you joined in another browser, go back to that browser, or ask the host for a new link.',
    )}
  {:else if view?.seat === 'gone'}
    {@render message(DoorClosed, 'This invitation has ended', ENDINGS[view.why])}
  {:else}
    {@render message(Radio, 'Connecting', 'Looking for the host’s computer.')}
  {/if}
  {#if !connection.isOnline && view?.seat !== 'gone'}<Reconnecting />{/if}
</main>

{#each questions.current ? [questions.current] : [] as question (question)}
  <QuestionDialog {question} settle={question.settle} />
{/each}
<Toasts />

<style>
  main {
    position: relative;
    display: grid;
    flex: 1;
    grid-template: minmax(0, 1fr) / minmax(0, 1fr);
    width: 100%;
    max-width: 90rem;
    min-height: 0;
    margin-inline: auto;
  }

  .message {
    display: flex;
  }
</style>
