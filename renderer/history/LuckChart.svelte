<script lang="ts">
  import { signed, type LuckAndSkill } from './luck';

  interface Props extends LuckAndSkill {
    costly: boolean[];
    /** How many shots have been fired at the move on show. */
    at: number;
  }

  const { luck, skill, costly, at }: Props = $props();

  const PAD = { left: 30, right: 8, y: 8 };

  let width = $state(0);
  let height = $state(0);

  const top = $derived(Math.max(1, Math.ceil(Math.max(...luck))));
  const bottom = $derived(Math.min(-1, Math.floor(Math.min(...luck, ...skill))));
  const x = (shot: number): number =>
    PAD.left + ((width - PAD.left - PAD.right) * shot) / Math.max(1, luck.length - 1);
  const y = (hits: number): number =>
    PAD.y + ((height - 2 * PAD.y) * (top - hits)) / (top - bottom);
  const line = (totals: number[]): string =>
    totals.map((hits, shot) => `${x(shot)},${y(hits)}`).join(' ');
  // The zero line keeps its label only where there is room for it.
  const ticks = $derived(
    Math.min(y(0) - y(top), y(bottom) - y(0)) > 12 ? [top, 0, bottom] : [top, bottom],
  );
</script>

<div bind:clientWidth={width} bind:clientHeight={height}>
  <svg {width} {height} role="img" aria-label="Luck and skill in hits, shot by shot">
    <path class="zero" d="M{PAD.left} {y(0)}H{width - PAD.right}" />
    {#each ticks as hits (hits)}
      <text x={PAD.left - 6} y={y(hits)}>{signed(hits).replace('.0', '')}</text>
    {/each}
    <path class="now" d="M{x(at)} 0V{height}" />
    <polyline class="luck" points={line(luck)} />
    <polyline class="skill" points={line(skill)} />
    {#each skill as hits, shot (shot)}
      {#if costly[shot - 1]}<circle cx={x(shot)} cy={y(hits)} r="3" />{/if}
    {/each}
  </svg>
</div>

<style>
  div {
    position: relative;
    flex: 1;
    align-self: stretch;
  }

  svg {
    position: absolute;
    fill: none;
    stroke-linejoin: round;
  }

  text {
    fill: var(--muted);
    font-size: 0.8rem;
    dominant-baseline: central;
    text-anchor: end;
  }

  .zero,
  .now {
    stroke: var(--line-strong);
  }

  .now {
    stroke-dasharray: 2 3;
  }

  .luck {
    stroke: var(--good);
    stroke-dasharray: 5 3;
    stroke-width: 2;
  }

  .skill {
    stroke: var(--accent-text);
    stroke-width: 2;
  }

  circle {
    fill: var(--accent-text);
  }
</style>
