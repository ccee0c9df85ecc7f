<!-- Takes a program for a board, and says whether the agent can be spliced into it. -->
<script lang="ts">
  import FileCode from '@lucide/svelte/icons/file-code';
  import { UNBOUNDED_RAM } from '../../common/api/views/flash';
  import { PROGRAM_TYPES } from '../kit/programs';
  import { chooseFile, onDroppedFile } from '../lib/files';
  import Button from '../ui/Button.svelte';
  import Notice from '../ui/Notice.svelte';
  import Switch from '../ui/Switch.svelte';
  import { describeBuild } from '../workbench/times';
  import { limitsOf } from './carried';
  import type { ProgramCheck } from './program-check.svelte';

  const { check }: { check: ProgramCheck } = $props();

  const { file, verdict, problem } = $derived(check);
  const open = (chosen: File): void => void check.open(chosen);
  const bytes = (count: number): string => `${count.toLocaleString('en')} bytes`;
</script>

<!-- While this is on show, a file dropped anywhere is meant for it. -->
<svelte:document ondrop={onDroppedFile(open)} />

<div class="row file">
  <div class="grow">
    {#if file}
      <p class="clip" title={file.path}><strong>{file.name}</strong></p>
      <p class="muted small">Built {describeBuild(file.modifiedAt, Date.now())}</p>
    {:else}
      <p><strong>Drop your game.out or .hex here</strong></p>
      <p class="muted small">
        The app flashes a copy with a little extra code, which shows the LEDs here.
      </p>
    {/if}
  </div>
  <Button
    label={file ? 'Choose another' : 'Choose a file'}
    icon={FileCode}
    data-first
    onclick={() => chooseFile(open, PROGRAM_TYPES)}
  />
</div>

{#if problem}
  <Notice tone="problem">{problem.message}</Notice>
{:else if check.isChecking}
  <Notice>Checking on the emulator that the agent does not disturb the program…</Notice>
{:else if verdict?.kind === 'spliced'}
  <Notice tone="good">
    {const { program, flashLeft, ramLeft } = $derived(verdict)}
    <p><strong>This program can be mirrored.</strong></p>
    <p>
      {bytes(flashLeft)} of flash {ramLeft === null ? '' : `and ${bytes(ramLeft)} of RAM`} are left.
    </p>
    {#each limitsOf(program) as { title, detail } (title)}
      <p><strong>{title}.</strong> {detail}</p>
    {/each}
  </Notice>
{:else if verdict?.kind === 'battleships'}
  <Notice tone="good">
    This is the Battleships firmware, which needs no agent to be mirrored.
  </Notice>
{:else if verdict?.problem.code === UNBOUNDED_RAM}
  <Notice tone="problem">
    <p><strong>With the mirror agent, this program may run out of RAM.</strong></p>
    <p>{verdict.problem.message}</p>
  </Notice>
  <Switch
    label="Mirror it anyway: I accept that risk"
    bind:checked={() => check.allowsUnboundedRam, (allows) => check.allowUnboundedRam(allows)}
  />
{:else if verdict}
  <Notice tone="problem">
    <p>
      <strong>This program cannot be mirrored.</strong> You can flash it plain, without the agent, and
      it will run as usual.
    </p>
    <p>{verdict.problem.message}</p>
  </Notice>
{/if}

<style>
  .file {
    gap: 1rem;
    padding: 0.7rem 0.8rem;
    border: 1px dashed var(--line-strong);
    border-radius: var(--radius);
    background: var(--well);
  }
</style>
