<!-- What works on both virtual kits at once. While it is on show, their piezos are heard. -->
<script lang="ts">
  import Circle from '@lucide/svelte/icons/circle-dot';
  import Pause from '@lucide/svelte/icons/pause';
  import ScrollText from '@lucide/svelte/icons/scroll-text';
  import Square from '@lucide/svelte/icons/square';
  import Volume2 from '@lucide/svelte/icons/volume-2';
  import VolumeX from '@lucide/svelte/icons/volume-x';
  import type { RecordedScript } from '../../common/api/views/bench';
  import { virtualKitsIn } from '../../common/kit-traits';
  import { BENCH_SLOTS } from '../../common/kits';
  import { startRecording } from '../kit/programs';
  import { attempt } from '../state/bridge.svelte';
  import { session } from '../state/session.svelte';
  import Button from '../ui/Button.svelte';
  import { followOutput, output } from './output.svelte';
  import { Piezo } from './piezo';
  import ScriptDialog from './ScriptDialog.svelte';

  const { paused, recording, kits, facing } = $derived(session.kits);
  const { sound } = $derived(session.settings);
  const runsOwnProgram = $derived(virtualKitsIn(kits).some(({ virtual }) => virtual.program));
  const isWithheld = $derived(virtualKitsIn(kits).some(({ standing }) => standing === 'secret'));

  let script: RecordedScript | null = $state.raw(null);

  async function showScript(): Promise<void> {
    const reply = await attempt('bench:script');
    if (reply.ok) script = reply.value;
  }

  async function stopRecording(): Promise<void> {
    if ((await attempt('bench:record', false)).ok) await showScript();
  }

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
{#if recording === 'done'}
  <Button label="Show the script" icon={ScrollText} iconOnly onclick={showScript} />
{/if}
<Button
  label={recording === 'running' ? 'Stop recording' : 'Record'}
  title={facing
    ? 'A script cannot stand in for a physical board'
    : 'Restarts the virtual kits, and writes your keys down as a test script'}
  disabled={facing !== null && recording !== 'running'}
  icon={recording === 'running' ? Square : Circle}
  look={recording === 'running' ? 'primary' : undefined}
  onmousedown={(event) => event.preventDefault()}
  onclick={recording === 'running' ? stopRecording : startRecording}
/>
<Button
  label="Pause"
  title="Stops time for the virtual kits"
  icon={Pause}
  aria-pressed={paused}
  onmousedown={(event) => event.preventDefault()}
  onclick={() => attempt('bench:pause', !paused)}
/>

{#if script}<ScriptDialog {script} onclose={() => (script = null)} />{/if}
