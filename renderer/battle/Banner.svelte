<script lang="ts">
  import type { Snippet } from 'svelte';
  import type { MatchView } from '../../common/api/views/match';
  import { traitsOf } from '../../common/players';
  import { countHits, otherSide, shotsBy, SIDES, volleysOf, type Side } from '../../common/shots';
  import MarkerIcon from '../board/MarkerIcon.svelte';
  import { takeFocus } from '../lib/keys';
  import { bestResult, describeShooting, describeVolley, shortName } from '../lib/words';
  import { headline } from './headline';

  interface Props {
    match: MatchView;
    /** How many moves the boards show, while looking back. */
    lookingBack: number | null;
    /** For a narrow screen: the news stands under the headline. */
    compact?: boolean;
    /** Said before the first shot. */
    howToFire: string;
    /** Takes the place of the news. */
    note?: string;
    children?: Snippet;
  }

  const { match, lookingBack, compact, howToFire, note, children }: Props = $props();

  const { outcome, viewer, players } = $derived(match);
  const isOver = $derived(outcome !== null);
  const isHighlighted = $derived(
    lookingBack === null &&
      viewer !== null &&
      (match.turn === viewer || outcome?.winner === viewer),
  );
  const news = $derived(volleysOf(match.moves.slice(0, lookingBack ?? undefined)).slice(-2));

  const RESULTS = { miss: 'Miss', hit: 'Hit!', sunk: 'Sunk!' };
  const title = $derived.by(() => {
    const last = news.at(-1);
    if (lookingBack !== null) return 'Earlier move';
    // Before the screen is passed on, the news is the shot and not whose turn is next.
    if (last && match.handOver) return RESULTS[bestResult(last)];
    return last?.[0].side === viewer && match.turn === viewer ? 'Fire again' : headline(match);
  });

  function score(side: Side): string {
    const shots = shotsBy(match.moves, side);
    const resigned = outcome?.by === 'resignation' && outcome.winner === otherSide(side);
    const figures = describeShooting(shots.length, countHits(shots));
    return `${shortName(players[side].name)}${resigned ? ' (resigned)' : ''}: ${figures}`;
  }
</script>

<div class={['banner', 'row', { highlighted: isHighlighted, compact }]}>
  <h1 class="clip" tabindex="-1" {@attach isOver && takeFocus}>{title}</h1>
  <div class="news grow">
    {#if outcome && lookingBack === null}
      {#each SIDES as side (side)}<p>{score(side)}</p>{/each}
    {:else if note}
      <p>{note}</p>
    {:else}
      {#each news as volley, index (index)}
        <!-- The board shows the cells again, but only this line says which ships sank. -->
        <p class={{ clip: bestResult(volley) !== 'sunk' }}>
          <MarkerIcon result={bestResult(volley)} />
          {describeVolley(match, volley, viewer, { brief: true })}
        </p>
      {:else}
        {#if viewer !== null && traitsOf(players[viewer]).kitId}
          {#if match.fleets[viewer] === 'unplaced'}
            <p>On the kit: move with the navswitch, push to turn, press the button to place.</p>
          {:else if isHighlighted}
            <p>On the kit, move the bright cursor and push to fire.</p>
          {/if}
        {:else if isHighlighted && match.rules.salvo}
          <p>Mark one cell in enemy waters for each ship that you have afloat, then fire.</p>
        {:else if isHighlighted}
          <p>{howToFire}</p>
        {/if}
      {/each}
    {/if}
  </div>
  {@render children?.()}
</div>

<style>
  .banner {
    flex: none;
    min-height: 4.3rem;
    padding: 0 0.9rem 0 1.2rem;
    border-radius: var(--radius);
    background: var(--sea-deep);
    color: var(--foam);
    --ring: #fff;
  }

  .highlighted {
    background: var(--flame);
    color: var(--on-flame);
    --ring: var(--on-flame);
  }

  .banner :global(:focus-visible) {
    outline-color: var(--ring);
  }

  h1 {
    flex: 0 1 auto;
    min-width: 7rem;
    max-width: 50%;
    font-size: 2.7rem;
    letter-spacing: 0.03em;
    text-transform: uppercase;
  }

  .news {
    margin-left: 0.7rem;
    padding-left: 1.2rem;
    border-left: 1px solid color-mix(in srgb, currentColor 30%, transparent);
  }

  .compact {
    display: grid;
    grid-template-columns: minmax(0, 1fr) auto;
    align-content: center;
    gap: 0;
    min-height: 4.6rem;
    padding: 0 0.7rem 0.15rem;
  }

  .compact h1 {
    max-width: none;
    font-size: 1.65rem;
    white-space: normal;
  }

  .compact > :global(.button) {
    grid-area: 1 / 2 / span 2;
    margin-left: 0.4rem;
    padding: 0 0.6rem;
  }

  .compact .news {
    grid-area: 2 / 1;
    margin: 0;
    padding: 0;
    border: 0;
    font-size: 0.88rem;
    line-height: 1.25;
  }
</style>
