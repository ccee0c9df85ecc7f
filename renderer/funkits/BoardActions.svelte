<!-- What can be done with a physical board, besides playing our game on it. -->
<script lang="ts">
  import Cpu from '@lucide/svelte/icons/cpu';
  import Radio from '@lucide/svelte/icons/radio';
  import RefreshCw from '@lucide/svelte/icons/refresh-cw';
  import type { ProgramFile } from '../../common/api/files';
  import type { KitView } from '../../common/api/views/kits';
  import { canFaceVirtualKit, isInMatch, runsGame } from '../../common/kit-traits';
  import { chooseProgram } from '../kit/programs';
  import { attempt } from '../state/bridge.svelte';
  import { session } from '../state/session.svelte';
  import Button from '../ui/Button.svelte';
  import { INFRARED } from './carried';
  import FaceDialog from './FaceDialog.svelte';
  import type { FlashWish } from './FlashDialog.svelte';

  const { kit, onflash }: { kit: KitView; onflash: (wish: FlashWish) => void } = $props();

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
    const flash = (file: ProgramFile): void => onflash({ kitId, file, atOnce: true });
    const file = await source();
    if (file?.path) flash(file);
    else chooseProgram(flash);
  }
</script>

{#if runsGame(kit)}
  <Button
    label="Flash another program"
    icon={Cpu}
    iconOnly
    disabled={isInMatch(kit)}
    onclick={() => onflash({ kitId })}
  />
{:else}
  <Button
    label={isFacing ? 'Stop facing' : 'Face a kit'}
    title={kit.runs === 'mirrored' && !canFaceVirtualKit(kit)
      ? INFRARED[kit.mirrored.program.infrared].title
      : 'Connects this board’s infrared to a virtual kit'}
    icon={Radio}
    disabled={!isFacing && !canFaceVirtualKit(kit)}
    onclick={toggleFacing}
  />
  <Button
    label="Flash again"
    title="Replaces its program with the latest build"
    icon={RefreshCw}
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
