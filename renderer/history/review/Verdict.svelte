<!-- What is said of one shot: its grade, its chance and, for a mistake, why. -->
<script lang="ts">
  import type { ShotReview } from '../../../common/api/views/coach';
  import GradeLabel from './GradeLabel.svelte';
  import { describeBest, describeChance, describeReason } from './review-words';

  interface Props {
    title: string;
    review: ShotReview;
    /** Leaves out the best cell and its chance. */
    hidesAnswer?: boolean;
    /** Said after the reason. */
    remark?: string;
  }

  const { title, review, hidesAnswer = false, remark = '' }: Props = $props();
</script>

<div class="row">
  <h2 class="grow">{title}</h2>
  <strong><GradeLabel grade={review.grade} /></strong>
</div>
{#if review.reason}<p><strong>{describeReason(review.reason)}</strong> {remark}</p>{/if}
<p>{describeChance(review)} {hidesAnswer ? '' : describeBest(review)}</p>
