<!-- The sea that the reviewed player fired at, with a key to whatever is drawn on it. -->
<script lang="ts">
  import type { Odds } from '../../../common/api/views/coach';
  import { cellIndex, cellName, sameCell, type Cell } from '../../../common/cells';
  import type { Rules } from '../../../common/rules';
  import type { Fleet } from '../../../common/ships';
  import type { Shot } from '../../../common/shots';
  import Board from '../../board/Board.svelte';
  import Fit from '../../board/Fit.svelte';
  import FleetLayer from '../../board/FleetLayer.svelte';
  import FleetStatus from '../../board/FleetStatus.svelte';
  import { centreOf, chartAspect } from '../../board/geometry';
  import OddsLayer from '../../board/OddsLayer.svelte';
  import Reticle from '../../board/Reticle.svelte';
  import ShotLayer from '../../board/ShotLayer.svelte';
  import { describeCells, watersOf } from '../../board/waters';
  import { percent } from '../../lib/words';
  import Rank from './Rank.svelte';

  interface Props {
    rules: Rules;
    label: string;
    shots: Shot[];
    /** Without this, only the wrecks that the shooter knew of are drawn. */
    fleet?: Fleet;
    odds?: Odds;
    /** The shot being judged, the rest of its volley, and the likeliest cell. */
    fired?: Cell;
    alsoFired?: Cell[];
    best?: Cell;
    /** The biggest mistakes, in order. */
    ranked?: Cell[];
    /** The player is to choose a shot. */
    aiming?: boolean;
    onchoose?: (cell: Cell) => void;
  }

  const {
    rules,
    label,
    shots,
    fleet,
    odds,
    fired,
    alsoFired = [],
    best,
    ranked = [],
    aiming = false,
    onchoose,
  }: Props = $props();

  const waters = $derived(watersOf(rules, fleet ?? null, shots));
  const cellWords = $derived(describeCells(rules, waters));
  const ring = $derived(best && fired && !sameCell(best, fired) ? best : undefined);

  let board: Board;

  export const focus = (): void => board.focus();

  function describe(cell: Cell): string {
    const chance = odds?.chances[cellIndex(rules, cell)];
    const open = alsoFired.some((each) => sameCell(each, cell)) ? 'in this volley' : 'not fired at';
    return (
      cellWords.get(cellName(cell)) ?? (chance === undefined ? open : `${open}, ${percent(chance)}`)
    );
  }
</script>

{#snippet frame(cell: Cell, name: string)}
  <rect class={name} x="-47" y="-47" width="94" height="94" rx="10" transform={centreOf(cell)} />
{/snippet}

<Fit aspect={chartAspect(rules)} reserve="4.6rem">
  <div class="sea">
    <Board
      bind:this={board}
      board={rules}
      {label}
      {describe}
      pointer={aiming ? 'crosshair' : 'default'}
      {onchoose}
    >
      {#snippet children(pointedAt)}
        {#snippet ships()}<FleetLayer {rules} fleet={waters.ships} sunk={waters.sunk} />{/snippet}
        {#if odds}
          {const shot = $derived(shots.map(({ cell }) => cell))}
          <OddsLayer board={rules} chances={odds.chances} {shot} children={ships} />
        {:else}
          {@render ships()}
        {/if}
        <ShotLayer marks={waters.marks} latest={0} />
        {#each alsoFired as cell (cellName(cell))}{@render frame(cell, 'fired also')}{/each}
        {#if fired}{@render frame(fired, 'fired')}{/if}
        {#if ring}<circle class="best" r="52" transform={centreOf(ring)} />{/if}
        {#each ranked as cell, index (cellName(cell))}
          <g class="rank" transform={centreOf(cell)}><circle r="36" /><text>{index + 1}</text></g>
        {/each}
        {#if aiming && pointedAt}<Reticle cell={pointedAt} />{/if}
      {/snippet}
    </Board>
    <FleetStatus {rules} sunk={waters.sunk} known={rules.announceSunk || fleet !== undefined} />
    <p class="muted small key">
      {#if odds}<span><i class="heat">24</i>Chance of a hit, in %</span>{/if}
      {#if fired}<span><i class="fired"></i>The shot</span>{/if}
      {#if alsoFired.length > 0}<span><i class="fired also"></i>Rest of the volley</span>{/if}
      {#if ring}<span><i class="best"></i>Best chance</span>{/if}
      {#if ranked.length > 0}<span>
          <Rank rank={1} />Where the biggest mistakes were fired
        </span>{/if}
    </p>
  </div>
</Fit>

<style>
  .sea {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: 0.3rem;
  }

  /* Under a narrow board, these reach out to either side of it. */
  .key,
  .sea > :global(ul) {
    justify-self: center;
    width: 100cqw;
  }

  rect,
  circle.best {
    fill: none;
    stroke: var(--flame);
    stroke-width: 11;
    filter: drop-shadow(0 0 6px #04162a);
  }

  rect.also {
    stroke-dasharray: 16 12;
    stroke-width: 6;
  }

  circle.best {
    stroke: #fff;
  }

  .rank circle {
    fill: var(--flame-core);
    stroke: var(--flame);
    stroke-width: 7;
  }

  .rank text {
    fill: var(--on-flame);
    font-size: 48px;
    font-weight: 600;
    dominant-baseline: central;
    text-anchor: middle;
  }

  .key {
    display: flex;
    flex-wrap: wrap;
    place-content: start center;
    gap: 0.1rem 1rem;
    height: 2.5rem;
  }

  .key > span {
    display: flex;
    align-items: center;
    gap: 0.35rem;
    white-space: nowrap;
  }

  i {
    display: grid;
    place-items: center;
    width: 1.2rem;
    height: 1.2rem;
    border-radius: 3px;
    background: var(--sea-shallow);
    font: 600 0.7rem/1 var(--font);
  }

  i.heat {
    background: var(--odds);
    color: #04202b;
  }

  i.fired {
    border: 2.5px solid var(--flame);
  }

  i.also {
    border: 1.5px dashed var(--flame);
  }

  i.best::after {
    content: '';
    width: 80%;
    height: 80%;
    border: 2px solid #fff;
    border-radius: 50%;
  }
</style>
