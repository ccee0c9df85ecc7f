<script lang="ts">
  import type { LetterAxis } from '../../common/api/views/fleet-import';
  import Switch from '../ui/Switch.svelte';

  /** Unset while it is off, so that the reader can still point out a file that needs it. */
  let { letters = $bindable() }: { letters: LetterAxis | undefined } = $props();
</script>

<Switch
  label="Read letters as rows"
  bind:checked={() => letters === 'rows', (on) => (letters = on ? 'rows' : undefined)}
/>
