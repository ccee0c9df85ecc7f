<script lang="ts">
  import { virtualKitsIn } from '../../common/kit-traits';
  import { host } from '../state/bridge.svelte';
  import { session } from '../state/session.svelte';
  import GdbSwitch from './GdbSwitch.svelte';
  import Globals from './Globals.svelte';
  import KitReport from './KitReport.svelte';

  const kits = $derived(virtualKitsIn(session.kits.kits));
  const programs = $derived(kits.flatMap(({ virtual }) => virtual.program ?? []));
  const isInspected = $derived(kits.some(({ virtual }) => virtual.status?.inspection));
</script>

<!-- svelte-ignore a11y_no_noninteractive_tabindex (a scrolling area must take the focus to scroll by keys) -->
<div class="reports stack scroller" role="region" aria-label="Programs" tabindex="0">
  <div class="kits">
    {#each kits as { virtual, standing } (virtual.slot)}
      <KitReport {virtual} secret={standing === 'secret'} />
    {/each}
  </div>
  <Globals kits={kits.map(({ virtual }) => virtual)} />
  <p class="muted small">
    {#if programs.length === 0}
      To run a program of your own, drop its <code>game.out</code> or <code>.hex</code> on a kit.
    {:else if programs.some(({ hasSymbols }) => !hasSymbols)}
      A <code>.hex</code> has no names. Load the <code>.out</code> file to see functions, lines and variables.
    {:else if isInspected}
      Choose a value to go back to the line that set it.
    {:else}
      <strong>Pause</strong> shows where each program is, and its variables. The timeline below goes back
      to any earlier moment.
    {/if}
    {#if !host.isDesktop && programs.some(({ path }) => path === null)}
      A browser cannot watch a file: start with <code>battleships --run FILE</code> to load each new build.
    {/if}
  </p>
  {#if programs.length > 0}<GdbSwitch />{/if}
</div>

<style>
  .reports {
    flex: 1 1 0;
    min-height: 0;
    margin-right: -0.4rem;
    padding-right: 0.4rem;
    overflow-y: auto;
  }

  .kits {
    display: grid;
    grid-template-columns: repeat(auto-fit, minmax(17.5rem, 1fr));
    gap: 0.7rem 1rem;
  }
</style>
