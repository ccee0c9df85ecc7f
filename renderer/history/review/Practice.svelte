<!-- Puts the player back before a mistake, to find a better shot. -->
<script lang="ts">
  import { onMount } from 'svelte';
  import { isMistake, type ShotReview } from '../../../common/api/views/coach';
  import type { GameView } from '../../../common/api/views/match';
  import { cellName, sameCell, type Cell } from '../../../common/cells';
  import { shotsBy, type Side } from '../../../common/shots';
  import { takeFocus } from '../../lib/keys';
  import { attempt } from '../../state/bridge.svelte';
  import Button from '../../ui/Button.svelte';
  import type { Mistake } from './mistakes';
  import { positionBefore } from './position';
  import ReviewBoard from './ReviewBoard.svelte';
  import Verdict from './Verdict.svelte';

  interface Props {
    game: GameView;
    side: Side;
    /** It does not change while this is on show. */
    mistake: Mistake;
    /** This is practice number `step`, counted from 0, of `steps`. */
    step: number;
    steps: number;
    onnext: () => void;
    onclose: () => void;
  }

  const { game, side, mistake, step, steps, onnext, onclose }: Props = $props();

  let tried: { cell: Cell; review: ShotReview } | undefined = $state.raw();
  let gaveUp = $state(false);
  let board: ReviewBoard;

  const { shot, cell: played, review } = $derived(mistake);
  const position = $derived(positionBefore(shotsBy(game.moves, side), shot));
  const isSolved = $derived(tried !== undefined && !isMistake(tried.review.grade));
  const showsAnswer = $derived(isSolved || gaveUp);

  async function fire(cell: Cell): Promise<void> {
    const taken = [...position.shots.map((each) => each.cell), ...position.alsoFired];
    if (showsAnswer || taken.some((each) => sameCell(each, cell))) return;
    const judged = await attempt('coach:practise', { id: game.id, side, shot, cell });
    if (judged.ok && !showsAnswer) tried = { cell, review: judged.value };
  }

  onMount(() => board.focus());
</script>

<ReviewBoard
  bind:this={board}
  rules={game.rules}
  label="Before shot {shot + 1}"
  {...position}
  fired={tried?.cell ?? played}
  odds={showsAnswer ? review.odds : undefined}
  best={showsAnswer ? (tried?.review ?? review).best : undefined}
  aiming={!showsAnswer}
  onchoose={fire}
/>
<section class="panel stack" aria-label="Practice">
  <div>
    <p class="caption">Practice {step + 1} of {steps}</p>
    <h2 class="task">{isSolved ? 'That’s better' : 'Find a better shot'}</h2>
    <p class="muted">
      Shot {shot + 1} was fired at {cellName(played)}. This is the board just before it.
    </p>
  </div>
  <div class="answer" role="status">
    {#if tried}
      <Verdict
        title="You chose {cellName(tried.cell)}"
        review={tried.review}
        hidesAnswer={!showsAnswer}
      />
      {#if !showsAnswer}<p class="muted">Try another cell.</p>{/if}
    {:else if gaveUp}
      <Verdict title="Shot {shot + 1}: {cellName(played)}" {review} />
    {:else}
      <p>Choose the cell where you think a ship is likeliest to be.</p>
    {/if}
  </div>
  <div class="row">
    <Button label="Back to the review" look="quiet" onclick={onclose} />
    <span class="grow"></span>
    <Button label="Show the answer" disabled={showsAnswer} onclick={() => (gaveUp = true)} />
    <!-- Disabled at first, so that a double click on it cannot skip the next practice. -->
    <Button
      label={step === steps - 1 ? 'Finish' : 'Next'}
      look="primary"
      disabled={!showsAnswer}
      onclick={onnext}
      {@attach showsAnswer && takeFocus}
    />
  </div>
</section>

<style>
  section {
    flex: none;
    align-self: center;
    gap: 1rem;
    width: var(--side-width);
    padding: 1.2rem;
  }

  .task {
    font-size: 2rem;
  }

  .answer {
    min-height: 7rem;
    padding: 0.8rem 1rem;
    border-radius: var(--radius);
    background: var(--well);
  }
</style>
