<!-- What a kit is doing, and whatever its mirror cannot do. -->
<script lang="ts">
  import type { KitView } from '../../common/api/views/kits';
  import { hasLostMirror, virtualKitsIn } from '../../common/kit-traits';
  import { session } from '../state/session.svelte';
  import ProgramStatus from '../workbench/ProgramStatus.svelte';
  import { APPROXIMATE, limitsOf } from './carried';
  import { STAGE_NAMES } from './flash-stages';

  const { kit }: { kit: KitView } = $props();

  const { facing, kits, flash } = $derived(session.kits);
  const ownFlash = $derived(flash?.kitId === kit.kitId ? flash : undefined);
  const activity = $derived.by(() => {
    if (kit.game) return kit.game.activity;
    if (kit.kind === 'virtual' && kit.virtual.program) return `Running ${kit.virtual.program.name}`;
    if (kit.runs === 'offline') return 'Connecting…';
    const [partner] = facing?.kitId === kit.kitId ? virtualKitsIn(kits) : [];
    return partner ? `Facing ${partner.name}` : 'Mirroring';
  });
  const limits = $derived.by(() => {
    if (kit.runs !== 'mirrored') return [];
    const { approximate, program } = kit.mirrored;
    // A virtual kit's keys and infrared are worked at its pins.
    return [
      ...(approximate ? [APPROXIMATE] : []),
      ...(kit.kind === 'physical' ? limitsOf(program) : []),
    ];
  });
</script>

{#snippet status()}
  {#if ownFlash?.state === 'running'}
    <p><strong>Being flashed.</strong> {STAGE_NAMES[ownFlash.stage]}</p>
  {:else if ownFlash?.state === 'done' && kit.runs === 'offline'}
    <p>Flashed, and restarting. If it stays away, unplug it and plug it in again.</p>
  {:else if ownFlash?.state === 'failed' && kit.runs === 'offline'}
    <p class="problem">The flash failed.</p>
  {:else if kit.runs === 'offline' && kit.problem}
    <p class="problem">{kit.problem.message}</p>
  {:else if hasLostMirror(kit)}
    <p class="problem">
      The mirror agent is not answering. The program may be running with interrupts off.
    </p>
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
  {#each limits as { title, detail } (title)}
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
