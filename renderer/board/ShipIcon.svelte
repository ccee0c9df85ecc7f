<!-- One ship by itself, as wide as its parent. -->
<script lang="ts">
  import type { Rules } from '../../common/rules';
  import { CELL } from './geometry';
  import ShipArt from './ShipArt.svelte';

  const { rules, ship }: { rules: Rules; ship: number } = $props();
</script>

<svg viewBox="0 0 {(rules.shipLengths[ship] ?? 1) * CELL} {CELL}" aria-hidden="true">
  <ShipArt {rules} {ship} />
</svg>

<style>
  svg {
    display: block;
    width: 100%;
    --wake: var(--fitting);
  }
</style>
