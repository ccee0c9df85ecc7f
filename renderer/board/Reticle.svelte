<script lang="ts">
  import type { Cell } from '../../common/cells';
  import { centreOf } from './geometry';

  const SIGHT = 'M-31 0a31 31 0 1 0 62 0a31 31 0 1 0-62 0M0-46v22M0 46v-22M-46 0h22M46 0h-22';

  const { cell }: { cell: Cell } = $props();
</script>

<g transform={centreOf(cell)} fill="none" stroke-linecap="round">
  <path d={SIGHT} stroke="#04162a" stroke-width="11" />
  <path d={SIGHT} style:stroke="var(--flame)" stroke-width="6" />
</g>
