<!-- The program's own globals, with all that says nothing of its state folded away. -->
<script lang="ts">
  import type { VirtualKitView } from '../../common/api/views/bench';
  import { globalRows, type GlobalRow } from './globals-table';
  import GlobalsTable from './GlobalsTable.svelte';

  const { kits }: { kits: VirtualKitView[] } = $props();

  const inspected = $derived(kits.filter(({ status }) => status?.inspection?.globals.length));
  const slots = $derived(inspected.map(({ slot }) => slot));
  const rows = $derived(
    globalRows(inspected.map(({ status }) => status?.inspection?.globals ?? [])),
  );
  // A variable of no known file may be the program's own, as all are in a build without `-g`.
  const isState = ({ variable: { isOwn, isConstant, file } }: GlobalRow): boolean =>
    (isOwn || file === null) && !isConstant;
  const own = $derived(rows.filter(isState));
  const folded = $derived(rows.filter((row) => !isState(row)));
</script>

{#if own.length > 0}<GlobalsTable label="Global variables" {slots} rows={own} />{/if}
{#if folded.length > 0}
  <details>
    <summary class="muted">Drivers’ variables and constants ({folded.length})</summary>
    <GlobalsTable label="Drivers’ variables and constants" {slots} rows={folded} />
  </details>
{/if}

<style>
  summary {
    font-size: 0.9rem;
    cursor: pointer;
  }
</style>
