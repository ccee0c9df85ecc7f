<!-- A log with its latest row last. It follows new rows, and stands still once it is scrolled back. -->
<script lang="ts" generics="Row">
  import ArrowDown from '@lucide/svelte/icons/arrow-down';
  import type { Snippet } from 'svelte';
  import { ARROW_STEPS } from '../lib/keys';
  import Button from '../ui/Button.svelte';
  import { output } from './output.svelte';

  interface Props {
    label: string;
    rows: Row[];
    /** Shown while there are no rows. */
    empty: Snippet;
    /** It marks each row that is yet to come with `data-later`, and its choice with `aria-current`. */
    children: Snippet<[Row[]]>;
  }

  /** In pixels. Zooming leaves a fraction between the end and the furthest scroll. */
  const NEAR_END = 4;

  const { label, rows, empty, children }: Props = $props();

  let box: HTMLElement | undefined = $state();
  let height = $state(0);
  let lastTop = 0;
  /** New rows push old ones off the top, so the rows that are being read are kept as they were. */
  let held: { rows: Row[]; edition: object } | null = $state.raw(null);

  const { nowMs, latestMs } = $derived(output.timeline);
  const pastMs = $derived(nowMs < latestMs ? nowMs : null);
  const heldRows = $derived.by(() => (held?.edition === output.edition ? held.rows : null));
  const shown = $derived(heldRows ?? rows);

  /** Only a scroll upwards holds it: rows that arrive meanwhile also leave it short of the end. */
  function onscroll({ currentTarget }: { currentTarget: HTMLElement }): void {
    const { scrollTop, scrollHeight, clientHeight } = currentTarget;
    if (scrollHeight - scrollTop - clientHeight < NEAR_END) held = null;
    else if (scrollTop < lastTop) held = { rows: shown, edition: output.edition };
    lastTop = scrollTop;
  }

  /** The log is one stop for Tab, and the arrows move among its buttons. */
  function onkeydown(event: KeyboardEvent): void {
    const step = ARROW_STEPS[event.key];
    const buttons = [...(box?.querySelectorAll('button') ?? [])];
    if (!step || buttons.length === 0) return;
    event.preventDefault();
    event.stopPropagation();
    const index = buttons.findIndex((button) => button === event.target);
    const first = box?.querySelector<HTMLElement>('[aria-current] button') ?? buttons.at(-1);
    (index < 0 ? first : buttons[index + step.col + step.row])?.focus();
  }

  $effect(() => {
    if (!box || height === 0 || shown.length === 0) return;
    if (pastMs === null) {
      if (!heldRows) box.scrollTop = box.scrollHeight;
      return;
    }
    const next = box.querySelector('[data-later]');
    const current = box.querySelector('[aria-current]') ?? next?.previousElementSibling ?? next;
    if (current) current.scrollIntoView({ block: 'nearest' });
    else box.scrollTop = box.scrollHeight;
  });
</script>

<div class="frame">
  <!-- svelte-ignore a11y_no_noninteractive_tabindex, a11y_no_noninteractive_element_interactions (a scrolling area must take the focus to scroll by keys) -->
  <div
    bind:this={box}
    bind:clientHeight={height}
    class="log small scroller"
    role="region"
    aria-label={label}
    tabindex="0"
    {onscroll}
    {onkeydown}
  >
    {#if shown.length === 0}
      <p class="muted">{@render empty()}</p>
    {:else}
      {@render children(shown)}
    {/if}
  </div>
  {#if shown !== rows && pastMs === null}
    <div class="latest small">
      <Button label="Show the latest" icon={ArrowDown} onclick={() => (held = null)} />
    </div>
  {/if}
</div>

<style>
  .frame {
    position: relative;
    display: flex;
    flex: 1 1 0;
    min-height: 5rem;
  }

  .log {
    flex: 1;
    overflow-y: auto;
    border: 1px solid var(--line);
    border-radius: var(--radius);
    background: var(--well);
    contain: strict;
    scroll-padding-block: 2rem 1rem;
  }

  .log :global([data-later] :is(code, button, td)) {
    color: var(--muted);
    font-style: italic;
  }

  /* The line between what has happened and what is yet to come. */
  .log :global(:not([data-later]) + [data-later]) {
    box-shadow: inset 0 2px var(--flame);
  }

  .log :global([aria-current]) {
    background: color-mix(in srgb, var(--flame) 16%, transparent);
  }

  .log :global(button:hover) {
    text-decoration: underline;
  }

  .log :global(button:focus-visible) {
    outline-offset: -1px;
  }

  .latest {
    position: absolute;
    right: 1rem;
    bottom: 0.5rem;
  }

  p {
    padding: 1rem 1.5rem;
    text-align: center;
  }
</style>
