<!-- What can be done with a kit that runs our game. -->
<script lang="ts">
  import Save from '@lucide/svelte/icons/save';
  import Send from '@lucide/svelte/icons/send';
  import Swords from '@lucide/svelte/icons/swords';
  import type { KitView } from '../../common/api/views/kits';
  import type { Layout } from '../../common/api/views/library';
  import { hasFleet, hasUnfinishedGame, isDisplayHidden, isInMatch } from '../../common/kit-traits';
  import { PRESETS } from '../../common/rules';
  import LayoutPicker from '../fleets/LayoutPicker.svelte';
  import { attempt } from '../state/bridge.svelte';
  import { go } from '../state/navigation.svelte';
  import { toastSaved } from '../fleets/toast-saved';
  import { askName, confirm } from '../state/questions.svelte';
  import { session } from '../state/session.svelte';
  import Button from '../ui/Button.svelte';

  const { kit }: { kit: KitView } = $props();

  const { kitId, name } = $derived(kit);
  const isPaused = $derived(kit.kind === 'virtual' && session.kits.paused);
  const isUsable = $derived(kit.game !== null && kit.standing !== 'secret' && !isPaused);
  // Starting a game ends the pause.
  const mayPlay = $derived(isUsable || isInMatch(kit) || isPaused);
  const isFleetFixed = $derived(isInMatch(kit) && hasFleet(kit));

  let picking = $state(false);

  async function sendLayout({ id }: Layout): Promise<void> {
    const isPlacing = kit.game?.stage === 'placing' && kit.game.shipsPlaced > 0;
    const maySend =
      !(isPlacing || hasUnfinishedGame(kit)) ||
      (await confirm({
        title: isPlacing ? `Replace the ships on ${name}?` : `Start a new game on ${name}?`,
        detail: isPlacing
          ? 'The layout takes the place of the ships that have been placed by hand.'
          : 'The kit already has a fleet. Sending a layout ends the game that it is in.',
        confirm: 'Send layout',
      }));
    if (maySend) await attempt('kits:send-layout', { kitId, id });
  }

  async function saveFleet(): Promise<void> {
    const title = await askName('Save this kit’s fleet', `Fleet of ${name}`);
    if (title === null) return;
    const saved = await attempt('kits:save-fleet', { kitId, name: title });
    if (saved.ok) toastSaved(saved.value);
  }
</script>

<Button
  label={isInMatch(kit) ? 'Game' : 'Play'}
  title="Play on this kit against the computer, a person or another kit"
  icon={Swords}
  disabled={!mayPlay}
  onclick={() => go({ section: 'play', newGame: isInMatch(kit) ? undefined : { kitId } })}
/>
<Button
  label="Send a layout"
  title={isFleetFixed ? 'Its fleet is fixed until its game is over' : 'Send a layout'}
  icon={Send}
  iconOnly
  disabled={!isUsable || isFleetFixed}
  onclick={() => (picking = true)}
/>
<Button
  label="Save its fleet"
  icon={Save}
  iconOnly
  disabled={!isUsable || !hasFleet(kit) || isDisplayHidden(kit)}
  onclick={saveFleet}
/>

{#if picking}
  <LayoutPicker rules={PRESETS.funkit} onpick={sendLayout} onclose={() => (picking = false)} />
{/if}
