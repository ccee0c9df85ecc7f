<!-- What is said of one shot: its grade, its chance and, for a mistake, why. -->
<script lang="ts">
  import { isMistake, type ShotReview } from '../../../common/api/views/coach';
  import GradeLabel from './GradeLabel.svelte';
  import { describeBest, describeChance, describeReason } from './review-words';

  interface Props {
    title: string;
    review: ShotReview;
    /** Leaves out the best cell and its chance. */
    hidesAnswer?: boolean;
    didHit?: boolean;
  }

  const { title, review, hidesAnswer = false, didHit = false }: Props = $props();
</script>

<div class="row">
  <h2 class="grow">{title}</h2>
  <strong><GradeLabel grade={review.grade} /></strong>
</div>
{#if isMistake(review.grade) && (review.reason || didHit)}
  <p>
    {#if review.reason}<strong>{describeReason(review.reason)}</strong>{/if}
    {didHit ? 'It hit by luck.' : ''}
  </p>
{/if}
<p>{describeChance(review)} {hidesAnswer ? '' : describeBest(review)}</p>
