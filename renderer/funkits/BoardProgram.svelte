<!-- What a physical board says that it runs, and on which port. -->
<script lang="ts">
  import Usb from '@lucide/svelte/icons/usb';
  import type { KitOfKind } from '../../common/api/views/kits';
  import { programName } from '../../common/kit-traits';

  const { kit }: { kit: KitOfKind<'physical'> } = $props();
  const name = $derived(programName(kit));
</script>

<p class="row">
  <Usb aria-hidden />
  {#if name}<strong class="clip" title={name}>{name}</strong>{/if}
  <span class="grow clip muted" title={kit.port}>{kit.port}</span>
</p>

<style>
  p {
    gap: 0.35rem;
    padding: 0.2rem 0.45rem;
    border-radius: calc(var(--radius) - 3px);
    background: var(--well);
    font-size: 0.85rem;
  }

  strong + span {
    text-align: right;
  }
</style>
