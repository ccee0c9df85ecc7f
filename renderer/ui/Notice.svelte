<script lang="ts">
  import CircleCheck from '@lucide/svelte/icons/circle-check';
  import Info from '@lucide/svelte/icons/info';
  import TriangleAlert from '@lucide/svelte/icons/triangle-alert';
  import type { Snippet } from 'svelte';

  const ICONS = { info: Info, good: CircleCheck, problem: TriangleAlert };

  interface Props {
    tone?: keyof typeof ICONS;
    children: Snippet;
    actions?: Snippet;
  }

  const { tone = 'info', children, actions }: Props = $props();
  const Glyph = $derived(ICONS[tone]);
</script>

<div class={['notice', tone]} role={tone === 'problem' ? 'alert' : 'status'}>
  <span class="icon"><Glyph aria-hidden /></span>
  <div class="grow text">{@render children()}</div>
  {@render actions?.()}
</div>

<style>
  .notice {
    display: flex;
    flex: none;
    align-items: center;
    gap: 0.55rem;
    padding: 0.45rem 0.7rem;
    border: 1px solid var(--line);
    border-left: 3px solid var(--tone);
    border-radius: var(--radius);
    background: color-mix(in srgb, var(--tone) 8%, var(--panel));
    --tone: var(--muted);
  }

  .problem {
    --tone: var(--danger);
  }

  .good {
    --tone: var(--good);
  }

  .icon {
    display: flex;
    color: var(--tone);
  }

  .text {
    /* The font would join a command's two hyphens into a dash. */
    font-variant-ligatures: none;
    overflow-wrap: anywhere;
    -webkit-user-select: text;
    user-select: text;
  }
</style>
