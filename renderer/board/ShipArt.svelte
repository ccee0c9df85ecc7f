<script lang="ts" module>
  export type ShipLook = 'afloat' | 'sunk' | 'ghost' | 'illegal';
</script>

<script lang="ts">
  import { shipClass, type Rules } from '../../common/rules';
  import { CELL } from './geometry';
  import { shipShape } from './ship-shapes';

  const {
    rules,
    ship,
    look = 'afloat',
  }: { rules: Rules; ship: number; look?: ShipLook } = $props();
  const shape = $derived(shipShape(shipClass(rules, ship), rules.shipLengths[ship] ?? 1));
</script>

<g class={look} transform="translate(0 {CELL / 2})">
  <path class="wake" d={shape.hull} />
  <path class="hull" d={shape.hull} />
  <path class="deck" d={shape.deck} />
  {#if shape.markings}<path class="markings" d={shape.markings} />{/if}
  <path class="fittings" d={shape.fittings} />
</g>

<style>
  .sunk {
    --wake: #ff8a3d59;
    --hull: #2b2a35;
    --deck: #45424f;
    --fitting: #625d6b;
  }

  .ghost {
    opacity: 0.8;
    --hull: #e4fff8;
    --deck: #8fd8c8;
  }

  .illegal {
    opacity: 0.85;
    --hull: #ffb3b7;
    --deck: var(--warning);
    --fitting: #6e1219;
  }

  .wake {
    fill: none;
    stroke: var(--wake, #04162a66);
    stroke-linejoin: round;
    stroke-width: 11;
  }

  .hull {
    fill: var(--hull);
  }

  .deck {
    fill: var(--deck);
  }

  .fittings {
    fill: var(--fitting);
  }

  .markings {
    fill: none;
    stroke: var(--hull);
    stroke-dasharray: 14 9;
    stroke-width: 3;
  }
</style>
