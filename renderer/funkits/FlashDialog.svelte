<script lang="ts" module>
  import type { ProgramFile } from '../../common/api/files';

  export interface FlashWish {
    /** The kit to flash. Without one, the dialog offers the only one that is connected. */
    kitId?: string;
    /** A program that has been chosen already. */
    file?: ProgramFile;
    /** Flashes it without a further click, and closes if all goes well. */
    atOnce?: boolean;
  }
</script>

<script lang="ts">
  import { onDestroy, onMount, untrack } from 'svelte';
  import { CANNOT_SPLICE, FLASH_STAGES, type FlashStage } from '../../common/api/views/flash';
  import { hasUnfinishedGame, isInMatch, programName } from '../../common/kit-traits';
  import type { Refusal } from '../../common/result';
  import { takeFocus } from '../lib/keys';
  import { call, listen } from '../state/bridge.svelte';
  import { navigation } from '../state/navigation.svelte';
  import { toast } from '../state/notices.svelte';
  import { session } from '../state/session.svelte';
  import Button from '../ui/Button.svelte';
  import Dialog from '../ui/Dialog.svelte';
  import Notice from '../ui/Notice.svelte';
  import Segmented from '../ui/Segmented.svelte';
  import { ProgramCheck } from './program-check.svelte';
  import ProgramChoice from './ProgramChoice.svelte';

  const { wish, onclose }: { wish: FlashWish; onclose: () => void } = $props();

  const STAGE_NAMES: Record<FlashStage, string> = {
    check: 'Checking the program…',
    bootloader: 'Finding the bootloader…',
    erase: 'Erasing the chip…',
    flash: 'Writing the program…',
    start: 'Starting it…',
  };
  const SOURCES = [
    ['file', 'Any program'],
    ['firmware', 'The Battleships firmware'],
  ] as const;

  // Noted once, since a board leaves the list as it goes to its bootloader.
  const boards = untrack(() => session.kits.kits).filter(
    (kit) => kit.kind === 'physical' && kit.runs !== 'offline' && !isInMatch(kit),
  );
  const wished = untrack(() => wish);
  const [likeliest, rival] = boards.filter((kit) => kit.kitId === (wished.kitId ?? kit.kitId));

  let kitId: string | null = $state(likeliest && !rival ? likeliest.kitId : null);
  let source = $state<(typeof SOURCES)[number][0]>('file');
  let stage: FlashStage | null = $state(null);
  let problem: Refusal | null = $state.raw(null);
  let outcome: string | null = $state(null);
  let isOpen = true;
  const check = new ProgramCheck();

  const board = $derived(boards.find((kit) => kit.kitId === kitId));
  const file = $derived(source === 'file' ? check.file : null);
  const isPlain = $derived(source === 'file' && check.verdict?.kind === 'refused');
  const isReady = $derived(source === 'firmware' || (check.file !== null && !check.isChecking));

  $effect(() => listen('flash-stage', (next) => (stage &&= next)));

  function outcomeOf(flashed: ProgramFile | null, plain: boolean): string {
    const done = `${flashed?.name ?? 'The firmware'} is installed.`;
    if (plain) return `${done} It has no agent, so the board will not appear here.`;
    if (wished.atOnce) return done;
    return `${done} If the board does not appear in a few seconds, unplug it and plug it in again.`;
  }

  async function flash(): Promise<void> {
    const order = { kitId, file, plain: isPlain };
    problem = null;
    stage = 'check';
    navigation.isFlashing = true;
    const flashed = await call('flash:start', order);
    navigation.isFlashing = false;
    stage = null;
    if (flashed.ok) outcome = outcomeOf(order.file, order.plain);
    else if (flashed.error.code === CANNOT_SPLICE) check.refuse(flashed.error);
    else problem = flashed.error;

    // Closing the dialog does not stop a flash, so its outcome must still be told.
    if (!flashed.ok && !isOpen) toast(flashed.error.message, { tone: 'problem' });
    if (outcome && (!isOpen || wished.atOnce)) toast(outcome);
    if (outcome && isOpen && wished.atOnce) onclose();
  }

  onMount(() => {
    if (wished.file && wished.atOnce) {
      check.file = wished.file;
      return void flash();
    }
    if (wished.file) void check.choose(wished.file);
    void call('flash:find-tool').then((found) => found.ok || (problem = found.error));
  });
  onDestroy(() => (isOpen = false));
</script>

<Dialog title="Flash a board" width="38rem" {onclose}>
  {#if outcome}
    <Notice tone="good">{outcome}</Notice>
  {:else}
    <fieldset class="stack" disabled={stage !== null}>
      <Segmented label="Program" options={SOURCES} bind:value={source} />
      {#if source === 'file'}
        <ProgramChoice {check} />
      {:else}
        <p class="muted">
          Our own game, which plays the app or another kit. It is mirrored as it stands.
        </p>
      {/if}
      {#if boards.length > 0}
        <label class="field">
          <span class="caption">Board</span>
          <select class="input" bind:value={kitId}>
            {#each boards as kit (kit.kitId)}
              <option value={kit.kitId}>{kit.name} ({programName(kit)})</option>
            {/each}
            <option value={null}>Another board</option>
          </select>
        </label>
      {:else}
        <span class="caption">Board</span>
      {/if}
      <p>
        {board
          ? 'The app sends it to its bootloader.'
          : 'Plug it in by USB and press its RESET button, which should start its bootloader.'}
        <strong>This replaces the program on the board,</strong> which cannot be read back{board &&
        hasUnfinishedGame(board)
          ? ', and ends its game'
          : ''}. Leave the cable in until it has finished.
      </p>
    </fieldset>
  {/if}
  {#if stage}
    <label class="field">
      <span role="status">{STAGE_NAMES[stage]}</span>
      <progress max={FLASH_STAGES.length} value={FLASH_STAGES.indexOf(stage) + 0.5}></progress>
    </label>
  {/if}
  {#if problem}<Notice tone="problem">{problem.message}</Notice>{/if}
  {#snippet actions()}
    {#if outcome}
      <Button label="Done" look="primary" onclick={onclose} {@attach takeFocus} />
    {:else}
      <Button label="Cancel" disabled={stage !== null} onclick={onclose} />
      <Button
        label={isPlain ? 'Flash it plain' : 'Erase and flash'}
        look="primary"
        disabled={stage !== null || !isReady}
        onclick={flash}
      />
    {/if}
  {/snippet}
</Dialog>

<style>
  fieldset {
    min-width: 0;
    padding: 0;
    border: 0;
  }

  span.caption:not(label *) {
    margin-bottom: -0.5rem;
  }

  progress {
    width: 100%;
  }
</style>
