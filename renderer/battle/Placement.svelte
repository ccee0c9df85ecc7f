<script lang="ts">
  import Check from '@lucide/svelte/icons/check';
  import FileInput from '@lucide/svelte/icons/file-input';
  import LayoutGrid from '@lucide/svelte/icons/layout-grid';
  import LogOut from '@lucide/svelte/icons/log-out';
  import { untrack } from 'svelte';
  import type { Layout } from '../../common/api/views/library';
  import type { MatchView } from '../../common/api/views/match';
  import { opponentSeesWindow } from '../../common/players';
  import { otherSide, type Side } from '../../common/shots';
  import { Draft } from '../editor/draft.svelte';
  import Editor from '../editor/Editor.svelte';
  import LayoutPicker from '../fleets/LayoutPicker.svelte';
  import { attempt, call } from '../state/bridge.svelte';
  import { navigation } from '../state/navigation.svelte';
  import { shortName } from '../lib/words';
  import Button from '../ui/Button.svelte';
  import { leaveMatch } from '../game/match-actions';
  import LastLayout from './LastLayout.svelte';
  import UnseenLayoutDialog from './UnseenLayoutDialog.svelte';

  const { match, side }: { match: MatchView; side: Side } = $props();

  const { rules, draft: kept } = untrack(() => match);
  const draft = new Draft(rules, kept?.fleet, kept?.origin);
  let picking = $state(false);
  const enemy = $derived(match.players[otherSide(side)]);
  const isOtherFleetHidden = $derived(
    opponentSeesWindow(match.players, side) && match.fleets[otherSide(side)] === 'hidden',
  );

  function ready(): void {
    const { finished: fleet, origin } = draft;
    if (fleet) void attempt('match:place', { fleet, origin });
  }

  const take = ({ fleet, name }: Layout): void => draft.replace(fleet, { from: 'layout', name });

  $effect(() => {
    navigation.fleetTaker = { rules, take: (fleet) => draft.replace(fleet) };
    return () => (navigation.fleetTaker = null);
  });

  $effect(() => {
    const { fleet, origin, canUndo, canRedo } = draft;
    if (canUndo || canRedo) void call('match:keep-draft', { fleet, origin });
  });
</script>

<div class="screen">
  <div class="row">
    <h1 class="grow clip">{shortName(match.players[side].name)}, place your fleet</h1>
    <LastLayout
      name={match.players[side].name}
      {rules}
      isUnseen={isOtherFleetHidden}
      ontake={take}
    />
    <Button label="Saved layouts" icon={LayoutGrid} onclick={() => (picking = true)} />
    <Button
      label="From a file"
      icon={FileInput}
      onclick={() => (navigation.overlay = { kind: 'import' })}
    />
    <Button label="Leave game" icon={LogOut} look="quiet" onclick={leaveMatch} />
  </div>
  <Editor {draft} opponent={'level' in enemy ? enemy.level : undefined}>
    <Button
      label="Ready"
      icon={Check}
      look="primary"
      large
      disabled={!draft.finished}
      onclick={ready}
    />
  </Editor>
</div>

{#if picking && isOtherFleetHidden}
  <UnseenLayoutDialog {rules} onclose={() => (picking = false)} />
{:else if picking}
  <LayoutPicker {rules} onpick={take} onclose={() => (picking = false)} />
{/if}

<style>
  /* Keeps the board clear of the place where the curtain has its button. */
  .screen {
    padding-bottom: 2rem;
  }
</style>
