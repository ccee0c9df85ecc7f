<script lang="ts">
  import BookOpen from '@lucide/svelte/icons/book-open';
  import Cpu from '@lucide/svelte/icons/cpu';
  import Plug from '@lucide/svelte/icons/plug';
  import Plus from '@lucide/svelte/icons/plus';
  import { MediaQuery } from 'svelte/reactivity';
  import { navigation } from '../state/navigation.svelte';
  import { session } from '../state/session.svelte';
  import Button from '../ui/Button.svelte';
  import Notice from '../ui/Notice.svelte';
  import BenchSound from '../workbench/BenchSound.svelte';
  import Timeline from '../workbench/Timeline.svelte';
  import FirstUse from './FirstUse.svelte';
  import KitCard from './KitCard.svelte';
  import PortDialog from './PortDialog.svelte';
  import { addVirtualKits, freeSlots } from '../kit/programs';
  import SidePanel from './SidePanel.svelte';

  const { kits, listProblem } = $derived(session.kits);

  const narrow = new MediaQuery('max-width: 1150px');
  const hasBenchTools = $derived(kits.some((kit) => kit.kind === 'virtual'));
  const iconOnly = $derived(narrow.current && hasBenchTools);

  let choosingPort = $state(false);

  const onflash = (): unknown => (navigation.flashWish = {});
  const onport = (): unknown => (choosingPort = true);
</script>

<div class="screen">
  {#if kits.length === 0}
    {#if listProblem}<Notice tone="problem">{listProblem.message}</Notice>{/if}
    <FirstUse {onflash} {onport} />
  {:else}
    <div class="row">
      <h1 class="grow">Funkits</h1>
      <Button
        label="Controls"
        icon={BookOpen}
        {iconOnly}
        look="quiet"
        onclick={() => (navigation.overlay = { kind: 'help', topic: 'funkit-help' })}
      />
      <Button label="Flash a board" icon={Cpu} look="quiet" onclick={onflash} />
      <Button label="Choose a port" icon={Plug} {iconOnly} look="quiet" onclick={onport} />
      {#if hasBenchTools}<BenchSound />{/if}
      {#if freeSlots().length > 0}
        <Button label="Add a virtual kit" icon={Plus} onclick={() => addVirtualKits(1)} />
      {/if}
    </div>
    <div class={['bench', { crowded: kits.length > 2 }]}>
      {#each kits as kit (kit.kitId)}
        <KitCard {kit} />
      {/each}
      <SidePanel />
    </div>
    {#if hasBenchTools}<Timeline />{/if}
  {/if}
</div>

{#if choosingPort}<PortDialog onclose={() => (choosingPort = false)} />{/if}

<style>
  .bench {
    display: flex;
    flex: 1;
    gap: 0.7rem;
    min-height: 0;
  }

  /* Three kits and the panel fit the smallest window. Whatever does not fit goes on a second row. */
  .crowded {
    flex-wrap: wrap;
    overflow-y: auto;
  }

  .crowded > :global(section.panel) {
    min-width: 12.5rem;
    height: 100%;
  }

  .crowded > :global(section.panel:last-of-type) {
    min-width: 21.5rem;
  }
</style>
