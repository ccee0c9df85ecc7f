<!-- The kits' variables side by side, so that two kits on one program can be compared. -->
<script lang="ts">
  import type { BenchSlot } from '../../common/kits';
  import type { GlobalRow } from './globals-table';
  import ValueButton from './ValueButton.svelte';

  const { label, slots, rows }: { label: string; slots: BenchSlot[]; rows: GlobalRow[] } = $props();
</script>

<table aria-label={label}>
  <thead>
    <tr>
      <th class="caption">Global</th>
      {#each slots as slot (slot)}<th class="caption">Kit {slot}</th>{/each}
    </tr>
  </thead>
  <tbody>
    {#each rows as { variable, values }, index (index)}
      {const { file, name } = $derived(variable)}
      {#if file && file !== rows[index - 1]?.variable.file}
        <tr><th class="file muted" colspan={1 + values.length}>{file}</th></tr>
      {/if}
      <tr>
        <th scope="row" title="{variable.size} B at 0x{variable.address.toString(16)}">
          <code>{name}</code>
        </th>
        {#each slots as slot, column (slot)}
          {const own = $derived(values[column])}
          <td>
            {#if own}<ValueButton
                {slot}
                value={own.value}
                variable={{ name, address: own.address }}
              />{/if}
          </td>
        {/each}
      </tr>
    {/each}
  </tbody>
</table>

<style>
  table {
    width: 100%;
    border-spacing: 0;
    table-layout: fixed;
    font-size: 0.9rem;
    line-height: 1.25;
  }

  th,
  td {
    padding: 0.2rem 0.4rem 0.2rem 0;
    border-bottom: 1px solid var(--line);
    text-align: left;
    vertical-align: baseline;
    overflow-wrap: anywhere;
  }

  thead th {
    position: sticky;
    top: 0;
    background: var(--panel);
  }

  .file {
    padding-top: 0.5rem;
    font-weight: 600;
  }
</style>
