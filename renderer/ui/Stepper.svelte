<script lang="ts">
  import Minus from '@lucide/svelte/icons/minus';
  import Plus from '@lucide/svelte/icons/plus';

  interface Props {
    label: string;
    min: number;
    max: number;
    value: number;
  }

  let { label, min, max, value = $bindable() }: Props = $props();
</script>

{#snippet step(by: number, verb: string, Glyph: typeof Plus)}
  {const allowed = $derived(value + by >= min && value + by <= max)}
  <button
    type="button"
    aria-label="{verb}: {label}"
    aria-disabled={!allowed}
    onclick={() => allowed && (value += by)}
  >
    <Glyph aria-hidden />
  </button>
{/snippet}

<div class="row" role="group" aria-label={label}>
  <span class="grow clip">{label}</span>
  <div class="stepper">
    {@render step(-1, 'Fewer', Minus)}
    <output>{value}</output>
    {@render step(1, 'More', Plus)}
  </div>
</div>

<style>
  .stepper {
    display: flex;
    align-items: center;
    border: 1px solid var(--line);
    border-radius: var(--radius);
    background: var(--well);
  }

  button {
    display: grid;
    place-items: center;
    width: 1.9rem;
    height: 1.9rem;
    border-radius: inherit;
  }

  button[aria-disabled='true'] {
    opacity: 0.3;
  }

  output {
    width: 1.5rem;
    font-weight: 600;
    text-align: center;
  }
</style>
