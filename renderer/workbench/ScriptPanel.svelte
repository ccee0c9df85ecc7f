<!-- The script: where it comes from, playing it, and saving it as a test. -->
<script lang="ts">
  import Download from '@lucide/svelte/icons/download';
  import FolderOpen from '@lucide/svelte/icons/folder-open';
  import History from '@lucide/svelte/icons/history';
  import Keyboard from '@lucide/svelte/icons/keyboard';
  import Play from '@lucide/svelte/icons/play';
  import Square from '@lucide/svelte/icons/square';
  import { ok } from '../../common/result';
  import { playScript } from '../kit/programs';
  import { chooseFile, onDroppedFile, readFile, saveFile } from '../lib/files';
  import { attempt } from '../state/bridge.svelte';
  import { toast } from '../state/notices.svelte';
  import Button from '../ui/Button.svelte';
  import Notice from '../ui/Notice.svelte';
  import Segmented from '../ui/Segmented.svelte';
  import Switch from '../ui/Switch.svelte';
  import { output } from './output.svelte';

  const SPEEDS = [
    ['slow', 'Slow'],
    ['normal', 'Normal'],
    ['flat-out', 'Flat out'],
  ] as const;

  const { current, hasEarlierKeys, playsAfterBuild, speed } = $derived(output.script);
  const progress = $derived(output.timeline.script);
  const isPlaying = $derived(progress?.state === 'playing');
  const line = $derived(progress && 'line' in progress ? progress.line : 0);
  const lines = $derived(current?.text.split(/(?<=\n)/) ?? []);

  async function open(file: File): Promise<void> {
    const read = await readFile(file);
    if (read.ok) await attempt('bench:open-script', read.value);
    else toast(read.error.message, { tone: 'problem' });
  }

  /** A click leaves the focus on the board, so that the keys go on working. */
  const onmousedown = (event: MouseEvent): void => event.preventDefault();
</script>

<div class="stack" role="group" aria-label="Script" ondrop={onDroppedFile(open)}>
  <div class="row sources">
    <Button
      label="Use my keys"
      title="Makes a script of the keys from power-up to this moment"
      icon={Keyboard}
      look={current ? undefined : 'primary'}
      onclick={() => attempt('bench:use-keys', 'this-run')}
    />
    {#if hasEarlierKeys}
      <Button
        label="Use the last run’s"
        title="Makes a script of the keys that were pressed before the latest build or restart"
        icon={History}
        onclick={() => attempt('bench:use-keys', 'last-run')}
      />
    {/if}
    <span class="grow"></span>
    <Button
      label="Open a script"
      icon={FolderOpen}
      iconOnly={hasEarlierKeys}
      look="quiet"
      onclick={() => chooseFile(open)}
    />
    {#if current}
      <Button
        label="Save script"
        icon={Download}
        iconOnly
        look="quiet"
        onclick={() => saveFile(ok(current.file))}
      />
    {/if}
  </div>
  {#if current}
    <!-- svelte-ignore a11y_no_noninteractive_tabindex (a scrolling area must take the focus to scroll by keys) -->
    <pre class="lines small" role="region" aria-label={current.file.name} tabindex="0"><code
        >{lines.slice(0, Math.max(0, line - 1)).join('')}{#key line}<mark
            {@attach (mark) => void (line > 0 && mark.scrollIntoView({ block: 'nearest' }))}
            >{lines[line - 1] ?? ''}</mark
          >{/key}{lines.slice(line).join('')}</code
      ></pre>
    {#if progress?.state === 'mismatch'}
      <Notice tone="problem">
        Line {progress.line}: kit {progress.slot} does not show the expected picture. It shows
        <code>{progress.seen.join('/')}</code>
      </Notice>
    {:else if current.caveat}
      <Notice>{current.caveat}</Notice>
    {/if}
    <div class="row">
      <div class="play">
        <Button
          label={isPlaying ? 'Stop script' : 'Play script'}
          title={isPlaying ? undefined : 'Restarts the kits, and pauses them where the script ends'}
          icon={isPlaying ? Square : Play}
          look="primary"
          {onmousedown}
          onclick={isPlaying ? () => attempt('bench:play-script', false) : playScript}
        />
      </div>
      <div class="grow">
        <Segmented
          label="Speed"
          hideLabel
          options={SPEEDS}
          bind:value={() => speed, (speed) => attempt('bench:set-playback', { speed })}
        />
      </div>
    </div>
    <Switch
      label="Play it after each build"
      bind:checked={
        () => playsAfterBuild,
        (playsAfterBuild) => attempt('bench:set-playback', { playsAfterBuild })
      }
    />
    <p class="muted small">As a test: <code>{current.command}</code></p>
  {:else}
    <p class="muted">
      Your keys are always recorded. <strong>Use my keys</strong> makes them a script, which brings the
      kits back to this moment after each build, and can be saved as a test.
    </p>
  {/if}
</div>

<style>
  .stack {
    flex: 1;
    gap: 0.5rem;
    min-height: 0;
  }

  .sources {
    gap: 0.3rem;
  }

  .lines {
    flex: 1 1 0;
    min-height: 2.5rem;
    padding: 0.4rem 0.6rem;
    overflow: auto;
    border: 1px solid var(--line);
    border-radius: var(--radius);
    background: var(--well);
    line-height: 1.3;
    scroll-padding-block: 1.3em;
  }

  mark {
    display: block;
    background: color-mix(in srgb, var(--flame) 22%, transparent);
    color: inherit;
  }

  .play {
    display: grid;
    width: 8.5rem;
  }

  p {
    overflow-wrap: anywhere;
  }
</style>
