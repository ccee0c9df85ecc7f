<!-- A virtual kit's state in a line or two. The Program tab has the rest. -->
<script lang="ts">
  import type { Snippet } from 'svelte';
  import type { VirtualKitView } from '../../common/api/views/bench';
  import { plural } from '../lib/words';
  import { session } from '../state/session.svelte';
  import { failureOf, placeOf, titleOf } from './program-state';

  interface Props {
    virtual: VirtualKitView;
    /** What to say while it runs as it should. */
    children: Snippet;
  }

  const { virtual, children }: Props = $props();

  const { program, status, notices } = $derived(virtual);
  const failure = $derived(failureOf(virtual));
  const stack = $derived(status?.inspection?.stack ?? []);
  const warnings = $derived(notices.filter(({ kind }) => kind === 'warning').length);
</script>

{#if (session.kits.paused || session.kits.gdb?.isHolding) && !status?.stop}
  <p>Paused{placeOf(stack.find(({ isOwn }) => isOwn) ?? stack[0])}</p>
{:else if failure}
  <p class="problem">
    <strong>{titleOf(failure)}</strong>{placeOf(failure.stack[0])}{failure.kind === 'stop'
      ? ''
      : status?.stop
        ? ', then stopped'
        : ', and ran on'}
  </p>
{:else}
  {@render children()}
{/if}
{#if program?.problem}
  <p class="problem">This is an earlier build: see Program.</p>
{:else if program?.newerSource}
  <p class="warning">{program.newerSource} is newer than this build.</p>
{:else if warnings > 0 && !failure}
  <p class="warning">{plural(warnings, 'warning')} under Program</p>
{/if}

<style>
  .problem {
    color: var(--danger);
  }

  .warning {
    color: var(--accent-text);
  }
</style>
