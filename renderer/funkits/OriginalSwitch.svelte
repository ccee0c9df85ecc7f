<!-- An earlier release did not look for the original as it flashed a board, so its owner is asked. -->
<script lang="ts">
  import type { KitView } from '../../common/api/views/kits';
  import { isInMatch, mayBeDeclaredOriginal } from '../../common/kit-traits';
  import { attempt } from '../state/bridge.svelte';
  import Switch from '../ui/Switch.svelte';

  const { kit }: { kit: KitView } = $props();
</script>

{#if mayBeDeclaredOriginal(kit) && !isInMatch(kit)}
  <div class="small">
    <Switch
      label="This is the original Battleships"
      bind:checked={
        () => kit.game !== null,
        (isOriginal) => attempt('kits:declare-original', { kitId: kit.kitId, isOriginal })
      }
    />
  </div>
{/if}
