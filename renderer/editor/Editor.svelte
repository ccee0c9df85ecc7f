<script lang="ts">
  import Eraser from '@lucide/svelte/icons/eraser';
  import Redo2 from '@lucide/svelte/icons/redo-2';
  import RotateCw from '@lucide/svelte/icons/rotate-cw';
  import Shuffle from '@lucide/svelte/icons/shuffle';
  import Undo2 from '@lucide/svelte/icons/undo-2';
  import WandSparkles from '@lucide/svelte/icons/wand-sparkles';
  import { onMount, tick, untrack, type Snippet } from 'svelte';
  import type { Level } from '../../common/players';
  import { shipName } from '../../common/rules';
  import { describePlacementProblem, isComplete, type PartialFleet } from '../../common/ships';
  import Fit from '../board/Fit.svelte';
  import { chartAspect } from '../board/geometry';
  import { attempt } from '../state/bridge.svelte';
  import { hasModifier, isForScreen } from '../lib/keys';
  import Button from '../ui/Button.svelte';
  import Dock from './Dock.svelte';
  import type { Draft } from './draft.svelte';
  import EditorBoard from './EditorBoard.svelte';
  import { LayoutCoach } from './layout-coach.svelte';
  import Rating from './Rating.svelte';

  interface Props {
    draft: Draft;
    /** The computer level that the fleet is being placed against. */
    opponent?: Level;
    /** Shown under the rating: whatever is done with the finished fleet. */
    children?: Snippet;
  }

  const { draft, opponent, children }: Props = $props();

  const coach = untrack(() => new LayoutCoach(draft, opponent !== undefined));
  const { rules, fleet, held, problem } = $derived(draft);
  let board: EditorBoard;

  const guidance = $derived.by(() => {
    if (problem) return describePlacementProblem(rules, problem);
    if (!held) {
      return isComplete(fleet)
        ? 'Drag a ship to move it. Right-click or press R to turn it.'
        : 'Take a ship from the dock, or click open water for the next one.';
    }
    const way = held.orientation === 'H' ? 'across' : 'down';
    if (draft.isMoving)
      return `Move the ${shipName(rules, held.ship)} (${way}), or press Esc to put it back.`;
    if (draft.pointedShip >= 0)
      return `Place the ${shipName(rules, held.ship)} (${way}) on open water, or pick up the ${shipName(rules, draft.pointedShip)}.`;
    return `Place the ${shipName(rules, held.ship)} (${way}). Right-click or press R to turn it.`;
  });

  async function fill(placed: PartialFleet): Promise<void> {
    const asked = rules;
    const filled = await attempt('fleet:fill', { rules, placed });
    const origin = placed.some(Boolean) ? undefined : ({ from: 'shuffle' } as const);
    if (filled.ok && rules === asked) draft.replace(filled.value, origin);
  }

  const shuffle = (): Promise<void> =>
    fill(fleet.map((position, ship) => (draft.locked.includes(ship) ? position : null)));

  function shortcutFor(event: KeyboardEvent): (() => void) | undefined {
    const key = event.key.toLowerCase();
    if (hasModifier(event)) {
      if (key === 'y' || (key === 'z' && event.shiftKey)) return () => draft.redo();
      return key === 'z' ? () => draft.undo() : undefined;
    }
    return {
      r: () => draft.rotate(),
      escape: () => draft.letGo(),
      delete: () => draft.remove(),
      backspace: () => draft.remove(),
    }[key];
  }

  function onkeydown(event: KeyboardEvent): void {
    const shortcut = isForScreen(event) && shortcutFor(event);
    if (!shortcut) return;
    event.preventDefault();
    shortcut();
  }

  /** The arrow keys work on the board. So the focus returns there after a mouse click on a tool, or if that tool is now disabled. */
  async function returnToBoard({ detail, target }: MouseEvent): Promise<void> {
    if (detail > 0) return board.focus();
    await tick();
    if (target instanceof HTMLButtonElement && target.disabled) board.focus();
  }

  onMount(() => board.focus());
</script>

<svelte:window {onkeydown} />

<div class="seas">
  <div class="side stack">
    <Dock {draft} onchoose={() => board.focus()} />
    <div class="tools" role="presentation" onclick={returnToBoard}>
      <Button
        label="Rotate"
        icon={RotateCw}
        disabled={!held && !fleet.some(Boolean)}
        onclick={() => draft.rotate()}
      />
      <Button
        label="Clear"
        icon={Eraser}
        disabled={!fleet.some(Boolean)}
        onclick={() => draft.clear()}
      />
      <Button label="Undo" icon={Undo2} disabled={!draft.canUndo} onclick={() => draft.undo()} />
      <Button label="Redo" icon={Redo2} disabled={!draft.canRedo} onclick={() => draft.redo()} />
      <Button
        label="Shuffle"
        icon={Shuffle}
        title="Places every unlocked ship at random"
        onclick={shuffle}
      />
      <Button
        label="Fill in"
        icon={WandSparkles}
        title="Places the remaining ships at random"
        disabled={isComplete(fleet)}
        onclick={() => fill(fleet).then(() => board.focus())}
      />
    </div>
  </div>
  <Fit aspect={chartAspect(rules)} reserve="2.2rem">
    <EditorBoard
      bind:this={board}
      {draft}
      outlined={coach.isFinal ? coach.rating?.foundFirst.ship : undefined}
    />
    <p class={['guidance', { problem }]} role="status">{guidance}</p>
  </Fit>
  <div class="side stack">
    <Rating {draft} {coach} {opponent} />
    {@render children?.()}
  </div>
</div>

<style>
  .side {
    flex: none;
    width: 15rem;
  }

  .tools {
    display: grid;
    grid-template-columns: 1fr 1fr;
    gap: 0.4rem;
  }

  .guidance {
    /* Wider than a narrow board, and centred under it. */
    width: 100cqw;
    height: 2.2rem;
    margin-left: calc(50% - 50cqw);
    padding-top: 0.6rem;
    color: var(--muted);
    line-height: 1.1;
    text-align: center;
  }

  .problem {
    color: var(--danger);
    font-weight: 600;
  }
</style>
