<!-- The review of one player's shots: a summary, or one shot, or practice. -->
<script lang="ts">
  import ChevronRight from '@lucide/svelte/icons/chevron-right';
  import Undo from '@lucide/svelte/icons/undo-2';
  import type { GameView } from '../../../common/api/views/match';
  import { cellName } from '../../../common/cells';
  import { isHuman } from '../../../common/players';
  import { isFleet } from '../../../common/ships';
  import { countHits, isHit, otherSide, shotsBy, type Side } from '../../../common/shots';
  import { tryAgain } from '../../game/match-actions';
  import { focusHeading } from '../../lib/keys';
  import { plural, possessive, shortName } from '../../lib/words';
  import Button from '../../ui/Button.svelte';
  import Notice from '../../ui/Notice.svelte';
  import MistakeList from './MistakeList.svelte';
  import { mistakesByCost, MISTAKES_LISTED, type Mistake } from './mistakes';
  import { positionBefore } from './position';
  import Practice from './Practice.svelte';
  import ReviewBoard from './ReviewBoard.svelte';
  import { describeLuck } from './review-words';
  import { ShotReviews } from './shot-reviews.svelte';
  import ShotBars from './ShotBars.svelte';
  import SkillScale from './SkillScale.svelte';
  import Verdict from './Verdict.svelte';

  const { game, side }: { game: GameView; side: Side } = $props();

  const { id, rules, players, fleets } = $derived(game);
  const moves = $derived(shotsBy(game.moves, side));
  const target = $derived(fleets[otherSide(side)]);
  const reviews = new ShotReviews(() => ({ id, side }));
  const mistakes = $derived(reviews.isComplete ? mistakesByCost(moves, reviews.shots) : undefined);
  const listed = $derived(mistakes?.slice(0, MISTAKES_LISTED));
  // No one wants to take the computer's place against their own fleet.
  const canTryAgain = $derived(
    fleets.every(isFleet) && (isHuman(players[side]) || !isHuman(players[otherSide(side)])),
  );

  /** The shot on show, counted from 0. Null for the summary. */
  let chosen: number | null = $state(null);
  /** Which of the listed mistakes is being practised. */
  let practised: number | null = $state(null);
  const practice = $derived(listed?.[practised ?? -1]);

  function nextMistake(order: Mistake[]): void {
    const at = order.findIndex(({ shot }) => shot === chosen);
    chosen = order[(at + 1) % order.length]?.shot ?? null;
  }

  function practise(step: number | null): void {
    practised = step;
    if (!practice) focusHeading();
  }
</script>

<div class="seas">
  {#if listed && practice && practised !== null}
    {const step = $derived(practised)}
    {#key step}
      <Practice
        {game}
        {side}
        mistake={practice}
        {step}
        steps={listed.length}
        onnext={() => practise(step + 1)}
        onclose={() => practise(null)}
      />
    {/key}
  {:else}
    {const move = $derived(moves[chosen ?? -1])}
    {const review = $derived(reviews.shots[chosen ?? -1])}
    <ReviewBoard
      {rules}
      label="{possessive(players[otherSide(side)].name)} fleet"
      {...positionBefore(moves, chosen ?? moves.length)}
      fleet={!move && isFleet(target) ? target : undefined}
      ranked={move ? [] : listed?.map(({ cell }) => cell)}
      fired={move?.cell}
      odds={review?.odds}
      best={review?.grade === 'best' ? undefined : review?.best}
    />
    <div class="stack side">
      {#if reviews.problem}
        <Notice tone="problem">{reviews.problem}</Notice>
      {:else if moves.length === 0}
        <p class="muted nothing">This player fired no shots, so there is nothing to review.</p>
      {:else}
        <SkillScale {id} {side} name={shortName(players[side].name)} />
        <MistakeList
          {listed}
          progress={reviews.shots.length / moves.length}
          bind:chosen
          onpractise={() => practise(0)}
        />
        <section class="panel shot" aria-label="Review">
          <div role="status">
            {#if chosen === null || !move}
              <h2>{plural(moves.length, 'shot')}, {plural(countHits(moves), 'hit')}</h2>
              {#if mistakes}<p>{describeLuck(countHits(moves), reviews.shots)}</p>{/if}
            {:else if review}
              <Verdict
                title="Shot {chosen + 1}: {cellName(move.cell)}, {isHit(move) ? 'a hit' : 'a miss'}"
                {review}
                didHit={isHit(move)}
              />
            {:else}
              <h2>Shot {chosen + 1}: {cellName(move.cell)}</h2>
              <p class="muted">Working out the chances…</p>
            {/if}
          </div>
          <div class="row actions">
            {#if chosen !== null && canTryAgain}
              {const shot = $derived(chosen)}
              <Button
                label="Try again from here"
                icon={Undo}
                look="quiet"
                title="Takes back this {rules.salvo
                  ? 'volley'
                  : 'shot'}, and plays on against the computer"
                onclick={() => tryAgain({ id, side, shot })}
              />
            {/if}
            {#if mistakes?.length}
              <Button
                label={chosen === null ? 'Go through the mistakes' : 'Next mistake'}
                icon={ChevronRight}
                onclick={() => nextMistake(mistakes)}
              />
            {/if}
          </div>
        </section>
        <ShotBars reviews={reviews.shots} count={moves.length} bind:chosen />
      {/if}
    </div>
  {/if}
</div>

<style>
  .seas {
    --side-width: clamp(31rem, 44vw, 38rem);
  }

  .side {
    flex: none;
    gap: 0.5rem;
    width: var(--side-width);
  }

  .nothing {
    margin: auto;
  }

  .shot {
    display: flex;
    flex: 1 0 8.6rem;
    flex-direction: column;
    justify-content: space-between;
    padding-block: 0.6rem;
  }

  .actions {
    justify-content: flex-end;
  }
</style>
