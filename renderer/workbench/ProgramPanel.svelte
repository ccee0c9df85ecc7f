<script lang="ts">
  import { virtualKitsIn } from '../../common/kit-traits';
  import { host } from '../state/bridge.svelte';
  import { session } from '../state/session.svelte';
  import Console from './Console.svelte';
  import Globals from './Globals.svelte';
  import KitReport from './KitReport.svelte';
  import { output } from './output.svelte';

  const kits = $derived(virtualKitsIn(session.kits.kits));
  const programs = $derived(kits.flatMap(({ virtual }) => virtual.program ?? []));
  const isInspected = $derived(kits.some(({ virtual }) => virtual.status?.inspection));
  // In a small window, a diagnosis needs the room more than an empty console does.
  const showsConsole = $derived(
    output.console.length > 0 ||
      !(isInspected || kits.some(({ virtual }) => virtual.notices.length > 0)),
  );
</script>

<!-- svelte-ignore a11y_no_noninteractive_tabindex (a scrolling area must take the focus to scroll by keys) -->
<div class="reports stack" role="region" aria-label="Programs" tabindex="0">
  {#each kits as { virtual, standing } (virtual.slot)}<KitReport
      {virtual}
      secret={standing === 'secret'}
    />{/each}
  <Globals kits={kits.map(({ virtual }) => virtual)} />
  <p class="muted small">
    {#if programs.length === 0}
      To run a program of your own, drop its <code>game.out</code> or <code>.hex</code> on a kit.
    {:else if programs.some(({ hasSymbols }) => !hasSymbols)}
      A <code>.hex</code> has no names. Load the <code>.out</code> file to see functions, lines and globals.
    {:else if !isInspected}
      <strong>Pause</strong> shows where each program is, and its variables.
    {/if}
    {#if !host.isDesktop && programs.some(({ path }) => path === null)}
      A browser cannot watch a file: start with <code>battleships --run FILE</code> to load each new build.
    {/if}
  </p>
</div>
{#if showsConsole}<div class="console"><Console /></div>{/if}

<style>
  .reports {
    flex: 0 1 auto;
    min-height: 0;
    margin-right: -0.4rem;
    padding-right: 0.4rem;
    overflow-y: auto;
  }

  p:empty {
    display: none;
  }

  .console {
    display: flex;
    flex: 1 0 8rem;
    flex-direction: column;
    margin-top: -0.4rem;
  }
</style>
