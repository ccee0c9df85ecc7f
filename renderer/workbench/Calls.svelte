<!-- The calls in progress on a paused kit. The program's own are open, and the drivers' folded. -->
<script lang="ts">
  import type { InspectedFrame } from '../../common/debugging';
  import type { BenchSlot } from '../../common/kits';
  import SourceLines from './SourceLines.svelte';
  import ValueButton from './ValueButton.svelte';

  const { slot, stack }: { slot: BenchSlot; stack: InspectedFrame[] } = $props();

  const innermostOwn = $derived(stack.findIndex(({ isOwn }) => isOwn));
  const hasUncertain = $derived(
    stack.some(({ isOwn, variables }) => isOwn && variables.some((each) => each.isUncertain)),
  );
  const hex = (address: number): string => `0x${address.toString(16).padStart(4, '0')}`;
</script>

{#snippet title({ function: name, file, line, address, interrupted }: InspectedFrame)}
  <code class="name">{name ?? hex(address)}</code>
  {#if name !== null}
    <span class="muted">{line === null ? hex(address) : `${file}:${line}`}</span>
  {/if}
  {#if interrupted}<span class="muted">(interrupted)</span>{/if}
{/snippet}

<ol aria-label="Calls, innermost first">
  <!-- Keyed from `main` inwards, so that a call keeps its fold while deeper ones come and go. -->
  {#each stack as frame, depth (`${stack.length - depth} ${frame.function}`)}
    <li class={{ own: frame.isOwn }}>
      {#if frame.line === null && frame.variables.length === 0}
        <div class="plain">{@render title(frame)}</div>
      {:else}
        <details open={frame.isOwn}>
          <summary>{@render title(frame)}</summary>
          <SourceLines {slot} {frame} around={depth <= innermostOwn ? 2 : 0} />
          {#if frame.variables.length > 0}
            <dl aria-label="Variables of {frame.function}">
              {#each frame.variables as { name, value, isUncertain }, index (index)}
                <dt><code>{name}</code></dt>
                <dd>
                  {#if value === null}
                    <span class="muted">optimised away</span>
                  {:else if isUncertain}
                    <code>{value}</code> <span class="muted">*</span>
                  {:else}
                    <ValueButton {slot} {value} variable={{ name, function: frame.function }} />
                  {/if}
                </dd>
              {/each}
            </dl>
          {/if}
        </details>
      {/if}
    </li>
  {/each}
</ol>
{#if hasUncertain}
  <p class="muted small">
    * May be wrong: this build does not say when a register is reused, or list the variables that
    were optimised away. Build with <code>-gdwarf-4</code> to be sure.
  </p>
{/if}

<style>
  ol {
    margin: 0;
    padding: 0;
    list-style: none;
    font-size: 0.9rem;
    line-height: 1.3;
    overflow-wrap: anywhere;
  }

  summary,
  .plain {
    padding: 0.15rem 0;
  }

  summary {
    cursor: pointer;
  }

  .plain {
    padding-left: 1em;
  }

  .name {
    color: var(--muted);
  }

  .own .name {
    color: var(--text);
    font-weight: 700;
  }

  dl {
    display: grid;
    grid-template-columns: fit-content(50%) 1fr;
    gap: 0.05rem 0.8rem;
    margin: 0.1rem 0 0.4rem 1em;
  }

  dd {
    margin: 0;
  }
</style>
