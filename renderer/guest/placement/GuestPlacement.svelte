<!-- The fleet starts out shuffled, since moving ships by touch is easier than placing each from a dock. -->
<script lang="ts">
  import Check from '@lucide/svelte/icons/check';
  import RotateCw from '@lucide/svelte/icons/rotate-cw';
  import Shuffle from '@lucide/svelte/icons/shuffle';
  import Undo2 from '@lucide/svelte/icons/undo-2';
  import { untrack } from 'svelte';
  import type { MatchView } from '../../../common/api/views/match';
  import { shipName } from '../../../common/rules';
  import { describePlacementProblem } from '../../../common/ships';
  import { otherSide, type Side } from '../../../common/shots';
  import Fit from '../../board/Fit.svelte';
  import { chartAspect } from '../../board/geometry';
  import { Draft } from '../../editor/draft.svelte';
  import EditorBoard from '../../editor/EditorBoard.svelte';
  import { hasModifier } from '../../lib/keys';
  import { describeRules, shortName } from '../../lib/words';
  import Button from '../../ui/Button.svelte';
  import { connection } from '../connection.svelte';
  import { device } from '../device.svelte';
  import { keep, recall } from '../kept';
  import { dropNearby } from './drop-nearby';

  const { match, side }: { match: MatchView; side: Side } = $props();

  const { id: matchId, rules } = untrack(() => match);
  const kept = recall('draft');
  let draft = $state.raw(kept?.matchId === matchId ? new Draft(rules, kept.fleet) : undefined);
  let board: EditorBoard | undefined = $state();

  const opponent = $derived(shortName(match.players[otherSide(side)].name));
  const isOpponentReady = $derived(match.fleets[otherSide(side)] !== 'unplaced');

  const guidance = $derived.by(() => {
    if (draft?.problem) return describePlacementProblem(rules, draft.problem);
    if (draft?.held) {
      const ship = shipName(rules, draft.held.ship);
      return device.hasTouch
        ? `Tap where the ${ship} should go, or rotate it.`
        : `Move the ${ship}, or press Esc to put it back.`;
    }
    return device.hasTouch
      ? 'Drag a ship to move it. Tap one, then Rotate, to turn it.'
      : 'Drag a ship to move it. Right-click or press R to turn it.';
  });

  async function shuffle(): Promise<void> {
    const shuffled = await connection.attempt('shuffle');
    if (shuffled.ok && draft) draft.replace(shuffled.value);
    else if (shuffled.ok) draft = new Draft(rules, shuffled.value);
  }

  function rotate(): void {
    draft?.rotate();
    if (draft?.held) dropNearby(draft);
  }

  function ready(): void {
    draft?.drop();
    if (draft?.finished) void connection.attempt('place', draft.finished);
  }

  function onkeydown(event: KeyboardEvent): void {
    if (hasModifier(event)) return;
    if (event.key.toLowerCase() === 'r') draft?.rotate();
    else if (event.key === 'Escape') draft?.letGo();
  }

  $effect(() => {
    if (draft) keep('draft', { matchId, fleet: draft.fleet });
    else if (connection.isOnline) void shuffle();
  });
  $effect(() => {
    if (!device.hasTouch) board?.focus();
  });
</script>

<svelte:window {onkeydown} />

<div class="placement">
  <header>
    <h1>Place your fleet</h1>
    <p class="muted small">{describeRules(rules)}</p>
    <p class={['small', isOpponentReady ? 'ready' : 'muted']} role="status">
      {opponent} is {isOpponentReady ? 'ready' : 'placing ships'}.
    </p>
  </header>
  <div class="sea">
    <Fit aspect={chartAspect(rules)}>
      {#if draft}<EditorBoard bind:this={board} {draft} />{/if}
    </Fit>
  </div>
  <p class={['guidance', 'small', draft?.problem ? 'problem' : 'muted']} role="status">
    {guidance}
  </p>
  <div class="controls">
    <div class="toolbar">
      <Button label="Rotate" icon={RotateCw} onclick={rotate} />
      <Button label="Shuffle" icon={Shuffle} onclick={shuffle} />
      <Button label="Undo" icon={Undo2} disabled={!draft?.canUndo} onclick={() => draft?.undo()} />
    </div>
    <Button
      label="Ready"
      icon={Check}
      look="primary"
      large
      disabled={!draft || draft.problem !== undefined}
      onclick={ready}
    />
  </div>
</div>

<style>
  .placement {
    display: grid;
    grid-template: 'header' auto 'sea' minmax(0, 1fr) 'guidance' 2.5rem 'controls' auto / minmax(
        0,
        1fr
      );
    gap: 0.4rem;
  }

  header {
    grid-area: header;
    text-align: center;
  }

  .ready {
    color: var(--good);
    font-weight: 600;
  }

  .sea {
    display: flex;
    grid-area: sea;
  }

  .guidance {
    grid-area: guidance;
    align-self: center;
    line-height: 1.2;
    text-align: center;
  }

  .problem {
    color: var(--danger);
    font-weight: 600;
  }

  .controls {
    display: grid;
    grid-area: controls;
    gap: 0.4rem;
  }

  /* The board needs the height more than Ready needs the width. */
  @media (orientation: portrait) and (max-height: 620px) {
    .controls {
      grid-template-columns: 3fr 2fr;
      align-items: center;
    }
  }

  @media (orientation: landscape) {
    .placement {
      grid-template:
        'sea .' 1fr
        'sea header' auto
        'sea guidance' minmax(3.5rem, auto)
        'sea controls' auto
        'sea .' 1fr
        / min(100dvh - 1rem, 100vw - 16rem, 44rem) minmax(0, 20rem);
      justify-content: center;
      column-gap: 2.5vw;
    }
  }
</style>
