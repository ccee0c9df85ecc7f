<script lang="ts">
  import Download from '@lucide/svelte/icons/download';
  import Eraser from '@lucide/svelte/icons/eraser';
  import type { InfraredFaults } from '../../common/kits';
  import { saveFile } from '../lib/files';
  import { percent } from '../lib/words';
  import { attempt } from '../state/bridge.svelte';
  import { session } from '../state/session.svelte';
  import Button from '../ui/Button.svelte';
  import Switch from '../ui/Switch.svelte';
  import InfraredLog from './InfraredLog.svelte';
  import { output } from './output.svelte';

  const CHANCES = [
    ['loss', 'Lose bytes'],
    ['flip', 'Flip bits'],
  ] as const;

  const { faults } = $derived(session.kits);
  const change = (patch: Partial<InfraredFaults>): unknown =>
    attempt('bench:set-faults', { ...faults, ...patch });
</script>

<div class="faults">
  <Switch
    label="Block the link"
    bind:checked={() => faults.blocked, (blocked) => change({ blocked })}
  />
  <Switch label="Own echo" bind:checked={() => faults.echo, (echo) => change({ echo })} />
  {#each CHANCES as [fault, label] (fault)}
    <label class="row">
      <span class="name">{label}</span>
      <input
        class="grow"
        type="range"
        max="0.5"
        step="0.01"
        aria-valuetext={percent(faults[fault])}
        value={faults[fault]}
        oninput={(event) => change({ [fault]: event.currentTarget.valueAsNumber })}
      />
      <span class="value" aria-hidden="true">{percent(faults[fault])}</span>
    </label>
  {/each}
</div>

<div class="log">
  <div class="row">
    <p class="grow muted small">
      {output.infrared.length > 0 ? 'Click a byte or result to see its code.' : ''}
    </p>
    <Button
      label="Save the log"
      icon={Download}
      iconOnly
      look="quiet"
      disabled={output.infrared.length === 0}
      onclick={async () => saveFile(await attempt('bench:infrared-file'))}
    />
    <Button
      label="Clear the log"
      icon={Eraser}
      iconOnly
      look="quiet"
      onclick={() => attempt('bench:clear-log', 'infrared')}
    />
  </div>
  <InfraredLog />
</div>

<style>
  .faults {
    display: grid;
    grid-auto-flow: column;
    grid-template: auto auto / auto 1fr;
    gap: 0.35rem 1.2rem;
  }

  .name {
    flex: none;
    width: 5rem;
  }

  .value {
    width: 2.2rem;
    text-align: right;
  }

  .log {
    display: flex;
    flex: 1;
    flex-direction: column;
    margin-top: -0.4rem;
  }
</style>
