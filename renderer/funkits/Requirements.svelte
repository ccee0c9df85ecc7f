<!-- What this computer needs in order to flash and mirror a board, each with its remedy. -->
<script lang="ts">
  import CircleCheck from '@lucide/svelte/icons/circle-check';
  import CircleHelp from '@lucide/svelte/icons/circle-help';
  import TriangleAlert from '@lucide/svelte/icons/triangle-alert';
  import { onMount } from 'svelte';
  import type { Requirement } from '../../common/api/views/flash';
  import { attempt } from '../state/bridge.svelte';
  import Button from '../ui/Button.svelte';
  import CopyButton from '../ui/CopyButton.svelte';

  const MARKS = {
    met: { Glyph: CircleCheck, label: 'Ready' },
    lacking: { Glyph: TriangleAlert, label: 'Missing' },
    unknown: { Glyph: CircleHelp, label: 'Not checked yet' },
  };

  const { onlyLacking = false }: { onlyLacking?: boolean } = $props();

  let requirements: Requirement[] = $state.raw([]);
  let isChecking = $state(true);
  const shown = $derived(requirements.filter(({ state }) => !onlyLacking || state === 'lacking'));

  async function check(): Promise<void> {
    isChecking = true;
    const checked = await attempt('flash:requirements');
    isChecking = false;
    if (checked.ok) requirements = checked.value;
  }

  onMount(check);
</script>

<!-- The remedies are carried out in another window. -->
<svelte:window onfocus={check} />

{#if shown.length > 0}
  <ul class="small" aria-label="What this computer needs">
    {#each shown as { name, state, message, command } (name)}
      {const { Glyph, label } = $derived(MARKS[state])}
      <li>
        <span class={state}><Glyph role="img" aria-label={label} /></span>
        <div class="grow">
          <p>{message}</p>
          {#if command}
            <div class="row">
              <code class="grow">{command}</code>
              <CopyButton label="Copy" text={command} />
            </div>
          {/if}
        </div>
      </li>
    {/each}
  </ul>
  {#if shown.some(({ state }) => state !== 'met')}
    <div><Button label={isChecking ? 'Checking…' : 'Check again'} onclick={check} /></div>
  {/if}
{:else if !onlyLacking}
  <p class="muted small">Checking…</p>
{/if}

<style>
  ul {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: 0.25rem;
    margin: 0;
    padding: 0;
  }

  li {
    display: flex;
    gap: 0.4rem;
    /* The font would join a command's two hyphens into a dash. */
    font-variant-ligatures: none;
    overflow-wrap: anywhere;
    -webkit-user-select: text;
    user-select: text;
  }

  li > span {
    display: flex;
    padding-top: 0.1rem;
    color: var(--muted);
  }

  li > .met {
    color: var(--good);
  }

  li > .lacking {
    color: var(--danger);
  }

  code {
    padding: 0.3rem 0.45rem;
    border-radius: calc(var(--radius) - 3px);
    background: var(--well);
  }
</style>
