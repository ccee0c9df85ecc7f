<script lang="ts">
  import { allCells, cellIndex, sameCell, type BoardSize, type Cell } from '../../common/cells';
  import { CELL, centreOf } from './geometry';

  interface Props {
    board: BoardSize;
    chances: number[];
    /** Cells already fired at, which get no colour. */
    shot: Cell[];
  }

  const { board, chances, shot }: Props = $props();

  const open = $derived(
    allCells(board)
      .filter((cell) => !shot.some((other) => sameCell(cell, other)))
      .map((cell) => ({ cell, chance: chances[cellIndex(board, cell)] ?? 0 }))
      .filter(({ chance }) => chance > 0),
  );
  const best = $derived(Math.max(...open.map(({ chance }) => chance)));
</script>

{#each open as { cell, chance } (cellIndex(board, cell))}
  {const heat = $derived((chance / best) ** 1.5)}
  <g transform={centreOf(cell)} font-size={24 + 1.4 * Math.max(board.columns, board.rows)}>
    <rect
      x={3 - CELL / 2}
      y={3 - CELL / 2}
      width={CELL - 6}
      height={CELL - 6}
      rx="8"
      opacity={0.04 + 0.86 * heat}
    />
    <text class={{ hot: heat > 0.5 }}>{chance < 0.005 ? '<1' : Math.round(chance * 100)}</text>
  </g>
{/each}

<style>
  rect {
    fill: var(--odds);
  }

  text {
    fill: var(--foam);
    font-weight: 600;
    dominant-baseline: central;
    text-anchor: middle;
  }

  .hot {
    fill: #04202b;
  }
</style>
