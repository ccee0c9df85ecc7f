<script lang="ts">
  import type { KitNotice } from '../../common/debugging';
  import type { BenchSlot } from '../../common/kits';
  import Notice from '../ui/Notice.svelte';
  import CallStack from './CallStack.svelte';
  import { moment } from './moment.svelte';
  import { titleOf } from './program-state';
  import SourceLines from './SourceLines.svelte';

  const { slot, notice }: { slot: BenchSlot; notice: KitNotice } = $props();

  const { kind, atMs, message, stack } = $derived(notice);
  const frame = $derived(stack.find(({ line }) => line !== null));
  const isLater = $derived(moment.isYetToCome(atMs));
</script>

<Notice tone={kind === 'warning' || isLater ? 'info' : 'problem'}>
  <button
    title="Go to this moment"
    onclick={() => moment.choose({ slot, atMs, title: `Kit ${slot}: ${titleOf(notice)}` })}
  >
    <strong>{titleOf(notice)}{isLater ? ', still to come' : ''}.</strong>
  </button>
  {message}
  <CallStack {stack} />
  {#if frame}<SourceLines {slot} {frame} around={0} />{/if}
</Notice>

<style>
  button {
    text-decoration: underline;
    text-underline-offset: 0.2em;
  }
</style>
