<!-- Takes a saved layout by its name alone, since the other player may have taken one too. -->
<script lang="ts">
  import { onMount } from 'svelte';
  import type { LayoutName } from '../../common/api/views/library';
  import type { Rules } from '../../common/rules';
  import { attempt } from '../state/bridge.svelte';
  import Button from '../ui/Button.svelte';
  import Dialog from '../ui/Dialog.svelte';

  const { rules, onclose }: { rules: Rules; onclose: () => void } = $props();

  let layouts: LayoutName[] | undefined = $state.raw();
  let id = $state('');

  onMount(async () => {
    const names = await attempt('layouts:names', rules);
    layouts = names.ok ? names.value : [];
  });
</script>

<Dialog title="Saved layouts" width="30rem" {onclose}>
  {#if layouts?.length === 0}
    <p>No saved layout fits these rules.</p>
  {:else}
    <p class="muted">
      The other player may have taken a saved layout, so none is drawn here. The one that you choose
      becomes your fleet, and cannot be changed.
    </p>
    <select class="input" aria-label="Saved layout" data-first bind:value={id}>
      <option value="">Choose…</option>
      {#each layouts ?? [] as layout (layout.id)}<option value={layout.id}>
          {layout.name}
        </option>{/each}
    </select>
  {/if}
  {#snippet actions()}
    <Button label="Cancel" onclick={onclose} />
    <Button
      label="Ready with this layout"
      look="primary"
      disabled={id === ''}
      onclick={() => attempt('match:place-layout', id)}
    />
  {/snippet}
</Dialog>
