<script lang="ts">
  import { attempt } from '../state/bridge.svelte';
  import CopyButton from '../ui/CopyButton.svelte';

  // Fetched beforehand, since a page may copy only in direct answer to a click.
  let text: string | undefined = $state();
  void attempt('app:diagnostics').then((reply) => reply.ok && (text = reply.value));
</script>

<CopyButton label="Copy diagnostics" {text} />
