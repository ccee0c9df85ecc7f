<!-- Turns gestures on the board into changes of a draft. -->
<script lang="ts">
  import { on } from 'svelte/events';
  import { cellName, sameCell, type Cell } from '../../common/cells';
  import { shipName } from '../../common/rules';
  import { describePlacementProblem, shipAt, shipCells } from '../../common/ships';
  import Board from '../board/Board.svelte';
  import FleetLayer from '../board/FleetLayer.svelte';
  import { berthOf, CELL } from '../board/geometry';
  import ShipArt from '../board/ShipArt.svelte';
  import { announce } from '../state/notices.svelte';
  import type { Draft } from './draft.svelte';

  /** `outlined` is the ship that is found first most often. */
  const { draft, outlined }: { draft: Draft; outlined?: number } = $props();

  const { rules, fleet, held, ghost, problem } = $derived(draft);
  const resting = $derived(held ? fleet.with(held.ship, null) : fleet);

  let board: Board;
  let pressed: Cell | null = null;
  /** The ship being dragged was lifted off the board. */
  let lifted = false;
  let justDropped = false;

  export const focus = (): void => board.focus();

  function describe(cell: Cell): string {
    const ship = shipAt(resting, cell);
    return ship < 0 ? 'water' : shipName(rules, ship);
  }

  function moveCursor(cell: Cell): void {
    if (pressed && !sameCell(cell, pressed)) {
      lifted = draft.pickUp(pressed);
      draft.dragging = lifted || held !== null;
      pressed = null;
    }
    draft.cursor = cell;
  }

  function drop(): void {
    if (!held || !ghost) return;
    const placed = `${shipName(rules, held.ship)} placed on ${shipCells(ghost).map(cellName).join(', ')}.`;
    announce(problem ? describePlacementProblem(rules, problem) : placed);
    draft.drop();
  }

  function onrelease(): void {
    justDropped = draft.dragging;
    if (!justDropped) return;
    drop();
    board.focus();
  }

  function onchoose(): void {
    if (justDropped) return;
    if (ghost) drop();
    else draft.take();
  }

  function endGesture({ target }: PointerEvent): void {
    if (lifted && draft.dragging && !justDropped) {
      if (target instanceof Element && target.closest('[data-dock]')) draft.remove();
      else draft.letGo();
    }
    lifted = false;
    pressed = null;
    draft.dragging = false;
    // A drag that ends where it began is followed by a click, which must not undo the drop.
    setTimeout(() => (justDropped = false));
  }

  function oncontextmenu(event: MouseEvent): void {
    event.preventDefault();
    // A finger that rests on a ship before dragging it raises this too.
    if ((event as PointerEvent).pointerType !== 'touch') draft.rotateAtCursor();
  }

  /** Chromium treats a quick drag as a fling, and would use the next tap only to stop that fling. */
  function preventFling(event: TouchEvent): void {
    if (draft.dragging) event.preventDefault();
  }

  $effect(() => on(window, 'touchmove', preventFling, { passive: false }));
</script>

<svelte:window onpointerup={endGesture} onpointercancel={endGesture} />

<div role="presentation" {oncontextmenu}>
  <Board
    bind:this={board}
    board={rules}
    label="Your fleet"
    {describe}
    bind:cursor={() => draft.cursor, moveCursor}
    pointer={draft.pointedShip >= 0 ? 'grab' : held ? 'grabbing' : 'default'}
    onpress={(cell) => (pressed = cell)}
    {onrelease}
    {onchoose}
  >
    <g opacity="0.25">
      <FleetLayer
        {rules}
        fleet={fleet.map((ship, index) => (index === held?.ship ? ship : null))}
      />
    </g>
    {const exposed = $derived(resting[outlined ?? -1])}
    {#if exposed}
      <rect
        class="exposed"
        transform={berthOf(exposed)}
        width={exposed.length * CELL}
        height={CELL}
        rx="14"
      />
    {/if}
    <FleetLayer {rules} fleet={resting} />
    {#if held && ghost}
      <g transform={berthOf(ghost)}>
        <rect class={{ illegal: problem }} width={ghost.length * CELL} height={CELL} rx="10" />
        <ShipArt {rules} ship={held.ship} look={problem ? 'illegal' : 'ghost'} />
      </g>
    {/if}
  </Board>
</div>

<style>
  div {
    /* A ship being moved may hang over the edge, but not over the rest of the screen. */
    overflow: clip;
    overflow-clip-margin: 0.8rem;
  }

  rect {
    fill: color-mix(in srgb, var(--odds) 22%, transparent);
    stroke: var(--odds);
    stroke-width: 4;
  }

  .exposed {
    fill: color-mix(in srgb, var(--flame) 22%, transparent);
    stroke: var(--flame);
  }

  .illegal {
    fill: color-mix(in srgb, var(--warning) 28%, transparent);
    stroke: var(--warning);
    stroke-dasharray: 14 9;
  }
</style>
