<!-- The source around a frame's line. Nothing is drawn where the file cannot be found. -->
<script lang="ts">
  import type { SourceExcerpt } from '../../common/api/views/bench';
  import type { StackFrame } from '../../common/debugging';
  import type { BenchSlot } from '../../common/kits';
  import { call } from '../state/bridge.svelte';

  interface Props {
    slot: BenchSlot;
    frame: Pick<StackFrame, 'file' | 'line'>;
    /** How many lines to show on either side, up to 3. */
    around?: number;
  }
  const { slot, frame, around = 2 }: Props = $props();

  const { file, line } = $derived(frame);
  let shown = $state<{ line: number; excerpt: SourceExcerpt } | null>(null);

  $effect(() => {
    if (file === null || line === null) return void (shown = null);
    let isCurrent = true;
    void call('bench:source', { slot, file, line }).then((reply) => {
      if (isCurrent) shown = reply.ok && reply.value ? { line, excerpt: reply.value } : null;
    });
    return () => (isCurrent = false);
  });

  /** Without the indentation that all the lines share, which a narrow panel cannot spare. */
  const rows = $derived.by(() => {
    if (!shown) return [];
    const { line, excerpt } = shown;
    const near = excerpt.lines
      .map((text, index) => ({
        number: excerpt.firstLine + index,
        text: text.replaceAll('\t', '    ').trimEnd(),
      }))
      .filter(({ number, text }) => Math.abs(number - line) <= around && text !== '');
    const indent = Math.min(...near.map(({ text }) => text.search(/\S/)));
    return near.map(({ number, text }) => ({ number, text: text.slice(indent) }));
  });
</script>

{#if shown && rows.length > 0}
  <ol aria-label="Source of {file}">
    {#each rows as { number, text } (number)}
      <li aria-current={number === shown.line ? 'location' : undefined} title={text}>
        <code class="number">{number}</code><code class="text">{text}</code>
      </li>
    {/each}
  </ol>
  {#if shown.excerpt.isNewer}
    <p class="muted small">{file} was edited after this build, so its lines may have moved.</p>
  {/if}
{/if}

<style>
  ol {
    margin: 0.2rem 0;
    padding: 0.2rem 0;
    border-radius: 0.35rem;
    background: var(--well);
    list-style: none;
    font-size: 0.85rem;
    line-height: 1.35;
  }

  li {
    display: flex;
    gap: 0.6rem;
    padding-right: 0.4rem;
    border-left: 3px solid transparent;
    color: var(--muted);
  }

  .number {
    flex: none;
    min-width: 3.6ch;
    text-align: right;
  }

  .text {
    min-width: 0;
    overflow-x: clip;
    white-space: pre;
  }

  li[aria-current] {
    border-color: var(--flame);
    background: color-mix(in srgb, var(--flame) 16%, transparent);
    color: var(--text);
  }

  li[aria-current] .text {
    white-space: pre-wrap;
    overflow-wrap: anywhere;
  }
</style>
