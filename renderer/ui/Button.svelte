<script lang="ts">
  import type { HTMLButtonAttributes } from 'svelte/elements';
  import type { Icon } from './icon';

  interface Props extends HTMLButtonAttributes {
    label: string;
    icon?: Icon;
    /** Shows the icon alone, with the label as its tooltip. */
    iconOnly?: boolean;
    look?: 'primary' | 'quiet' | 'danger';
    large?: boolean;
  }

  const { label, icon: Glyph, iconOnly = false, look, large, ...rest }: Props = $props();

  /** A held Enter would press this button again and again, and then whichever takes the focus. */
  function onkeydown(event: KeyboardEvent): void {
    if (event.repeat && event.key === 'Enter') event.preventDefault();
  }
</script>

<button
  type="button"
  class={['button', look, { large, square: iconOnly }]}
  aria-label={iconOnly ? label : undefined}
  title={iconOnly ? label : undefined}
  {onkeydown}
  {...rest}
>
  {#if Glyph}<Glyph aria-hidden />{/if}
  {#if !iconOnly}{label}{/if}
</button>
