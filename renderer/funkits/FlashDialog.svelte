<!-- Chooses a program and a board, and shows the flash. The main process holds its progress. -->
<script lang="ts" module>
  /** Whether each file's last flash allowed unbounded RAM, so that Flash again stays one click. */
  const allowedByFile: Record<string, boolean> = {};
</script>

<script lang="ts">
  import { onMount, untrack } from 'svelte';
  import type { ProgramFile } from '../../common/api/files';
  import { isSpliceRefusal } from '../../common/api/views/flash';
  import type { KitView } from '../../common/api/views/kits';
  import {
    FIRMWARE_NAME,
    hasUnfinishedGame,
    isInMatch,
    programName,
  } from '../../common/kit-traits';
  import CopyDiagnostics from '../kit/CopyDiagnostics.svelte';
  import { takeFocus } from '../lib/keys';
  import { attempt, call } from '../state/bridge.svelte';
  import { navigation } from '../state/navigation.svelte';
  import { toast } from '../state/notices.svelte';
  import { session } from '../state/session.svelte';
  import Button from '../ui/Button.svelte';
  import Dialog from '../ui/Dialog.svelte';
  import Notice from '../ui/Notice.svelte';
  import Segmented from '../ui/Segmented.svelte';
  import FlashProgress from './FlashProgress.svelte';
  import { ProgramCheck } from './program-check.svelte';
  import ProgramChoice from './ProgramChoice.svelte';
  import Requirements from './Requirements.svelte';

  const SOURCES = [
    ['file', 'Any program'],
    ['firmware', 'The Battleships firmware'],
  ] as const;

  function obstacleOn(kit: KitView): string | undefined {
    if (isInMatch(kit)) return 'in a game: finish or leave it first';
    return kit.runs === 'offline' ? 'not connected' : undefined;
  }

  const { flash } = $derived(session.kits);
  const boards = $derived(session.kits.kits.filter(({ kind }) => kind === 'physical'));

  const wish = untrack(() => navigation.flashWish) ?? {};
  // A reloaded window finds a flash that it did not start.
  navigation.flashWish = wish;

  /** Among several connected boards, none is assumed. */
  function firstChoice(): string | null | undefined {
    const connected = boards.filter(({ runs }) => runs !== 'offline');
    if (wish.atOnce || connected.some((kit) => kit.kitId === wish.kitId)) return wish.kitId;
    if (wish.kitId) return null;
    return connected.length > 1 ? undefined : (connected[0]?.kitId ?? null);
  }

  /** Null is the board in its bootloader. */
  let kitId: string | null | undefined = $state(firstChoice());
  let source = $state<(typeof SOURCES)[number][0]>('file');
  let outcome: string | null = $state(null);
  const check = new ProgramCheck(dismissFailure);

  const board = $derived(boards.find((kit) => kit.kitId === kitId));
  const isPlain = $derived(source === 'file' && check.isPlain);
  const hasProgram = $derived(source === 'firmware' || (check.file !== null && !check.isChecking));
  const hasBoard = $derived(kitId === null || (board !== undefined && !obstacleOn(board)));

  function dismissFailure(): void {
    if (flash?.state === 'failed') void attempt('flash:dismiss');
  }

  function close(): void {
    dismissFailure();
    navigation.flashWish = null;
  }

  function outcomeOf(file: ProgramFile | null, plain: boolean): string {
    const done = `${file?.name ?? 'The firmware'} is installed.`;
    if (plain) return `${done} It has no mirror agent, so the board will not appear here.`;
    if (wish.atOnce) return done;
    return `${done} If the board does not appear in a few seconds, unplug it and plug it in again.`;
  }

  async function start(): Promise<void> {
    if (kitId === undefined) return;
    const file = source === 'file' ? check.file : null;
    const order = { kitId, file, plain: isPlain, allowUnboundedRam: check.allowsUnboundedRam };
    if (file) allowedByFile[file.path ?? file.name] = order.allowUnboundedRam;
    const flashed = await call('flash:start', order);
    if (flashed.ok) {
      outcome = outcomeOf(order.file, order.plain);
      if (wish.atOnce) toast(outcome);
      if (wish.atOnce) close();
    } else if (isSpliceRefusal(flashed.error)) {
      check.refuse(flashed.error);
    } else if (board?.runs === 'offline') {
      // It has gone to its bootloader, and waits there for another try.
      kitId = null;
    }
  }

  onMount(() => {
    if (wish.file && wish.atOnce) {
      check.file = wish.file;
      check.allowsUnboundedRam = allowedByFile[wish.file.path ?? wish.file.name] === true;
      void start();
    } else if (wish.file) {
      void check.choose(wish.file);
    }
  });
</script>

{#if flash?.state === 'running'}
  <FlashProgress title="Flashing {flash.fileName ?? `the ${FIRMWARE_NAME}`}" stage={flash.stage} />
{:else}
  <Dialog title="Flash a board" width="38rem" onclose={close}>
    {#if outcome}
      <Notice tone="good">{outcome}</Notice>
    {:else}
      {#if flash?.state === 'failed'}
        <Notice tone="problem">
          <p><strong>The flash failed.</strong> {flash.problem.message}</p>
          {#snippet actions()}<CopyDiagnostics />{/snippet}
        </Notice>
      {:else}
        <Requirements onlyLacking />
      {/if}
      <Segmented
        label="Program"
        options={SOURCES}
        bind:value={() => source, (chosen) => (dismissFailure(), (source = chosen))}
      />
      {#if source === 'file'}
        <ProgramChoice {check} />
      {:else}
        <p class="muted">Our own game, which plays against the app or another kit.</p>
      {/if}
      {#if boards.length > 0 || kitId !== null}
        <label class="field">
          <span class="caption">Board</span>
          <select class="input" bind:value={kitId}>
            {#if kitId !== null && !board}<option value={kitId} disabled>Choose…</option>{/if}
            {#each boards as kit (kit.kitId)}
              <option value={kit.kitId} disabled={obstacleOn(kit) !== undefined}>
                {kit.name} ({obstacleOn(kit) ?? programName(kit)})
              </option>
            {/each}
            <option value={null}>A board in its bootloader</option>
          </select>
        </label>
      {/if}
      <p>
        {#if kitId === null}
          Plug the board in by USB and press its RESET button, which should start its bootloader.
        {:else if hasBoard}
          The app sends it to its bootloader.
        {/if}
        <strong>This replaces the program on the board,</strong> which cannot be read back{hasBoard &&
        board &&
        hasUnfinishedGame(board)
          ? ', and ends its game'
          : ''}.
      </p>
    {/if}
    {#snippet actions()}
      {#if outcome}
        <Button label="Done" look="primary" onclick={close} {@attach takeFocus} />
      {:else}
        <Button label={flash?.state === 'failed' ? 'Dismiss' : 'Cancel'} onclick={close} />
        <Button
          label={isPlain ? 'Flash it plain' : 'Erase and flash'}
          look="primary"
          disabled={!hasProgram || !hasBoard}
          onclick={start}
        />
      {/if}
    {/snippet}
  </Dialog>
{/if}
