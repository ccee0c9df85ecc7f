<script lang="ts">
  import Fit from '../board/Fit.svelte';
  import KitBoard from '../kit/KitBoard.svelte';
  import { BOARD_ASPECT } from '../kit/pcb';
  import { attempt } from '../state/bridge.svelte';
  import { session } from '../state/session.svelte';
  import Button from '../ui/Button.svelte';

  const { kitId }: { kitId: string } = $props();
  const kit = $derived(session.kits.kits.find((each) => each.kitId === kitId));
</script>

{#if kit}
  <Fit aspect={BOARD_ASPECT} reserve="3rem">
    <div class="stack">
      <KitBoard {kit} focused={!session.kits.paused} />
      {#if kit.kind === 'virtual' && session.kits.paused}
        <Button label="Paused: resume" onclick={() => attempt('bench:pause', false)} />
      {/if}
    </div>
  </Fit>
{/if}
