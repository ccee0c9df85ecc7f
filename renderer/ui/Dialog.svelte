<script lang="ts">
  import X from '@lucide/svelte/icons/x';
  import { untrack, type Snippet } from 'svelte';
  import Button from './Button.svelte';

  interface Props {
    title: string;
    width?: string;
    /** A question has no Close button, and its answers keep clear of the button that opened it. */
    isQuestion?: boolean;
    /** Without this, nothing closes the dialog. */
    onclose?: () => void;
    children: Snippet;
    actions?: Snippet;
  }

  const { title, width = '28rem', isQuestion, onclose, children, actions }: Props = $props();
  const titleId = $props.id();

  function moveAbove(opener: HTMLButtonElement, dialog: HTMLDialogElement): void {
    const button = opener.getBoundingClientRect();
    const { top, bottom, left, right } = dialog.getBoundingClientRect();
    const isBeside = button.left > right || button.right < left;
    if (isBeside || button.top > bottom || button.bottom < (top + bottom) / 2) return;
    dialog.style.transform = `translateY(${Math.max(-top, button.top - bottom)}px)`;
  }

  function open(dialog: HTMLDialogElement): () => void {
    const opener = document.activeElement;
    dialog.showModal();
    if (untrack(() => isQuestion) && opener instanceof HTMLButtonElement) moveAbove(opener, dialog);
    dialog.querySelector<HTMLElement>('[data-first]')?.focus();
    return () => {
      if (opener instanceof HTMLElement && document.activeElement === document.body) opener.focus();
    };
  }
</script>

<svelte:window
  onkeydown={(event) => event.key === 'Escape' && !onclose && event.preventDefault()}
/>

<dialog {@attach open} aria-labelledby={titleId} style:width {onclose}>
  <div class="row">
    <h2 id={titleId} class="grow">{title}</h2>
    {#if onclose && !isQuestion}<Button
        label="Close"
        icon={X}
        iconOnly
        look="quiet"
        onclick={onclose}
      />{/if}
  </div>
  <div class="body stack">{@render children()}</div>
  {#if actions}<div class="actions row">{@render actions()}</div>{/if}
</dialog>

<style>
  dialog[open] {
    display: flex;
    flex-direction: column;
    gap: 0.6rem;
    max-height: calc(100vh - 2.5rem);
    margin: auto;
    padding: 0.9rem 1.3rem 1.2rem;
    border: 1px solid var(--line);
    border-radius: 0.8rem;
    background: var(--panel);
    box-shadow: var(--shadow);
    color: inherit;
    animation: appear var(--quick) ease-out;
  }

  dialog::backdrop {
    background: #040c16b3;
  }

  h2 {
    font-size: 1.55rem;
    overflow-wrap: anywhere;
  }

  .body {
    /* Leaves room for focus rings inside the scrolling area. */
    margin: -0.3rem;
    padding: 0.3rem;
    overflow-y: auto;
    overflow-wrap: anywhere;
  }

  .actions {
    justify-content: flex-end;
    margin-top: 0.4rem;
  }
</style>
