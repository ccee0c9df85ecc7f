<script lang="ts">
  import ArrowRightLeft from '@lucide/svelte/icons/arrow-right-left';
  import ChartLine from '@lucide/svelte/icons/chart-line';
  import Flag from '@lucide/svelte/icons/flag';
  import Flame from '@lucide/svelte/icons/flame';
  import Lightbulb from '@lucide/svelte/icons/lightbulb';
  import LogOut from '@lucide/svelte/icons/log-out';
  import RotateCcw from '@lucide/svelte/icons/rotate-ccw';
  import { onMount } from 'svelte';
  import { cellName, type Cell } from '../../common/cells';
  import { allowsCoach, hasBegun, type MatchView } from '../../common/api/views/match';
  import { traitsOf } from '../../common/players';
  import { isFleet } from '../../common/ships';
  import { otherSide, shotsBy } from '../../common/shots';
  import BoardPair from '../game/BoardPair.svelte';
  import MoveList from '../game/MoveList.svelte';
  import SaveRecord from '../game/SaveRecord.svelte';
  import SideBoard from '../game/SideBoard.svelte';
  import { attempt } from '../state/bridge.svelte';
  import { focusHeading, isForScreen, takeFocus } from '../lib/keys';
  import { go } from '../state/navigation.svelte';
  import { toast } from '../state/notices.svelte';
  import Button from '../ui/Button.svelte';
  import Switch from '../ui/Switch.svelte';
  import { leaveMatch, rematch, resignMatch } from '../game/match-actions';
  import Banner from './Banner.svelte';
  import CallInput from './CallInput.svelte';
  import { Calls } from './calls.svelte';
  import { Coaching } from './coaching.svelte';
  import MatchTrouble from './MatchTrouble.svelte';
  import SeatedKit from './SeatedKit.svelte';
  import Volley from './Volley.svelte';

  const { match }: { match: MatchView } = $props();

  const { id, viewer, outcome, players, moves } = $derived(match);
  const near = $derived(viewer ?? 0);
  const seat = $derived(viewer === null ? undefined : traitsOf(players[viewer]));
  const isPlaying = $derived(seat?.playsOnScreen === true && !outcome);
  const begun = $derived(hasBegun(match));

  /** How many moves the boards show, while looking back. */
  let lookingBack: number | null = $state(null);
  const upTo = $derived(lookingBack ?? moves.length);
  const mayCall = $derived(isPlaying && begun && !match.handOver);

  const calls = new Calls({
    match: () => match,
    send: (cells) => attempt('match:fire', cells),
    explain: (problem) => toast(problem, { tone: 'problem' }),
  });
  const coaching = new Coaching(() => (isPlaying && begun ? shotsBy(moves, near).length : null));
  let typedCell: Cell | undefined = $state.raw();
  let enemyWaters: SideBoard;

  function callTyped(cells: Cell[]): boolean {
    lookingBack = null;
    return calls.add(cells);
  }

  function fireVolley(): void {
    calls.fire();
    returnToPlay();
  }

  /** Leaves the hint one press of Enter from being fired. */
  async function takeHint(): Promise<void> {
    const cells = await coaching.askForHint();
    if (!cells) return;
    lookingBack = null;
    enemyWaters.focus(cells[0]);
    if (match.rules.salvo && calls.marked.length === 0) calls.add(cells);
  }

  function toggleHeatMap(): void {
    coaching.showOdds = !coaching.showOdds;
    returnToPlay();
  }

  function onkeydown(event: KeyboardEvent): void {
    if (event.key === 'Escape' && isForScreen(event)) calls.clear();
  }

  /** What a click on the enemy's waters does. It never fires on a board from the past. */
  const choose = $derived(
    lookingBack !== null ? returnToPlay : mayCall ? (cell: Cell) => calls.toggle(cell) : undefined,
  );

  function returnToPlay(): void {
    lookingBack = null;
    enemyWaters.focus();
  }

  // Not the board, where a repeat of the key that opened this screen would fire a shot.
  onMount(() => {
    if (isPlaying && !match.handOver) focusHeading();
  });
