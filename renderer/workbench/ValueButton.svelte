<!-- A variable's value. Choosing it goes back to the line that set it. -->
<script lang="ts">
  import type { BenchSlot } from '../../common/kits';
  import type { VariableName } from '../../common/timeline';
  import { moment } from './moment.svelte';

  const { slot, variable, value }: { slot: BenchSlot; variable: VariableName; value: string } =
    $props();
</script>

<button
  title="Go back to where {variable.name} took this value"
  onclick={() => moment.chooseChange(slot, variable)}
>
  <code>{value}</code>
</button>

<style>
  button {
    text-align: left;
    text-decoration: underline dotted var(--line-strong);
    text-underline-offset: 0.2em;
    overflow-wrap: anywhere;
  }

  button:hover {
    text-decoration: underline;
  }
</style>
