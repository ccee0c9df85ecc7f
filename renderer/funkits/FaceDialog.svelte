<!-- Chooses what the virtual kit that a board is to face will run. -->
<script lang="ts">
  import type { ProgramFile } from '../../common/api/files';
  import type { KitOfKind, KitView } from '../../common/api/views/kits';
  import { programName, virtualKitsIn } from '../../common/kit-traits';
  import { BENCH_SLOTS } from '../../common/kits';
  import { mayEndGames } from '../kit/ending-games';
  import { chooseProgram } from '../kit/programs';
  import { attempt } from '../state/bridge.svelte';
  import { session } from '../state/session.svelte';
  import Dialog from '../ui/Dialog.svelte';

  interface Props {
    board: KitView;
    /** The file that the board was flashed from, if the app knows it. */
    source: ProgramFile | null;
    onclose: () => void;
  }

  const { board, source, onclose }: Props = $props();

  const virtualKits = $derived(virtualKitsIn(session.kits.kits));

  /** Keeps one virtual kit, and gives it a program if there is one to give. */
  async function face(
    kept: KitOfKind<'virtual'> | undefined,
    file?: ProgramFile | null,
  ): Promise<void> {
    const { kitId } = board;
    const removed = virtualKits.filter((kit) => kit !== kept);
    onclose();
    if (!(await mayEndGames(file === undefined ? removed : [kept, ...removed]))) return;
    const slots = [kept?.virtual.slot ?? BENCH_SLOTS[0]];
    if (file !== undefined && !(await attempt('bench:load', { slots, file })).ok) return;
    for (const kit of removed) await attempt('kits:remove', kit.kitId);
    await attempt('kits:face', { kitId });
  }
</script>

{#snippet choice(title: string, detail: string, onclick: () => void)}
  <button class="panel choice" data-first {onclick}>
    <strong>{title}</strong>
    <span class="muted small">{detail}</span>
  </button>
{/snippet}

<Dialog title="Face a virtual kit" width="30rem" {onclose}>
  <p class="muted">
    The app forwards infrared between the board and one virtual kit{virtualKits.length > 1
      ? ', and removes the other'
      : ''}. What should that kit run?
  </p>
  {#each virtualKits as kit (kit.kitId)}
    {@render choice(`${kit.name}, as it is`, programName(kit) ?? '', () => face(kit))}
  {/each}
  {#if source}
    {@render choice('The same program', source.name, () => face(virtualKits[0], source))}
  {/if}
  {@render choice(source ? 'Another program' : 'A program', 'Choose its game.out or .hex', () =>
    chooseProgram((file) => face(virtualKits[0], file)),
  )}
  {@render choice(
    'The Battleships firmware',
    'Our game, which can play against a board that runs the original Battleships',
    () => face(virtualKits[0], null),
  )}
</Dialog>

<style>
  .choice {
    display: grid;
    padding: 0.55rem 0.8rem;
    text-align: left;
    transition: border-color var(--quick);
  }

  .choice:hover {
    border-color: var(--line-strong);
    background: var(--well);
  }
</style>
