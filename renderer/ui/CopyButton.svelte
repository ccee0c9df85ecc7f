<script lang="ts">
  import Check from '@lucide/svelte/icons/check';
  import Copy from '@lucide/svelte/icons/copy';
  import Button from './Button.svelte';

  /** It is disabled until there is `text`. */
  const { label, text }: { label: string; text: string | undefined } = $props();

  let copied: string | undefined = $state();
  const isCopied = $derived(text !== undefined && copied === text);

  function copy(): void {
    const fill = (event: ClipboardEvent): void => {
      event.clipboardData?.setData('text/plain', text ?? '');
      event.preventDefault();
    };
    // The newer clipboard API asks for a permission, and the window is granted none.
    document.addEventListener('copy', fill);
    if (document.execCommand('copy')) copied = text;
    document.removeEventListener('copy', fill);
  }
</script>

<Button
  label={isCopied ? 'Copied' : label}
  icon={isCopied ? Check : Copy}
  disabled={text === undefined}
  onclick={copy}
/>
