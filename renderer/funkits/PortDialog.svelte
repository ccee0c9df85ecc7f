<script lang="ts">
  import type { Refusal } from '../../common/result';
  import { call } from '../state/bridge.svelte';
  import { session } from '../state/session.svelte';
  import Button from '../ui/Button.svelte';
  import Dialog from '../ui/Dialog.svelte';
  import Notice from '../ui/Notice.svelte';

  const { onclose }: { onclose: () => void } = $props();
  const formId = $props.id();

  const { otherPorts, listProblem } = $derived(session.kits);
  let path = $state('');
  let isConnecting = $state(false);
  let problem: Refusal | null = $state.raw(null);

  async function onsubmit(event: SubmitEvent): Promise<void> {
    event.preventDefault();
    if (isConnecting) return;
    problem = null;
    isConnecting = true;
    const connected = await call('kits:connect', path);
    isConnecting = false;
    if (connected.ok) onclose();
    else problem = connected.error;
  }
</script>

<Dialog title="Choose a port" width="32rem" {onclose}>
  <p class="muted">
    A board that this app has flashed connects by itself. Any other serial port is left alone unless
    you choose it here.
  </p>
  {#if listProblem}<Notice tone="problem">{listProblem.message}</Notice>{/if}
  <form id={formId} class="stack" {onsubmit}>
    {#if otherPorts.length > 0}
      <label class="field">
        <span class="caption">Ports on this computer</span>
        <select class="input" bind:value={path}>
          <option value="">Choose…</option>
          {#each otherPorts as port (port.path)}<option value={port.path}>
              {port.label}
            </option>{/each}
        </select>
      </label>
    {/if}
    <label class="field">
      <span class="caption">Port name</span>
      <input
        class="input"
        placeholder="/dev/ttyACM0 or COM3"
        maxlength="300"
        data-first
        bind:value={path}
      />
    </label>
  </form>
  {#if problem}<Notice tone="problem">{problem.message}</Notice>{/if}
  {#snippet actions()}
    <Button label="Cancel" onclick={onclose} />
    <Button
      label={isConnecting ? 'Connecting…' : 'Connect'}
      type="submit"
      form={formId}
      look="primary"
      disabled={path.trim() === ''}
    />
  {/snippet}
</Dialog>
