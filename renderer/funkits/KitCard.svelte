<script lang="ts">
  import Maximize from '@lucide/svelte/icons/maximize';
  import X from '@lucide/svelte/icons/x';
  import type { KitView } from '../../common/api/views/kits';
  import { runsGame } from '../../common/kit-traits';
  import { attempt } from '../state/bridge.svelte';
  import { navigation } from '../state/navigation.svelte';
  import { onDroppedFile } from '../lib/files';
  import Button from '../ui/Button.svelte';
  import FittedBoard from '../kit/FittedBoard.svelte';
  import TurnButton from '../kit/TurnButton.svelte';
  import { mayEndGames } from '../kit/ending-games';
  import { loadProgram, withProgramFile } from '../kit/programs';
  import ProgramActions from '../workbench/ProgramActions.svelte';
  import ProgramName from '../workbench/ProgramName.svelte';
  import BoardActions from './BoardActions.svelte';
  import BoardProgram from './BoardProgram.svelte';
  import FullWindow from './FullWindow.svelte';
  import GameActions from './GameActions.svelte';
  import KitStatus from './KitStatus.svelte';
  import OriginalSwitch from './OriginalSwitch.svelte';

  const { kit }: { kit: KitView } = $props();

  const { kitId, name } = $derived(kit);

  let fillsWindow = $state(false);

  const load = (dropped: File): Promise<void> =>
    kit.kind === 'virtual'
      ? loadProgram(dropped, kit.virtual.slot)
      : withProgramFile(dropped, (file) => (navigation.flashWish = { kitId, file }));

  async function remove(): Promise<void> {
    // A physical kit plays on when it is disconnected.
    if (kit.kind === 'physical' || (await mayEndGames([kit]))) await attempt('kits:remove', kitId);
  }
</script>

<section class="panel" aria-label={name} ondrop={onDroppedFile(load)}>
  <div class="row title">
    <h2 class="grow clip">{name}</h2>
    <Button
      label="Full window"
      icon={Maximize}
      iconOnly
      look="quiet"
      disabled={kit.standing === 'secret'}
      onmousedown={(event) => event.preventDefault()}
      onclick={() => (fillsWindow = true)}
    />
    <TurnButton {kit} />
    <Button
      label={kit.kind === 'virtual' ? 'Remove' : 'Disconnect'}
      icon={X}
      iconOnly
      look="quiet"
      onclick={remove}
    />
  </div>
  {#if kit.kind === 'virtual'}<ProgramName program={kit.virtual.program} />{:else}<BoardProgram
      {kit}
    />{/if}
  <OriginalSwitch {kit} />
  <FittedBoard {kit} lettered={!fillsWindow} />
  <KitStatus {kit} />
  <div class="row actions">
    {#if runsGame(kit)}<GameActions {kit} />{/if}
    {#if kit.kind === 'virtual'}
      <ProgramActions virtual={kit.virtual} iconsOnly={runsGame(kit)} />
    {:else}
      <BoardActions {kit} />
    {/if}
  </div>
</section>

{#if fillsWindow}<FullWindow {kit} onclose={() => (fillsWindow = false)} />{/if}

<style>
  section {
    display: flex;
    flex: 1 1 0;
    flex-direction: column;
    gap: 0.5rem;
    min-width: 15.5rem;
    max-width: 30rem;
    padding: 0.6rem 0.7rem 0.7rem;
  }

  .title {
    gap: 0;
    container-type: inline-size;
  }

  /* The buttons give way, so that a narrow card still shows the whole name. */
  @container (width < 13rem) {
    .title :global(.button) {
      width: 1.72rem;
      min-width: 0;
    }
  }

  .actions {
    justify-content: center;
    gap: 0.3rem;
    container-type: inline-size;
  }

  /* Two labelled buttons fit a narrow card only without their icons. */
  @container (width < 17.5rem) {
    .actions :global(.button:not(.square) svg) {
      display: none;
    }
  }
</style>
