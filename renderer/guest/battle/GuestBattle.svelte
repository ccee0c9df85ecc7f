<script lang="ts">
  import Flag from '@lucide/svelte/icons/flag';
  import ListOrdered from '@lucide/svelte/icons/list-ordered';
  import Undo2 from '@lucide/svelte/icons/undo-2';
  import Volume2 from '@lucide/svelte/icons/volume-2';
  import VolumeX from '@lucide/svelte/icons/volume-x';
  import { onMount, tick } from 'svelte';
  import { hasBegun, type MatchView } from '../../../common/api/views/match';
  import type { Cell } from '../../../common/cells';
  import { otherSide, type Side } from '../../../common/shots';
  import Banner from '../../battle/Banner.svelte';
  import { Calls } from '../../battle/calls.svelte';
  import MoveList from '../../game/MoveList.svelte';
  import { confirmResigning } from '../../game/resigning';
  import SideBoard from '../../game/SideBoard.svelte';
  import { focusHeading } from '../../lib/keys';
  import { toast } from '../../state/notices.svelte';
  import Button from '../../ui/Button.svelte';
  import Dialog from '../../ui/Dialog.svelte';
  import { connection } from '../connection.svelte';
  import { device } from '../device.svelte';
  import { keep, recall } from '../kept';
  import FireButton from './FireButton.svelte';
  import RematchButton, { type Rematch } from './RematchButton.svelte';
  import SmallBoard from './SmallBoard.svelte';

  const { match, side, rematch }: { match: MatchView; side: Side; rematch: Rematch } = $props();

  const { moves, outcome } = $derived(match);
  const enemy = $derived(otherSide(side));
  const isPlaying = $derived(hasBegun(match) && !outcome);
  const isRoomy = $derived(device.roomy.current);
  const titleOf = (each: Side): string => (each === side ? 'Your fleet' : 'Enemy waters');

  /** How many moves the boards show, while looking back. */
  let lookingBack: number | null = $state(null);
  const upTo = $derived(lookingBack ?? moves.length);
  let isOwnEnlarged = $state(false);
  const large = $derived(isOwnEnlarged && !isRoomy ? side : enemy);
  const isElsewhere = $derived(lookingBack !== null || large === side);
  let isListing = $state(false);

  let board: SideBoard | undefined = $state();
  let fireButton: FireButton;

  const calls = new Calls({
    match: () => match,
    send: (cells) => connection.attempt('fire', cells),
    explain: (problem) => toast(problem, { tone: 'problem' }),
    onlyAims: () => device.hasTouch,
  });

  async function choose(cell: Cell): Promise<void> {
    calls.toggle(cell);
    await tick();
    if (calls.isReady) fireButton.focus();
  }

  async function returnToBattle(): Promise<void> {
    lookingBack = null;
    isOwnEnlarged = false;
    await tick();
    board?.focus();
  }

  function fire(): void {
    calls.fire();
    if (!device.hasTouch) board?.focus();
  }

  function lookAt(count: number): void {
    lookingBack = count < moves.length ? count : null;
    // The list covers the board. Only the arrow keys need it to stay.
    if (device.hasTouch) isListing = false;
  }

  async function resign(): Promise<void> {
    if (await confirmResigning()) await connection.attempt('resign');
  }

  onMount(() => {
    const kept = recall('marks');
    if (kept?.matchId === match.id) calls.restore(kept.cells);
    // Not the board, where a repeat of the key that opened this screen would fire a shot.
    focusHeading();
  });
  $effect(() => void keep('marks', { matchId: match.id, cells: calls.marked }));
</script>

<svelte:window onkeydown={({ key }) => key === 'Escape' && !isListing && calls.clear()} />

