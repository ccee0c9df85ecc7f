<!-- The virtual kits' time: it pauses them, and moves both to any moment that is kept. -->
<script lang="ts">
  import ChevronLeft from '@lucide/svelte/icons/chevron-left';
  import ChevronRight from '@lucide/svelte/icons/chevron-right';
  import Pause from '@lucide/svelte/icons/pause';
  import Play from '@lucide/svelte/icons/play';
  import RotateCcw from '@lucide/svelte/icons/rotate-ccw';
  import { obstacleToGoingBack } from '../../common/going-back';
  import { virtualKitsIn } from '../../common/kit-traits';
  import { restartKits } from '../kit/programs';
  import { attempt } from '../state/bridge.svelte';
  import { session } from '../state/session.svelte';
  import Button from '../ui/Button.svelte';
  import { moment } from './moment.svelte';
  import { output } from './output.svelte';
  import { inSeconds } from './times';

  const STEP_MS = 100;
  /** Marks are merged into this many places along the track. */
  const MARK_PLACES = 400;

  const { paused, kits } = $derived(session.kits);
  const obstacle = $derived(obstacleToGoingBack(session.kits));
  const { earliestMs, nowMs, latestMs, script } = $derived(output.timeline);
  const shownMs = $derived(Math.min(moment.wantedMs ?? nowMs, latestMs));
  const isInPast = $derived(shownMs < latestMs);
  const isPlaying = $derived(script?.state === 'playing');
  const discardsFuture = $derived(paused && isInPast && !isPlaying && !obstacle);

  const shareOf = (ms: number): number => (ms - earliestMs) / (latestMs - earliestMs || 1);
  const placesOf = (events: { atMs: number }[]): number[] =>
    [...new Set(events.map(({ atMs }) => Math.round(MARK_PLACES * shareOf(atMs))))].filter(
      (place) => place >= 0 && place <= MARK_PLACES,
    );
  const marks = $derived({
    A: placesOf(output.infrared.filter(({ from }) => from === 'A')),
    B: placesOf(output.infrared.filter(({ from }) => from === 'B')),
    notice: placesOf(virtualKitsIn(kits).flatMap(({ virtual }) => virtual.notices)),
  });

  let slider: HTMLElement | undefined = $state();

  /** A click leaves the focus on the board, so that the keys go on working. */
  const onmousedown = (event: MouseEvent): void => event.preventDefault();

  function togglePause(): void {
    slider?.blur();
    void attempt('bench:pause', !paused);
  }

  const step = (steps: number): unknown => moment.seek(shownMs + steps * STEP_MS);

  /** The browser's own steps are shares of a length that keeps changing. */
  function onkeydown(event: KeyboardEvent): void {
    const steps = {
      ArrowLeft: -1,
      ArrowDown: -1,
      ArrowRight: 1,
      ArrowUp: 1,
      PageDown: -10,
      PageUp: 10,
    }[event.key];
    if (!steps) return;
    event.preventDefault();
    step(event.shiftKey ? steps / 10 : steps);
  }

  function oninput({ currentTarget }: { currentTarget: HTMLInputElement }): void {
    const ms = Math.round(currentTarget.valueAsNumber);
    void moment.seek(ms + 1 > latestMs ? latestMs : ms);
  }
</script>

