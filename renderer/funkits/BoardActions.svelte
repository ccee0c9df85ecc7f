<!-- What can be done with a physical board, besides playing our game on it. -->
<script lang="ts">
  import Cpu from '@lucide/svelte/icons/cpu';
  import Radio from '@lucide/svelte/icons/radio';
  import RefreshCw from '@lucide/svelte/icons/refresh-cw';
  import type { ProgramFile } from '../../common/api/files';
  import type { KitView } from '../../common/api/views/kits';
  import { canFaceVirtualKit, hasFirmware, runsGame } from '../../common/kit-traits';
  import { freeForFlashing } from '../kit/ending-games';
  import { chooseProgram } from '../kit/programs';
  import { attempt } from '../state/bridge.svelte';
  import { navigation } from '../state/navigation.svelte';
  import { session } from '../state/session.svelte';
  import Button from '../ui/Button.svelte';
  import { INFRARED } from './carried';
  import FaceDialog from './FaceDialog.svelte';

  const { kit }: { kit: KitView } = $props();

  const { kitId } = $derived(kit);
  const isFacing = $derived(session.kits.facing?.kitId === kitId);

  let choosingPartner: { source: ProgramFile | null } | null = $state.raw(null);

  async function source(): Promise<ProgramFile | null> {
    const known = await attempt('flash:source', { kitId });
    return known.ok ? known.value : null;
  }

  async function toggleFacing(): Promise<void> {
    if (isFacing) await attempt('kits:turn-away');
    else choosingPartner = { source: await source() };
  }

  /** Without a path, as in a browser, the new build has to be chosen. */
  async function flashAgain(): Promise<void> {
    const flash = async (file: ProgramFile): Promise<void> => {
      if (await freeForFlashing(kit)) navigation.flashWish = { kitId, file, atOnce: true };
    };
    const file = await source();
    if (file?.path) await flash(file);
    else chooseProgram(flash);
  }
</script>

{#if hasFirmware(kit)}
  <Button
    label="Flash another program"
    icon={Cpu}
    iconOnly
    onclick={() => (navigation.flashWish = { kitId })}
  />
{:else}
  <Button
    label={isFacing ? 'Stop facing' : 'Face a kit'}
    title={kit.runs === 'mirrored' && !canFaceVirtualKit(kit)
      ? INFRARED[kit.mirrored.program.infrared].title
      : 'Connects this board’s infrared to a virtual kit'}
    icon={Radio}
    iconOnly={runsGame(kit)}
    disabled={!isFacing && !canFaceVirtualKit(kit)}
    onclick={toggleFacing}
  />
  <Button
    label="Flash again"
    title="Replaces the board’s program with the latest build"
    icon={RefreshCw}
    iconOnly={runsGame(kit)}
    onclick={flashAgain}
  />
{/if}

{#if choosingPartner}
  <FaceDialog
    board={kit}
    source={choosingPartner.source}
    onclose={() => (choosingPartner = null)}
  />
{/if}