<div class={['battle', isRoomy ? 'roomy' : 'tight']}>
  <div class="banner">
    <Banner
      {match}
      {lookingBack}
      compact={!isRoomy}
      note={match.trouble?.message}
      howToFire={device.hasTouch
        ? 'Tap a cell in enemy waters, then fire.'
        : 'Click a cell, or use the arrow keys and Enter.'}
    >
      {#if outcome ? lookingBack !== null : isElsewhere}
        <Button label="Back" icon={Undo2} onclick={returnToBattle} />
      {:else if outcome}
        <RematchButton {rematch} />
      {/if}
    </Banner>
  </div>

  {#if isRoomy}
    <div class="own"><SideBoard game={match} {side} {upTo} title={titleOf(side)} /></div>
  {/if}
  <div class="large">
    {#key large}
      <SideBoard
        bind:this={board}
        game={match}
        side={large}
        {upTo}
        title={titleOf(large)}
        compact={device.short.current && !isRoomy}
        marked={isElsewhere ? undefined : calls.marked}
        aiming={isPlaying && !isElsewhere && (match.turn === side || !device.hasTouch)}
        onchoose={isElsewhere ? returnToBattle : isPlaying ? choose : undefined}
      />
    {/key}
  </div>
  {#if isRoomy}
    <div class="moves"><MoveList game={match} {upTo} onchoose={lookAt} /></div>
  {:else}
    <SmallBoard
      game={match}
      side={otherSide(large)}
      {upTo}
      title={titleOf(otherSide(large))}
      onclick={() => (isOwnEnlarged = !isOwnEnlarged)}
    />
  {/if}

  <FireButton bind:this={fireButton} {match} {calls} {rematch} {isElsewhere} onfire={fire} />
  <div class="toolbar">
    {#if !isRoomy}<Button
        label="Moves"
        icon={ListOrdered}
        onclick={() => (isListing = true)}
      />{/if}
    <Button
      label={device.hasSound ? 'Mute' : 'Unmute'}
      icon={device.hasSound ? Volume2 : VolumeX}
      onclick={() => device.toggleSound()}
    />
    <Button label="Resign" icon={Flag} disabled={!isPlaying} onclick={resign} />
  </div>
</div>

{#if isListing}
  <Dialog title="Moves" width="22rem" onclose={() => (isListing = false)}>
    <div class="listing"><MoveList game={match} {upTo} onchoose={lookAt} /></div>
  </Dialog>
{/if}

<style>
  .battle {
    display: grid;
    gap: 0.45rem;
  }

  .banner {
    grid-area: banner;
  }

  .own,
  .large,
  .moves,
  .listing {
    display: flex;
    min-width: 0;
  }

  .own {
    grid-area: own;
  }

  .large {
    grid-area: large;
  }

  .moves {
    grid-area: moves;
  }

  .toolbar {
    grid-area: tools;
  }

  .listing {
    height: min(26rem, 100dvh - 8.5rem);
    --moves-width: 100%;
    --move-height: 2.2rem;
  }

  .listing > :global(.panel) {
    padding: 0;
    border: 0;
    box-shadow: none;
  }

  .tight {
    --small: clamp(7rem, min(21dvh, 44vw), 18rem);
    grid-template:
      'banner banner' auto
      'large large' minmax(0, 1fr)
      'small button' calc(var(--small) - 3.2rem)
      'small tools' 3.2rem
      / calc(var(--small) - 0.3rem) minmax(0, 1fr);
  }

  @media (orientation: landscape) {
    .tight {
      grid-template:
        'large banner banner' auto
        'large small tools' minmax(0, 1fr)
        'large button button' 3.4rem
        / min(100dvh - 3.1rem, 100vw - 17rem) minmax(0, 20rem) 4.2rem;
      justify-content: center;
    }

    .tight .toolbar {
      grid-auto-flow: row;
      grid-auto-rows: minmax(0, 1fr);
    }

    .tight .toolbar > :global(.button) {
      height: auto;
    }
  }

  .roomy {
    grid-template:
      'banner banner banner' auto
      'own large moves' minmax(0, 1fr)
      '. button tools' auto
      / minmax(0, 1fr) minmax(0, 1fr) auto;
    gap: 0.8rem 1rem;
    padding: 0.4rem 0.7rem;
  }
</style>
