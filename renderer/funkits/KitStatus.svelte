<!-- What a kit is doing, and whatever its mirror cannot do. -->
<script lang="ts">
  import type { KitView } from '../../common/api/views/kits';
  import { virtualKitsIn } from '../../common/kit-traits';
  import { session } from '../state/session.svelte';
  import ProgramStatus from '../workbench/ProgramStatus.svelte';
  import { APPROXIMATE, notCarried } from './carried';

  const { kit }: { kit: KitView } = $props();

  const { facing, kits } = $derived(session.kits);
  const activity = $derived.by(() => {
    if (kit.game) return kit.game.activity;
    if (kit.kind === 'virtual' && kit.virtual.program) return `Running ${kit.virtual.program.name}`;
    if (kit.runs === 'offline') return 'Connecting…';
    const [partner] = facing?.kitId === kit.kitId ? virtualKitsIn(kits) : [];
    return partner ? `Facing ${partner.name}` : 'Mirroring';
  });
  const shortfalls = $derived.by(() => {
    if (kit.runs !== 'mirrored') return [];
    const { approximate, program } = kit.mirrored;
    // A virtual kit's keys and infrared are worked at its pins.
    return [
      ...(approximate ? [APPROXIMATE] : []),
      ...(kit.kind === 'physical' ? notCarried(program) : []),
    ];
  });
</script>

{#snippet status()}
  {#if kit.runs === 'offline' && kit.problem}
    <p class="problem">{kit.problem.message}</p>
  {:else}
    <p>{activity}</p>
  {/if}
{/snippet}

<div class="status small" role="status">
  {#if kit.kind === 'virtual'}
    <ProgramStatus virtual={kit.virtual}>{@render status()}</ProgramStatus>
  {:else}
    {@render status()}
  {/if}
  {#each shortfalls as { title, detail } (title)}
    <p class="warning" title={detail}>{title}</p>
  {/each}
</div>

<style>
  .status {
    display: grid;
    align-content: center;
    min-height: 2.5rem;
    line-height: 1.25;
    text-align: center;
    overflow-wrap: anywhere;
  }

  .problem {
    color: var(--danger);
  }

  .warning {
    color: var(--accent-text);
  }
</style>
