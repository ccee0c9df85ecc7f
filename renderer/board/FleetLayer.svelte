<script lang="ts">
  import type { Rules } from '../../common/rules';
  import type { PartialFleet } from '../../common/ships';
  import { berthOf } from './geometry';
  import ShipArt from './ShipArt.svelte';

  interface Props {
    rules: Rules;
    fleet: PartialFleet;
    sunk?: boolean[];
  }

  const { rules, fleet, sunk = [] }: Props = $props();
</script>

{#each fleet as position, ship (ship)}
  {#if position}
    <g transform={berthOf(position)}>
      <ShipArt {rules} {ship} look={sunk[ship] ? 'sunk' : 'afloat'} />
    </g>
  {/if}
{/each}
