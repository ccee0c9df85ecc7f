<!-- A grade's name, beside the colour that it has in the bars. -->
<script lang="ts" module>
  import type { Grade } from '../../../common/api/views/coach';

  export const GRADE_COLOURS: Record<Grade, string> = {
    best: 'var(--good)',
    good: 'color-mix(in srgb, var(--good) 45%, var(--panel))',
    'small-mistake': 'var(--flame)',
    'big-mistake': 'var(--danger)',
  };
</script>

<script lang="ts">
  import { GRADE_NAMES } from './review-words';

  const { grade, count }: { grade: Grade; count?: number } = $props();
</script>

<span>
  <i style:background={GRADE_COLOURS[grade]}></i>
  {GRADE_NAMES[grade]}
  {#if count !== undefined}<strong>{count}</strong>{/if}
</span>

<style>
  span {
    display: inline-flex;
    align-items: center;
    gap: 0.35em;
    white-space: nowrap;
  }

  i {
    width: 0.7em;
    height: 0.7em;
    border-radius: 2px;
  }
</style>
