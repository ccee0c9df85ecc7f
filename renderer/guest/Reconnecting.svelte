<!-- Shown while the host is out of reach. A short interruption shows nothing. -->
<script lang="ts">
  import Notice from '../ui/Notice.svelte';

  const QUIET_MS = 1500;
  const ADVICE_AFTER_MS = 12_000;

  const after = (ms: number): Promise<unknown> => new Promise((resolve) => setTimeout(resolve, ms));
  const [quiet, patience] = [after(QUIET_MS), after(ADVICE_AFTER_MS)];
</script>

{#await quiet then}
  <div>
    <Notice tone="problem">
      <strong>Reconnecting.</strong>
      {#await patience}
        The game will wait for you.
      {:then}
        Check that you are still on the host’s Wi-Fi. If they have left the game or closed the app,
        ask them for a new link.
      {/await}
    </Notice>
  </div>
{/await}

<style>
  div {
    position: absolute;
    inset: 0 0 auto;
    display: grid;
    min-height: 4.6rem;
    border-radius: var(--radius);
    box-shadow: var(--shadow);
    animation: appear var(--quick) ease-out;
  }
</style>
