<script lang="ts">
  import { shipName, type Rules } from '../../common/rules';
  import ShipIcon from './ShipIcon.svelte';

  interface Props {
    rules: Rules;
    sunk: boolean[];
    /** False where the rules do not announce which ships are sunk. */
    known: boolean;
  }

  const { rules, sunk, known }: Props = $props();
</script>

<ul aria-label="Ships">
  {#each rules.shipLengths as length, ship (ship)}
    {const fate = $derived(sunk[ship] ? 'sunk' : known ? 'afloat' : 'fate unknown')}
    {const text = $derived(`${shipName(rules, ship)} (${length}), ${fate}`)}
    <li
      class={{ sunk: sunk[ship] }}
      style:flex={length}
      style:max-width="{length * 1.45}rem"
      title={text}
    >
      <ShipIcon {rules} {ship} />
      <span class="unseen">{text}</span>
    </li>
  {/each}
</ul>

<style>
  ul {
    display: flex;
    align-items: center;
    justify-content: center;
    gap: 2%;
    height: 1.5rem;
    padding: 0;
    list-style: none;
  }

  li {
    position: relative;
  }

  .sunk > :global(svg) {
    opacity: 0.25;
  }

  .sunk::after {
    content: '';
    position: absolute;
    inset: calc(50% - 1px) 0 auto;
    height: 2px;
    background: var(--accent-text);
    rotate: -6deg;
  }
</style>