<section class="panel row" aria-label="Time">
  <Button
    label="Restart"
    title="Starts the virtual kits again from power-up"
    icon={RotateCcw}
    iconOnly
    look="quiet"
    {onmousedown}
    onclick={restartKits}
  />
  <div class="toggle">
    <Button
      disabled={session.kits.gdb?.isHolding}
      label={discardsFuture ? 'Play from here' : paused ? 'Resume' : 'Pause'}
      title={discardsFuture
        ? 'Runs on from this moment, and forgets what came after it'
        : undefined}
      icon={paused ? Play : Pause}
      look={paused ? 'primary' : undefined}
      {onmousedown}
      onclick={togglePause}
    />
  </div>
  {#if obstacle}
    <p class="grow muted small">{obstacle.message}</p>
    {#if obstacle.code === 'hidden-fleets'}
      <Button
        label="Show fleets to rewind"
        look="quiet"
        onclick={() => attempt('kits:show-fleets', true)}
      />
    {/if}
  {:else}
    <Button
      label="Back 0.1 s"
      icon={ChevronLeft}
      iconOnly
      look="quiet"
      {onmousedown}
      onclick={() => step(-1)}
    />
    <div class="track grow" style:--now={shareOf(shownMs)}>
      <svg viewBox="0 0 {MARK_PLACES} 10" preserveAspectRatio="none" aria-hidden="true">
        <path class="from-a" d={marks.A.map((x) => `M${x} 0v3`).join('')} />
        <path class="from-b" d={marks.B.map((x) => `M${x} 7v3`).join('')} />
        <path class="notice" d={marks.notice.map((x) => `M${x} 0v10`).join('')} />
      </svg>
      <input
        bind:this={slider}
        type="range"
        aria-label="Timeline"
        aria-valuetext="{inSeconds(shownMs)} of {inSeconds(latestMs)} seconds"
        title="Drag to go back. Marks above are bytes from kit A, and those below from kit B."
        min={earliestMs}
        max={latestMs}
        step="any"
        value={shownMs}
        {oninput}
        {onkeydown}
      />
    </div>
    <Button
      label="Forward 0.1 s"
      icon={ChevronRight}
      iconOnly
      look="quiet"
      aria-disabled={!isInPast}
      {onmousedown}
      onclick={() => isInPast && step(1)}
    />
    <p class="clock">
      <strong>{paused ? inSeconds(shownMs) : (shownMs / 1000).toFixed(1)} s</strong>
      <span class="muted small">
        {#if isInPast}of {(latestMs / 1000).toFixed(1)} s{:else if isPlaying}playing the script{:else if script}script
          ended{/if}
      </span>
    </p>
    {#if kits.some(({ kind }) => kind === 'physical')}
      <p class="muted small">A physical board cannot go back.</p>
    {/if}
  {/if}
</section>

<style>
  section {
    gap: 0.3rem;
    margin-top: -0.1rem;
    padding: 0.3rem 0.7rem 0.3rem 0.3rem;
  }

  .toggle {
    display: grid;
    width: 10rem;
    margin-right: 0.4rem;
  }

  section :global([aria-disabled='true']) {
    opacity: 0.45;
  }

  .track {
    position: relative;
    height: 1.9rem;
    --thumb: 0.9rem;
  }

  .track::before,
  svg {
    position: absolute;
    left: calc(var(--thumb) / 2);
    width: calc(100% - var(--thumb));
  }

  .track::before {
    content: '';
    top: calc(50% - 2px);
    height: 4px;
    border-radius: 2px;
    background: linear-gradient(90deg, var(--muted) calc(100% * var(--now)), var(--line) 0);
  }

  svg {
    height: 100%;
    overflow: visible;
  }

  path {
    stroke: var(--muted);
    stroke-width: 2;
    vector-effect: non-scaling-stroke;
  }

  .from-b {
    stroke: var(--accent-text);
  }

  .notice {
    stroke: var(--danger);
    stroke-width: 3;
  }

  input {
    position: relative;
    width: 100%;
    height: 100%;
    border-radius: var(--radius);
    background: none;
    appearance: none;
    cursor: pointer;
  }

  input::-webkit-slider-thumb {
    width: var(--thumb);
    height: var(--thumb);
    border: 2px solid var(--panel);
    border-radius: 50%;
    background: var(--flame);
    box-shadow: 0 0 0 1px var(--line-strong);
    appearance: none;
  }

  input::-moz-range-thumb {
    width: var(--thumb);
    height: var(--thumb);
    border: 0;
    border-radius: 50%;
    background: var(--flame);
  }

  .clock {
    display: grid;
    width: 7rem;
    line-height: 1.1;
    text-align: right;
    white-space: nowrap;
  }
</style>
