<!-- While this is on show, the virtual kits' output is followed and their piezos are heard. -->
<script lang="ts">
  import Volume2 from '@lucide/svelte/icons/volume-2';
  import VolumeX from '@lucide/svelte/icons/volume-x';
  import { virtualKitsIn } from '../../common/kit-traits';
  import { BENCH_SLOTS } from '../../common/kits';
  import { attempt } from '../state/bridge.svelte';
  import { session } from '../state/session.svelte';
  import Button from '../ui/Button.svelte';
  import { followOutput, output } from './output.svelte';
  import { Piezo } from './piezo';

  const { kits } = $derived(session.kits);
  const { sound } = $derived(session.settings);
  const runsOwnProgram = $derived(virtualKitsIn(kits).some(({ virtual }) => virtual.program));
  const isWithheld = $derived(virtualKitsIn(kits).some(({ standing }) => standing === 'secret'));

  $effect(() => (isWithheld ? undefined : followOutput()));
  for (const slot of BENCH_SLOTS) {
    const piezo = new Piezo();
    $effect(() => piezo.play(sound ? (output.tones[slot] ?? 0) : 0));
    $effect(() => () => piezo.close());
  }
</script>

{#if runsOwnProgram}
  <Button
    label={sound ? 'Turn the sound off' : 'Turn the sound on'}
    icon={sound ? Volume2 : VolumeX}
    iconOnly
    look="quiet"
    onclick={() => attempt('app:change-settings', { sound: !sound })}
  />
{/if}
