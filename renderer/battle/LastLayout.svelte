<!-- Offers the saved layout that this player used last time, as in the game before a rematch. -->
<script lang="ts">
  import Repeat from '@lucide/svelte/icons/repeat';
  import { onMount } from 'svelte';
  import type { Layout, LayoutName } from '../../common/api/views/library';
  import type { Rules } from '../../common/rules';
  import { shortName } from '../lib/words';
  import { attempt, call } from '../state/bridge.svelte';
  import Button from '../ui/Button.svelte';

  interface Props {
    name: string;
    rules: Rules;
    /** The layouts' ships are withheld, so the layout can only be placed without being shown first. */
    isUnseen: boolean;
    ontake: (layout: Layout) => void;
  }

  const { name, rules, isUnseen, ontake }: Props = $props();

  let last: LayoutName | null = $state.raw(null);

  async function take(id: string): Promise<void> {
    if (isUnseen) return void (await attempt('match:place-layout', id));
    const listed = await attempt('layouts:list');
    const layout = listed.ok && listed.value.find((each) => each.id === id);
    if (layout) ontake(layout);
  }

  onMount(async () => {
    const reply = await call('layouts:last-used', { name, rules });
    if (reply.ok) last = reply.value;
  });
</script>

{#if last}
  {const { id, name: title } = $derived(last)}
  <Button
    label="{isUnseen ? 'Ready with' : 'Use'} “{shortName(title)}” again"
    icon={Repeat}
    onclick={() => take(id)}
  />
{/if}
