<script lang="ts">
  import type { Snippet } from 'svelte';
  import type { Icon } from './icon';

  interface Props {
    icon: Icon;
    title: string;
    detail: string;
    children?: Snippet;
  }

  const { icon: Glyph, title, detail, children }: Props = $props();
</script>

<div class="empty stack">
  <span class="badge"><Glyph aria-hidden /></span>
  <h2>{title}</h2>
  <p class="muted">{detail}</p>
  {#if children}<div class="row">{@render children()}</div>{/if}
</div>

<style>
  .empty {
    align-items: center;
    max-width: 30rem;
    margin: auto;
    padding: 1rem 0 2rem;
    text-align: center;
  }

  .badge {
    display: grid;
    place-items: center;
    width: 4.5rem;
    height: 4.5rem;
    border-radius: 50%;
    background: linear-gradient(var(--sea-shallow), var(--sea-deep));
    color: var(--foam);
    font-size: 1.8rem;
  }

  h2 {
    font-size: 1.7rem;
  }
</style>
