<!-- A bar for each shot, which also chooses the shot to show: by pointer, or by the arrows. -->
<script lang="ts">
  import ChevronLeft from '@lucide/svelte/icons/chevron-left';
  import ChevronRight from '@lucide/svelte/icons/chevron-right';
  import { GRADES, isMistake, type ShotReview } from '../../../common/api/views/coach';
  import { hasModifier, isForScreen } from '../../lib/keys';
  import Button from '../../ui/Button.svelte';
  import GradeLabel, { GRADE_COLOURS } from './GradeLabel.svelte';
  import { shareOfBest } from './mistakes';

  interface Props {
    /** Those of the `count` shots that have been judged so far. */
    reviews: ShotReview[];
    count: number;
    /** Counted from 0. Null before the first shot, where the summary is. */
    chosen: number | null;
  }

  let { reviews, count, chosen = $bindable() }: Props = $props();

  const at = $derived(chosen ?? -1);

  function choose(shot: number): void {
    chosen = shot < 0 ? null : Math.min(count - 1, shot);
  }

  function onkeydown(event: KeyboardEvent): void {
    const next = { ArrowLeft: at - 1, ArrowRight: at + 1, Home: 0, End: count - 1 }[event.key];
    // The board has its own use for the arrows.
    if (next === undefined || event.defaultPrevented) return;
    if (hasModifier(event) || !isForScreen(event)) return;
    event.preventDefault();
    choose(next);
  }

  function onpointer({ buttons, clientX, currentTarget }: PointerEvent): void {
    const { left, width } = (currentTarget as Element).getBoundingClientRect();
    if (buttons === 1) choose(Math.max(0, Math.floor((count * (clientX - left)) / width)));
  }
</script>

<svelte:window {onkeydown} />

<section class="panel" aria-label="Every shot">
  <div class="row heading">
    <h2 class="caption">Every shot</h2>
    <p class="muted small grow clip">In order. A taller bar was a better choice.</p>
  </div>
  <div class="row plot">
    <Button
      label="Previous shot"
      icon={ChevronLeft}
      iconOnly
      look="quiet"
      onclick={() => choose(at - 1)}
    />
    <div
      class="bars grow"
      role="slider"
      tabindex="0"
      aria-label="Shot"
      aria-valuemin={0}
      aria-valuemax={count}
      aria-valuenow={at + 1}
      aria-valuetext={chosen === null ? 'Summary' : `Shot ${at + 1} of ${count}`}
      style:gap={count > 70 ? '1px' : '2px'}
      onpointerdown={onpointer}
      onpointermove={onpointer}
    >
      {#each { length: count }, shot}
        {const review = $derived(reviews[shot])}
        <span
          class={{ chosen: shot === chosen, mistake: review && isMistake(review.grade) }}
          style:--grade={review && GRADE_COLOURS[review.grade]}
          style:--share={review && `max(3px, ${100 * shareOfBest(review)}%)`}
        ></span>
      {/each}
    </div>
    <Button
      label="Next shot"
      icon={ChevronRight}
      iconOnly
      look="quiet"
      onclick={() => choose(at + 1)}
    />
  </div>
  <p class="small key">
    {#each GRADES as grade (grade)}
      <GradeLabel {grade} count={reviews.filter((review) => review.grade === grade).length} />
    {/each}
  </p>
</section>

<style>
  section {
    display: flex;
    flex: 1 0 7rem;
    flex-direction: column;
    gap: 0.35rem;
    padding-block: 0.55rem;
  }

  .heading {
    align-items: baseline;
  }

  .plot {
    flex: 1;
    gap: 0.1rem;
    margin-inline: -0.8rem;
  }

  .bars {
    display: flex;
    align-self: stretch;
    border-radius: 2px;
    cursor: pointer;
    touch-action: none;
  }

  .bars span {
    flex: 1;
    border-radius: 2px;
    background: linear-gradient(
      to top,
      var(--grade, var(--well)) var(--share, 0%),
      var(--rest, var(--well)) 0
    );
  }

  .mistake {
    --rest: color-mix(in srgb, var(--grade) 16%, var(--panel));
  }

  .chosen {
    z-index: 1;
    outline: 2px solid var(--text);
    outline-offset: 1px;
  }

  .key {
    display: flex;
    justify-content: center;
    gap: 1.1rem;
  }
</style>
