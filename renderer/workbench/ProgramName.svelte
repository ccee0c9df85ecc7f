<!-- Which build a virtual kit runs. It lights up for a moment when another is loaded. -->
<script lang="ts">
  import FileCode from '@lucide/svelte/icons/file-code';
  import RefreshCw from '@lucide/svelte/icons/refresh-cw';
  import type { ProgramView } from '../../common/api/views/bench';
  import { describeBuildTime } from './times';

  const { program }: { program: ProgramView | null } = $props();
  const {
    name = 'Battleships firmware',
    builtAt,
    path,
    folder,
    newerSource,
  }: Partial<ProgramView> = $derived(program ?? {});
</script>

{#key builtAt}
  <p class="row" title={path ? `Each new build of ${path} is loaded by itself` : name}>
    {#if path}
      <RefreshCw role="img" aria-label="Watched" />
    {:else}
      <FileCode aria-hidden />
    {/if}
    <span class="grow name">
      <span class="clip muted">{folder ?? ''}</span>{#if folder}<span class="muted">
          /
        </span>{/if}<strong class="clip">{name}</strong>
    </span>
    {#if builtAt !== undefined}
      <span class={newerSource ? 'stale' : 'muted'}>
        <span class="unseen">{newerSource ? '' : 'built'}</span>
        {newerSource ? 'out of date' : describeBuildTime(builtAt)}
      </span>
    {/if}
  </p>
{/key}

<style>
  p {
    gap: 0.35rem;
    padding: 0.2rem 0.45rem;
    border-radius: calc(var(--radius) - 3px);
    background: var(--well);
    font-size: 0.85rem;
    white-space: nowrap;
    animation: loaded var(--slow) ease-in;
  }

  .name {
    display: flex;
  }

  /* The folder gives way first. */
  strong {
    flex-shrink: 0.001;
  }

  .stale {
    color: var(--accent-text);
    font-weight: 600;
  }

  @keyframes loaded {
    from {
      background: var(--flame);
    }
  }
</style>
