<script lang="ts">
  import Radio from '@lucide/svelte/icons/radio';
  import Usb from '@lucide/svelte/icons/usb';
  import { untrack } from 'svelte';
  import { runsGame, virtualKitsIn } from '../../common/kit-traits';
  import { attempt } from '../state/bridge.svelte';
  import { session } from '../state/session.svelte';
  import Button from '../ui/Button.svelte';
  import EmptyState from '../ui/EmptyState.svelte';
  import Segmented from '../ui/Segmented.svelte';
  import FollowedGame from './FollowedGame.svelte';
  import MirrorGuide from './MirrorGuide.svelte';
  import ChosenMoment from '../workbench/ChosenMoment.svelte';
  import Console from '../workbench/Console.svelte';
  import InfraredPanel from '../workbench/InfraredPanel.svelte';
  import LinkNotice from '../workbench/LinkNotice.svelte';
  import { failureOf } from '../workbench/program-state';
  import ProgramPanel from '../workbench/ProgramPanel.svelte';
  import ScriptPanel from '../workbench/ScriptPanel.svelte';

  const { kits, followed, facing } = $derived(session.kits);

  /** A number stands for one of the games that are followed. */
  type Tab = number | 'program' | 'console' | 'link' | 'script';

  const virtualKits = $derived(virtualKitsIn(kits));
  const runsOwnProgram = $derived(virtualKits.some(({ virtual }) => virtual.program));
  const tabs = $derived.by(() => {
    const games: [Tab, string][] =
      followed.length > 1 ? followed.map((_, i) => [i, `Game ${i + 1}`]) : [[0, 'Game']];
    if (virtualKits.length === 0) return games;
    // Someone's own program has no game to follow.
    const hasGame = followed.length > 0 || kits.some(runsGame);
    return [
      ...(hasGame ? games : []),
      ['program', 'Program'],
      ...(runsOwnProgram ? ([['console', 'Console']] as const) : []),
      ['link', 'Infrared link'],
      ['script', 'Script'],
    ] as const;
  });

  let wanted: Tab | undefined = $state();
  const usual = $derived.by(() => {
    if (facing && !kits.every(runsGame)) return 'link';
    return virtualKits.every(runsGame) ? 0 : 'program';
  });
  const tab = $derived(tabs.find(([each]) => each === wanted)?.[0] ?? usual);
  const game = $derived(typeof tab === 'number' ? followed[tab] : undefined);

  const [board] = $derived(
    kits.flatMap((kit) => (kit.kind === 'physical' && kit.runs === 'mirrored' ? kit : [])),
  );

  const lastFailureMs = $derived(
    Math.max(...virtualKits.map((kit) => failureOf(kit.virtual)?.atMs ?? -1)),
  );
  $effect(() => {
    // Going back past a crash also changes the latest, but that is no news.
    if (lastFailureMs >= 0 && !untrack(() => session.kits.paused)) wanted = 'program';
  });

  const stalledGame = $derived(followed.findIndex(({ stall }) => stall !== null));
  $effect(() => {
    if (stalledGame >= 0) wanted = stalledGame;
  });
</script>

<section class={['panel stack', { wide: runsOwnProgram }]} aria-label="Between the kits">
  {#if tabs.length > 1}
    <Segmented
      label="Show"
      hideLabel
      options={tabs}
      bind:value={() => tab, (next) => (wanted = next)}
    />
  {/if}
  <LinkNotice showsFaults={tab !== 'link'} />
  {#if tab === 'program'}
    <ProgramPanel />
  {:else if tab === 'console'}
    <Console />
  {:else if tab === 'script'}
    <ScriptPanel />
  {:else if tab === 'link'}
    <InfraredPanel />
  {:else if game}
    {#key game.id}<FollowedGame {game} />{/key}
  {:else if board && kits.filter(runsGame).length < 2}
    <MirrorGuide mirrored={board.mirrored} isOriginal={runsGame(board)} />
  {:else if !kits.some(runsGame)}
    <EmptyState
      icon={Usb}
      title="Waiting for the board"
      detail="Its LEDs are mirrored here as soon as it connects."
    />
  {:else}
    <EmptyState
      icon={Radio}
      title="No infrared game yet"
      detail="Place a fleet on two kits that face each other, and their game is followed and recorded here. The navswitch moves a ship, pressing it rotates the ship, and the button places it. With only one kit, choose Play below that kit."
    >
      {#if session.kits.showsFleets}
        <Button label="Hide fleets" onclick={() => attempt('kits:show-fleets', false)} />
      {/if}
    </EmptyState>
  {/if}
  {#if typeof tab === 'string' && tab !== 'script'}<ChosenMoment />{/if}
</section>

<style>
  section {
    flex: 1 1 0;
    min-width: 27rem;
    padding: 0.7rem;
  }

  /* Room for both kits' source and variables, side by side. */
  .wide {
    flex-grow: 2;
  }
</style>