</script>

<svelte:window {onkeydown} />

<div class="screen">
  <Banner
    {match}
    {lookingBack}
    howToFire="Click a cell in enemy waters, use the arrow keys and Enter, or type a cell."
  >
    {#if lookingBack !== null}
      <Button label="Back to the latest move" onclick={returnToPlay} />
    {:else if outcome}
      <Button
        label="Review"
        icon={ChartLine}
        onclick={() => go({ section: 'history', gameId: id, review: true })}
      />
      <Button label="Rematch" icon={RotateCcw} onclick={() => rematch(players)} />
    {:else if match.handOver}
      <Button
        label="Hand over"
        icon={ArrowRightLeft}
        look="primary"
        large
        onclick={() => attempt('match:lower-curtain')}
        {@attach takeFocus}
      />
    {:else if mayCall && match.rules.salvo}
      <Volley
        size={match.volleySize}
        marked={calls.marked.length}
        isReady={calls.isReady}
        onfire={fireVolley}
      />
    {/if}
  </Banner>

  {#if match.trouble}<MatchTrouble {match} trouble={match.trouble} />{/if}

  <div class="seas">
    {#if seat?.kitId}<SeatedKit kitId={seat.kitId} />{/if}
    <BoardPair board={match.rules}>
      <SideBoard
        game={match}
        side={near}
        {upTo}
        title={seat && !outcome ? 'Your fleet' : undefined}
      />
      <SideBoard
        bind:this={enemyWaters}
        game={match}
        side={otherSide(near)}
        {upTo}
        title={seat && !outcome ? 'Enemy waters' : undefined}
        odds={lookingBack === null ? coaching.odds : undefined}
        hints={lookingBack === null ? coaching.hint : undefined}
        marked={lookingBack === null ? calls.marked : undefined}
        called={typedCell}
        aiming={mayCall && lookingBack === null}
        onchoose={choose}
      />
    </BoardPair>
    <MoveList
      game={match}
      {upTo}
      onchoose={(count) => (lookingBack = count < moves.length ? count : null)}
    />
  </div>

  <div class="row">
    {#if isPlaying}
      <CallInput
        rules={match.rules}
        canCall={mayCall}
        ontype={(cell) => (typedCell = cell)}
        oncall={callTyped}
        onleave={returnToPlay}
      />
      {#if allowsCoach(players)}
        <Button
          label={coaching.hint && !match.rules.salvo
            ? `Hint: ${coaching.hint.map(cellName).join()}`
            : 'Hint'}
          icon={Lightbulb}
          title="Shows where the Admiral would fire. The game is marked as assisted."
          disabled={!begun}
          onclick={takeHint}
        />
        <Button
          label={coaching.odds?.exact === false ? 'Heat map (estimate)' : 'Heat map'}
          icon={Flame}
          title="Shows each cell’s chance of a hit, in percent. The game is marked as assisted."
          aria-pressed={coaching.showOdds}
          onclick={toggleHeatMap}
        />
      {/if}
    {:else if viewer === null && !outcome}
      <Switch
        label="Show fleets"
        bind:checked={
          () => match.fleets.some(isFleet), (shown) => attempt('match:show-fleets', shown)
        }
      />
    {/if}
    {#if begun}<SaveRecord game={match} side={outcome ? null : viewer} />{/if}
    <!-- The middle of this row stays free of controls: the curtain has its button there. -->
    <span class="grow clip muted small">{match.assisted ? 'Assisted game' : ''}</span>
    {#if begun && seat && !outcome}
      <Button label="Resign" icon={Flag} look="quiet" onclick={resignMatch} />
    {/if}
    <Button
      label={outcome ? 'Done' : 'Leave game'}
      icon={LogOut}
      look="quiet"
      onclick={leaveMatch}
    />
  </div>
</div>
