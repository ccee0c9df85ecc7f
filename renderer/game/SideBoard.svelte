<!-- One side's sea: its name, its board with the enemy's shots, and what is left of its fleet. -->
<script lang="ts">
  import { cellIndex, cellName, sameCell, type Cell } from '../../common/cells';
  import type { Odds } from '../../common/api/views/coach';
  import type { GameView } from '../../common/api/views/match';
  import { fleetCellCount } from '../../common/rules';
  import { isFleet } from '../../common/ships';
  import { countHits, otherSide, shotsBy, type Side } from '../../common/shots';
  import Board from '../board/Board.svelte';
  import Fit from '../board/Fit.svelte';
  import FleetLayer from '../board/FleetLayer.svelte';
  import FleetStatus from '../board/FleetStatus.svelte';
  import { centreOf, chartAspect } from '../board/geometry';
  import OddsLayer from '../board/OddsLayer.svelte';
  import Reticle from '../board/Reticle.svelte';
  import ShotLayer from '../board/ShotLayer.svelte';
  import Target from '../board/Target.svelte';
  import { describeCells, watersOf } from '../board/waters';
  import { ARROW_STEPS } from '../lib/keys';
  import { percent, possessive } from '../lib/words';

  interface Props {
    game: GameView;
    /** Whose fleet lies here. */
    side: Side;
    /** How many moves to show. */
    upTo: number;
    title?: string;
    odds?: Odds;
    hints?: Cell[];
    /** Cells marked to be fired at, in order. */
    marked?: Cell[];
    /** A cell that is being called by keyboard, away from the board. */
    called?: Cell;
    /** The viewer may fire here. */
    aiming?: boolean;
    /** For a short screen: the ships are counted, but not drawn under the board. */
    compact?: boolean;
    onchoose?: (cell: Cell) => void;
  }

  const {
    game,
    side,
    upTo,
    title,
    odds,
    hints = [],
    marked = [],
    called,
    aiming,
    compact,
    onchoose,
  }: Props = $props();

  const rules = $derived(game.rules);
  const name = $derived(title ?? `${possessive(game.players[side].name)} fleet`);
  const shots = $derived(shotsBy(game.moves.slice(0, upTo), otherSide(side)));
  const fleet = $derived(game.fleets[side]);
  const waters = $derived(watersOf(rules, isFleet(fleet) ? fleet : null, shots));
  const latest = $derived(shots.filter(({ volley }) => volley === shots.at(-1)?.volley).length);
  const cellWords = $derived(describeCells(rules, waters));
  const known = $derived(rules.announceSunk || isFleet(fleet));
  const tally = $derived(
    known
      ? `${waters.sunk.filter((sunk) => !sunk).length} of ${waters.sunk.length} afloat`
      : `${countHits(shots)} of ${fleetCellCount(rules)} cells hit`,
  );
  const isOpen = (cell: Cell): boolean => !shots.some((shot) => sameCell(shot.cell, cell));

  let board: Board;
  let cursor: Cell = $state.raw({ col: 0, row: 0 });

  export function focus(cell = cursor): void {
    cursor = cell;
    board.focus();
  }

  /** A battle opens with the focus on its heading, and the first arrow key brings it here. */
  function onkeydown({ key, target }: KeyboardEvent): void {
    const isOnNoControl = target instanceof Element && target.matches('h1, body');
    if (aiming && ARROW_STEPS[key] && isOnNoControl) focus();
  }

  const isMarked = (cell: Cell): boolean => marked.some((each) => sameCell(each, cell));

  let lastClicked: EventTarget | null = null;

  /** Ignores the second click on one cell. A phone also reports taps on two cells as a double click. */
  function onclickcapture(event: MouseEvent): void {
    if (event.detail > 1 && event.target === lastClicked) event.stopPropagation();
    lastClicked = event.target;
  }

  function describe(cell: Cell): string {
    const chance = odds && isOpen(cell) ? odds.chances[cellIndex(rules, cell)] : undefined;
    const state = cellWords.get(cellName(cell)) ?? (isMarked(cell) ? 'marked' : 'not fired at');
    return chance === undefined ? state : `${state}, ${percent(chance)}`;
  }
</script>

<svelte:window {onkeydown} />

<Fit aspect={chartAspect(rules)} reserve={compact ? '2.1rem' : '4.2rem'}>
  <div class={['side', { target: aiming }]} {onclickcapture}>
    <div class="row heading">
      <h2 class="grow clip">{name}</h2>
      <span class="muted small">{tally}</span>
    </div>
    <Board
      bind:this={board}
      bind:cursor
      board={rules}
      label={name}
      {describe}
      pointer={aiming ? 'crosshair' : 'default'}
      {onchoose}
    >
      {#snippet children(pointedAt)}
        {const aim = $derived(called ?? pointedAt)}
        {#if odds}
          <OddsLayer board={rules} chances={odds.chances} shot={shots.map(({ cell }) => cell)}>
            <FleetLayer {rules} fleet={waters.ships} sunk={waters.sunk} />
          </OddsLayer>
        {:else}
          <FleetLayer {rules} fleet={waters.ships} sunk={waters.sunk} />
        {/if}
        <ShotLayer marks={waters.marks} {latest} />
        {#each hints as hint (cellName(hint))}<circle
            class="hint"
            r="52"
            transform={centreOf(hint)}
          />{/each}
        {#each marked as cell, index (cellName(cell))}<Target
            {cell}
            order={rules.salvo || marked.length > 1 ? index + 1 : undefined}
          />{/each}
        {#if aiming && aim && isOpen(aim) && !isMarked(aim)}<Reticle cell={aim} />{/if}
      {/snippet}
    </Board>
    {#if !compact}<FleetStatus {rules} sunk={waters.sunk} {known} />{/if}
  </div>
</Fit>

<style>
  .side {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: 0.45rem;
  }

  /* Over a narrow board, these reach out to either side of it. */
  .heading,
  .side > :global(ul) {
    justify-self: center;
    width: max(100%, min(100cqw, 16rem));
  }

  .heading {
    align-items: baseline;
    height: 1.6rem;
    white-space: nowrap;
  }

  .hint {
    fill: none;
    stroke: #fff;
    stroke-width: 11;
    filter: drop-shadow(0 0 8px #04162a);
  }

  /* On a layer of its own, or every turn would repaint the whole sea. */
  .side > :global(.board)::after {
    content: '';
    position: absolute;
    inset: -2px;
    border: 2px solid var(--flame);
    border-radius: calc(var(--radius) + 2px);
    opacity: 0;
    pointer-events: none;
    will-change: opacity;
  }

  .target > :global(.board)::after {
    opacity: 1;
  }
</style>
