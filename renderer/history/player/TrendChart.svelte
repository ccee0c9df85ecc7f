<!-- A player's aim, game by game, among the computer's levels. -->
<script lang="ts">
  import type { Skill } from '../../../common/api/views/coach';
  import type { GameResult } from '../../../common/api/views/history';
  import { LEVEL_NAMES } from '../../../common/players';
  import { formatDay, percent } from '../../lib/words';
  import { lowestPlotted } from '../skill-words';
  import type { TrendPoint } from './trend';

  type Point = TrendPoint & { game: GameResult };

  interface Props {
    /** Oldest first. */
    games: GameResult[];
    /** The games that have been judged. There is at least one. */
    points: Point[];
    trend: TrendPoint[];
    scale: Skill['scale'];
    /** The place in `points` of the one under the pointer or the keyboard. */
    pointed: number | undefined;
    describe: (point: Point) => string;
    onopen: (game: GameResult) => void;
  }

  let { games, points, trend, scale, pointed = $bindable(), describe, onopen }: Props = $props();

  const PAD = { left: 118, right: 14, top: 10, bottom: 22 };

  const LABEL_HEIGHT = 14;

  let width = $state(0);
  let height = $state(0);

  const lowest = $derived(
    lowestPlotted([...points.map(({ value }) => value), ...scale.map(({ score }) => score)]),
  );
  const [firstDay, lastDay] = $derived(
    [games[0], games.at(-1)].map((game) => game && formatDay(game.startedAt)),
  );
  const chosen = $derived(points[pointed ?? points.length - 1]);

  const [left, right] = $derived([PAD.left, width - PAD.right]);
  const floor = $derived(height - PAD.bottom);
  const x = (index: number): number => left + ((right - left) * (index + 0.5)) / games.length;
  const y = (value: number): number =>
    floor - ((floor - PAD.top) * (value - lowest)) / (1 - lowest);
  /** A level's label moves down where it would run into the one above. */
  function labelY(index: number): number {
    const own = y(scale[index]?.score ?? 1);
    return index + 1 < scale.length ? Math.max(own, labelY(index + 1) + LABEL_HEIGHT) : own;
  }
  const line = $derived(trend.map(({ index, value }) => `${x(index)},${y(value)}`).join(' '));
  const radius = $derived(games.length > 40 ? 3 : 4.5);

  function onpointermove({ offsetX }: PointerEvent): void {
    const distances = points.map(({ index }) => Math.abs(x(index) - offsetX));
    pointed = distances.indexOf(Math.min(...distances));
  }

  function onkeydown(event: KeyboardEvent): void {
    if (event.key === 'Enter' && chosen) return onopen(chosen.game);
    const last = points.length - 1;
    const at = pointed ?? last;
    const next = { ArrowLeft: at - 1, ArrowRight: at + 1, Home: 0, End: last }[event.key];
    if (next === undefined) return;
    event.preventDefault();
    pointed = Math.max(0, Math.min(last, next));
  }
</script>

{#if chosen}
  <div
    class="plot"
    role="slider"
    tabindex="0"
    aria-label="Aim, game by game. Enter opens its review"
    aria-valuemin={1}
    aria-valuemax={points.length}
    aria-valuenow={points.indexOf(chosen) + 1}
    aria-valuetext={describe(chosen)}
    bind:clientWidth={width}
    bind:clientHeight={height}
    {onkeydown}
    {onpointermove}
    onpointerleave={() => (pointed = undefined)}
    onfocus={() => (pointed ??= points.length - 1)}
    onblur={() => (pointed = undefined)}
    onclick={() => onopen(chosen.game)}
  >
    <svg {width} {height} aria-hidden="true">
      {#each scale as { level, score }, index (level)}
        <path class="grid" d="M{left} {y(score)}H{right}" />
        <text x={left - 8} y={labelY(index)} text-anchor="end">
          {LEVEL_NAMES[level]}
          {percent(score)}
        </text>
      {/each}
      <text x={left} y={height - 8}>{firstDay}</text>
      {#if lastDay !== firstDay}
        <text x={right} y={height - 8} text-anchor="end">{lastDay}</text>
      {/if}
      <polyline points={line} />
      {#if pointed !== undefined}
        <path class="now" d="M{x(chosen.index)} {PAD.top}V{floor}" />
      {/if}
      {#each points as point (point.game.id)}
        {const size = $derived(pointed !== undefined && point === chosen ? 6.5 : radius)}
        <g transform="translate({x(point.index)} {y(point.value)})">
          {#if point.game.assisted}
            <rect x={-size} y={-size} width={2 * size} height={2 * size} transform="rotate(45)" />
          {:else}
            <circle r={size} />
          {/if}
        </g>
      {/each}
    </svg>
  </div>
{/if}

<style>
  .plot {
    position: relative;
    flex: 1;
    border-radius: 0.3rem;
    cursor: pointer;
  }

  svg {
    position: absolute;
    pointer-events: none;
  }

  text {
    fill: var(--muted);
    font-size: 0.85rem;
    dominant-baseline: central;
  }

  .grid {
    stroke: var(--line);
  }

  .now {
    stroke: var(--line-strong);
    stroke-dasharray: 2 3;
  }

  polyline {
    fill: none;
    stroke: var(--accent-text);
    stroke-linecap: round;
    stroke-linejoin: round;
    stroke-width: 2.5;
  }

  circle {
    fill: var(--accent-text);
    fill-opacity: 0.6;
  }

  rect {
    fill: var(--panel);
    stroke: var(--text);
    stroke-width: 1.4;
  }
</style>
