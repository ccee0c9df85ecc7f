<!-- What the kit was doing at the moment of the byte, line or change that has been chosen. -->
<script lang="ts">
  import { virtualKitsIn } from '../../common/kit-traits';
  import { session } from '../state/session.svelte';
  import Calls from './Calls.svelte';
  import { moment } from './moment.svelte';

  const { choice } = $derived(moment);
  const kit = $derived(
    virtualKitsIn(session.kits.kits).find(({ virtual }) => virtual.slot === choice?.slot),
  );
  const stack = $derived(kit?.virtual.status?.inspection?.stack ?? []);
  /** The drivers' calls would push the program's own line out of sight. */
  const ownCalls = $derived(
    stack.slice(
      Math.max(
        0,
        stack.findIndex(({ isOwn }) => isOwn),
      ),
    ),
  );
</script>

{#if choice}
  <!-- svelte-ignore a11y_no_noninteractive_tabindex (a scrolling area must take the focus to scroll by keys) -->
  <div class="moment scroller" role="region" aria-label="Chosen moment" tabindex="0">
    <p role="status"><strong>{choice.title}</strong></p>
    <Calls slot={choice.slot} stack={ownCalls} />
  </div>
{/if}

<style>
  .moment {
    flex: 0 1 auto;
    min-height: 0;
    max-height: 45%;
    padding-left: 0.6rem;
    overflow-y: auto;
    border-left: 3px solid var(--flame);
    overflow-wrap: anywhere;
  }

  /* A change to an array names every element twice. */
  p {
    display: -webkit-box;
    overflow: hidden;
    -webkit-box-orient: vertical;
    -webkit-line-clamp: 3;
    line-clamp: 3;
    line-height: 1.25;
  }
</style>
