<!-- The empty sea: water, depth contours, grid, neatline and labels. Children are drawn on it. -->
<script lang="ts">
  import type { Snippet } from 'svelte';
  import { columnName, type BoardSize, type Cell } from '../../common/cells';
  import { CELL, chartFrame, gridLines } from './geometry';

  interface Props {
    board: BoardSize;
    /** The cell whose letter and number are lit. */
    pointedAt?: Cell | null;
    children: Snippet;
  }

  /** On a square of 100, stretched over the board. */
  const SHOALS = [
    'M0 58C12 55 15 70 27 72S44 80 42 100H0z',
    'M0 72C8 70 11 82 19 83S29 90 27 100H0z',
    'M0 42C18 38 22 58 37 61S62 76 58 100H0z',
    'M100 36C88 38 86 24 76 21S62 12 64 0H100z',
    'M100 20C93 22 91 13 85 11S78 5 79 0H100z',
  ];

  const { board, pointedAt = null, children }: Props = $props();
  const gradientId = $props.id();

  const { labelSize, margin, width, height } = $derived(chartFrame(board));
  const east = $derived(board.columns * CELL);
  const south = $derived(board.rows * CELL);
  const neat = $derived(labelSize / 5);
</script>

<svg viewBox="{-margin} {-margin} {width} {height}" aria-hidden="true">
  <linearGradient id={gradientId} x2="0.7" y2="1">
    <stop class="shallow" />
    <stop class="deep" offset="1" />
  </linearGradient>
  <rect width={east} height={south} fill="url(#{gradientId})" />
  <g class="shoals" transform="scale({board.columns} {board.rows})">
    {#each SHOALS as d (d)}<path {d} />{/each}
  </g>
  <path class="grid" d={gridLines(board)} />
  <path
    class="neatline"
    d="M0 {-neat / 2}H{east}M0 {south + neat / 2}H{east}M{-neat / 2} 0V{south}M{east +
      neat / 2} 0V{south}"
    stroke-width={neat}
    stroke-dasharray={CELL}
  />
  <path
    class="edge"
    d="M0 0H{east}V{south}H0zM{-neat} {-neat}H{east + neat}V{south + neat}H{-neat}z"
  />
  <g class="labels" font-size={labelSize}>
    {#each { length: board.columns }, col}
      <text x={(col + 0.5) * CELL} y={-1.05 * labelSize} class={{ lit: pointedAt?.col === col }}>
        {columnName(col)}
      </text>
    {/each}
    {#each { length: board.rows }, row}
      <text x={-1.08 * labelSize} y={(row + 0.5) * CELL} class={{ lit: pointedAt?.row === row }}>
        {row + 1}
      </text>
    {/each}
  </g>
  {@render children()}
</svg>

<style>
  svg {
    display: block;
    width: 100%;
    overflow: visible;
    border-radius: var(--radius);
    background: var(--sea-frame);
    box-shadow:
      0 0 0 1px #8fc3ec26,
      var(--shadow);
  }

  .shallow {
    stop-color: var(--sea-shallow);
  }

  .deep {
    stop-color: var(--sea-deep);
  }

  .shoals path,
  .grid,
  .edge {
    fill: none;
    stroke: var(--sea-line);
    vector-effect: non-scaling-stroke;
  }

  .shoals path {
    fill: #8fc3ec09;
    stroke-opacity: 0.1;
  }

  .grid {
    stroke-opacity: 0.26;
  }

  .edge,
  .neatline {
    stroke: var(--sea-line);
    stroke-opacity: 0.6;
  }

  text {
    fill: var(--sea-text);
    font-weight: 600;
    dominant-baseline: central;
    text-anchor: middle;
  }

  .lit {
    fill: var(--flame);
  }
</style>
