<!-- All that a browser tab shows once it has lost the app. -->
<script lang="ts">
  import Unplug from '@lucide/svelte/icons/unplug';
  import { takeFocus } from '../lib/keys';
  import { DISCONNECTED } from '../lib/socket-bridge';
  import { session } from '../state/session.svelte';
  import Button from '../ui/Button.svelte';
  import EmptyState from '../ui/EmptyState.svelte';

  const fate = session.storage.unsaved
    ? 'Your latest changes could not be saved. If the app has stopped, its terminal says where it put a copy of them.'
    : 'Your games are saved.';

  const STILL_DOWN =
    'The app is not running at this address. Start it again with --browser, then reconnect.';

  let detail = $state(`${DISCONNECTED.message} ${fate}`);

  /** Reloading while the app is down would leave the browser's error page, with no button on it. */
  async function reconnect(): Promise<void> {
    const page = await fetch(location.href).catch(() => undefined);
    if (page?.ok) location.reload();
    else detail = STILL_DOWN;
  }
</script>

<main>
  <h1 class="unseen">Funkit Battleships</h1>
  <div role="alert">
    <EmptyState icon={Unplug} title="Not connected" {detail}>
      <Button label="Reconnect" look="primary" onclick={reconnect} {@attach takeFocus} />
    </EmptyState>
  </div>
</main>

<style>
  main {
    margin: auto;
  }
</style>
