<script lang="ts">
  import Download from '@lucide/svelte/icons/download';
  import Eraser from '@lucide/svelte/icons/eraser';
  import type { BenchSlot } from '../../common/kits';
  import { ok } from '../../common/result';
  import header from '../../resources/workbench/console.h?raw';
  import { saveFile } from '../lib/files';
  import { attempt } from '../state/bridge.svelte';
  import Button from '../ui/Button.svelte';
  import LogBox from './LogBox.svelte';
  import { moment } from './moment.svelte';
  import { output } from './output.svelte';
  import { inSeconds } from './times';

  const choose = (slot: BenchSlot, atMs: number): void =>
    moment.choose({ slot, atMs, title: `Kit ${slot} printed this line` });
</script>

<div class="row tools">
  <p class="grow muted small">
    {output.console.length > 0 ? 'Choose a line to go to its moment.' : ''}
  </p>
  {#if output.console.length === 0}
    <Button
      label="Save console.h"
      icon={Download}
      look="quiet"
      onclick={() => saveFile(ok({ name: 'console.h', base64: btoa(header) }))}
    />
  {/if}
  <Button
    label="Clear the console"
    icon={Eraser}
    iconOnly
    look="quiet"
    onclick={() => attempt('bench:clear-log', 'console')}
  />
</div>
<LogBox label="Console" rows={output.console}>
  {#snippet empty()}
    To see <code>printf</code> here, save <code>console.h</code> beside your source, include it, and
    call
    <code>console_init()</code>.
  {/snippet}
  {#snippet children(rows)}
    <ol>
      {#each rows as { id, from, text, atMs } (id)}
        <li
          data-later={moment.isYetToCome(atMs) || undefined}
          aria-current={moment.choice?.slot === from && moment.isAt(atMs) ? 'time' : undefined}
        >
          <button
            class="muted"
            tabindex="-1"
            title="Go to the moment when this was printed"
            onclick={() => choose(from, atMs)}
          >
            {inSeconds(atMs)}
          </button>
          <span class="from" data-slot={from}>{from}</span>
          <!-- svelte-ignore a11y_click_events_have_key_events, a11y_no_noninteractive_element_interactions (the time's button does the same for the keyboard) -->
          <code onclick={() => getSelection()?.isCollapsed && choose(from, atMs)}>{text}</code>
        </li>
      {/each}
    </ol>
  {/snippet}
</LogBox>

<style>
  .tools {
    margin-block: -0.4rem -0.6rem;
  }

  button {
    flex: none;
    min-width: 3.2rem;
    text-align: right;
  }

  ol {
    padding: 0.4rem 0;
    list-style: none;
  }

  li {
    display: flex;
    align-items: baseline;
    gap: 0.6rem;
    padding-inline: 0.6rem;
    line-height: 1.3;
  }

  .from {
    flex: none;
    width: 0.7rem;
    color: var(--muted);
    font-weight: 600;
  }

  [data-slot='B'] {
    color: var(--accent-text);
  }

  code {
    flex: 1;
    min-width: 0;
    cursor: pointer;
    font-size: 0.95em;
    white-space: pre-wrap;
    overflow-wrap: anywhere;
  }
</style>
