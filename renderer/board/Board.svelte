<!-- A chart with an ARIA grid laid over it. It knows no rules, and only reports gestures. -->
<script lang="ts">
  import type { Snippet } from 'svelte';
  import { cellName, isOnBoard, sameCell, type BoardSize, type Cell } from '../../common/cells';
  import { ARROW_STEPS, hasModifier } from '../lib/keys';
  import Chart from './Chart.svelte';
  import { CELL, chartFrame } from './geometry';

  interface Props {
    board: BoardSize;
    label: string;
    /** What a screen reader says of a cell, after its name. */
    describe: (cell: Cell) => string;
    /** Follows both the pointer and the arrow keys. */
    cursor?: Cell;
    pointer?: 'default' | 'crosshair' | 'grab' | 'grabbing';
    /** A click, Enter or Space. */
    onchoose?: (cell: Cell) => void;
    onpress?: (cell: Cell) => void;
    onrelease?: (cell: Cell) => void;
    /** Given the cursor while the pointer or the keyboard is on the board. */
    children: Snippet<[Cell | null]>;
  }

  let {
    board,
    label,
    describe,
    cursor = $bindable({ col: 0, row: 0 }),
    pointer = 'default',
    onchoose,
    onpress,
    onrelease,
    children,
  }: Props = $props();
  const id = $props.id();

  let grid: HTMLElement;
  let hovered = $state(false);
  let keyed = $state(false);
  const pointedAt = $derived(hovered || keyed ? cursor : null);
  const frame = $derived(chartFrame(board));
  const share = (part: number, whole: number): string => `${(100 * part) / whole}%`;

  export function focus(): void {
    grid.focus();
  }

  function cellUnder({ target }: Event): Cell | undefined {
    const { col, row } = target instanceof HTMLElement ? target.dataset : {};
    return col && row ? { col: Number(col), row: Number(row) } : undefined;
  }

  /** Moves the cursor to a mouse event's cell, and passes that on. */
  const withCell = (use?: (cell: Cell) => void) => (event: MouseEvent) => {
    const cell = cellUnder(event);
    if (!cell) return;
    if (!sameCell(cell, cursor)) cursor = cell;
    if (event.button <= 0) use?.(cell);
  };

  function onpointerdown(event: PointerEvent): void {
    // Touch captures the pointer to one cell, which would stop a drag from crossing to others.
    (event.target as Element).releasePointerCapture(event.pointerId);
    keyed = false;
    withCell(onpress)(event);
  }

  /** A read-only board does not take the focus on a click, so the keys keep working elsewhere. */
  function onmousedown(event: MouseEvent): void {
    if (!onchoose && !onpress) event.preventDefault();
  }

  function destination(key: string): Cell | undefined {
    const step = ARROW_STEPS[key];
    if (step) return { col: cursor.col + step.col, row: cursor.row + step.row };
    return {
      Home: { ...cursor, col: 0 },
      End: { ...cursor, col: board.columns - 1 },
      PageUp: { ...cursor, row: 0 },
      PageDown: { ...cursor, row: board.rows - 1 },
    }[key];
  }

  function onkeydown(event: KeyboardEvent): void {
    const next = destination(event.key);
    const chooses = event.key === 'Enter' || event.key === ' ';
    if (hasModifier(event) || !(next || chooses)) return;
    event.preventDefault();
    keyed = true;
    if (next && isOnBoard(board, next)) cursor = next;
    if (chooses && !event.repeat) onchoose?.(cursor);
  }
</script>

<div class="board">
  <Chart {board} {pointedAt}>
    {@render children(pointedAt)}
    {#if keyed}
      <rect class="cursor" x={cursor.col * CELL} y={cursor.row * CELL} width={CELL} height={CELL} />
    {/if}
  </Chart>
  <div
    bind:this={grid}
    class={{ draggable: onpress }}
    role="grid"
    tabindex="0"
    aria-label={label}
    aria-activedescendant="{id}-{cellName(cursor)}"
    style:left={share(frame.margin, frame.width)}
    style:top={share(frame.margin, frame.height)}
    style:width={share(board.columns * CELL, frame.width)}
    style:height={share(board.rows * CELL, frame.height)}
    style:cursor={pointer}
    {onkeydown}
    {onpointerdown}
    {onmousedown}
    onpointermove={withCell(() => (hovered = true))}
    onpointerup={withCell(onrelease)}
    onpointerleave={() => (hovered = false)}
    onclick={withCell(onchoose)}
    onfocus={() => (keyed = grid.matches(':focus-visible'))}
    onblur={() => (keyed = false)}
  >
    {#each { length: board.rows }, row}
      <div role="row">
        {#each { length: board.columns }, col}
          {const name = $derived(cellName({ col, row }))}
          <div
            role="gridcell"
            id="{id}-{name}"
            aria-label="{name}, {describe({ col, row })}"
            data-col={col}
            data-row={row}
          ></div>
        {/each}
      </div>
    {/each}
  </div>
</div>

<style>
  .board {
    position: relative;
    border-radius: var(--radius);
  }

  .board:has(:focus-visible) {
    outline: 2px solid var(--focus);
    outline-offset: 2px;
  }

  [role='grid'] {
    position: absolute;
    display: flex;
    flex-direction: column;
    outline: none;
  }

  /* One finger drags a ship, and must not pan the page. */
  .draggable {
    touch-action: pinch-zoom;
  }

  [role='row'] {
    display: flex;
    flex: 1;
  }

  [role='gridcell'] {
    flex: 1;
  }

  .cursor {
    fill: #fff2;
    stroke: #fff;
    stroke-width: 3;
  }
</style>
