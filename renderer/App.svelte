<script lang="ts">
  import { tick, untrack } from 'svelte';
  import type { MenuAction } from '../common/api';
  import FlashDialog from './funkits/FlashDialog.svelte';
  import FunkitsScreen from './funkits/FunkitsScreen.svelte';
  import HelpDialog from './help/HelpDialog.svelte';
  import SettingsDialog from './help/SettingsDialog.svelte';
  import HistoryScreen from './history/HistoryScreen.svelte';
  import InvitationDialog from './invitation/InvitationDialog.svelte';
  import { followInvitation } from './invitation/news';
  import ImportDialog from './layouts/ImportDialog.svelte';
  import LayoutsScreen from './layouts/LayoutsScreen.svelte';
  import { commentator } from './battle/commentary';
  import PlayScreen from './shell/PlayScreen.svelte';
  import Disconnected from './shell/Disconnected.svelte';
  import DropZone from './shell/DropZone.svelte';
  import Problems from './shell/Problems.svelte';
  import TopBar from './shell/TopBar.svelte';
  import { applyAppearance } from './state/appearance.svelte';
  import { host, listen } from './state/bridge.svelte';
  import { focusHeading, isForScreen } from './lib/keys';
  import { go, navigation } from './state/navigation.svelte';
  import { questions } from './state/questions.svelte';
  import { session } from './state/session.svelte';
  import QuestionDialog from './ui/QuestionDialog.svelte';
  import Toasts from './ui/Toasts.svelte';

  const { place, overlay } = $derived(navigation);
  const isFlashing = $derived(session.kits.flash?.state === 'running');
  const close = (): void => void (navigation.overlay = null);

  const comment = commentator(session.match, () => session.settings.sound);

  $effect.pre(() => applyAppearance(session.settings));

  function obey(action: MenuAction): unknown {
    if (questions.current || navigation.flashWish) return;
    close();
    switch (action) {
      case 'new-game':
        return go({ section: 'play', newGame: {} });
      case 'play':
      case 'layouts':
      case 'funkits':
      case 'history':
        return go({ section: action });
      case 'import-layout':
        return (navigation.overlay = { kind: 'import' });
      case 'settings':
        return (navigation.overlay = { kind: 'settings' });
      default:
        return (navigation.overlay = { kind: 'help', topic: action });
    }
  }

  function onkeydown(event: KeyboardEvent): void {
    if (event.key === '?' && isForScreen(event)) obey('keys');
  }

  function onbeforeunload(event: BeforeUnloadEvent): void {
    if (!navigation.hasUnsavedWork && !isFlashing) return;
    event.preventDefault();
    // Older Chromium heeds only this.
    event.returnValue = true;
  }

  $effect(() => {
    void place;
    void tick().then(() => document.activeElement === document.body && focusHeading());
  });
  $effect(() => listen('menu', obey));
  $effect(() => listen('match', comment));
  $effect(() => untrack(followInvitation));
</script>

<svelte:window {onkeydown} {onbeforeunload} />

<!-- Once the app is gone, nothing can lower the curtain here, so nothing stays on show. -->
{#if !host.connected}
  <Disconnected />
{:else}
  <TopBar />
  <main>
    <Problems />
    {#key place}
      {#if place.section === 'play'}
        <PlayScreen newGame={place.newGame} />
      {:else if place.section === 'layouts'}
        <LayoutsScreen design={place.design} />
      {:else if place.section === 'funkits'}
        <FunkitsScreen />
      {:else}
        <HistoryScreen {place} />
      {/if}
    {/key}
  </main>

  {#if overlay?.kind === 'settings'}
    <SettingsDialog onclose={close} />
  {:else if overlay?.kind === 'help'}
    <HelpDialog topic={overlay.topic} onclose={close} />
  {:else if overlay?.kind === 'invitation' && session.invitation && session.match}
    <InvitationDialog
      invitation={session.invitation}
      match={session.match}
      withSetup={overlay.withSetup}
      onclose={close}
    />
  {:else if overlay?.kind === 'import'}
    {#key overlay}<ImportDialog file={overlay.file} pasted={overlay.pasted} onclose={close} />{/key}
  {/if}
  {#if navigation.flashWish || isFlashing || session.kits.flash?.state === 'failed'}
    <FlashDialog />
  {/if}
  {#each questions.current ? [questions.current] : [] as question (question)}
    <QuestionDialog {question} settle={question.settle} />
  {/each}
  <DropZone />
  <Toasts />
{/if}

<style>
  main {
    display: flex;
    flex: 1;
    flex-direction: column;
    min-height: 0;
  }
</style>
