<!-- Trouble that concerns the whole app, shown above every screen until it is dealt with. -->
<script lang="ts">
  import { attempt } from '../state/bridge.svelte';
  import { session } from '../state/session.svelte';
  import { plural } from '../lib/words';
  import Button from '../ui/Button.svelte';
  import Dialog from '../ui/Dialog.svelte';
  import Notice from '../ui/Notice.svelte';

  const { problems, unsaved } = $derived(session.storage);
  const failed = $derived(problems.some(({ code }) => code === 'unused') ? 'used' : 'read');

  let acknowledged = $state(0);
  let listing = $state(false);
  let directions = $state('');

  async function keepCopy(): Promise<void> {
    const copied = await attempt('app:copy-unsaved');
    if (copied.ok) directions = copied.value;
  }

  function acknowledge(): void {
    acknowledged = problems.length;
    listing = false;
  }
</script>

<div class="stack">
  {#if unsaved}
    <Notice tone="problem">
      {unsaved.message}
      {#snippet actions()}
        <Button label="Keep a copy" onclick={keepCopy} />
        <Button label="Try again" onclick={() => attempt('app:retry-saving')} />
      {/snippet}
    </Notice>
  {:else if problems.length > acknowledged}
    <Notice tone="problem">
      {plural(problems.length, 'saved file')} could not be {failed}. Nothing has been changed, and
      everything else has loaded.
      {#snippet actions()}<Button label="Details" onclick={() => (listing = true)} />{/snippet}
    </Notice>
  {/if}
</div>

{#if directions}
  <Dialog title="A copy is kept" width="36rem" onclose={() => (directions = '')}>
    <Notice tone="good">{directions}</Notice>
    <p class="muted">The copy is brought up to date when you quit.</p>
  </Dialog>
{/if}

{#if listing}
  <Dialog title="Files that could not be {failed}" width="40rem" onclose={acknowledge}>
    {#each problems as { path, message } (path)}
      <p><code>{path}</code><br />{message}</p>
    {/each}
  </Dialog>
{/if}

<style>
  div {
    padding: 0.7rem 1.2rem 0;
  }

  div:not(:has(:global(*))) {
    display: none;
  }
</style>
