<!-- Both players' moves, a round at a time. Choosing one reports how many moves to show. -->
<script lang="ts">
  import { cellName } from '../../common/cells';
  import type { GameView } from '../../common/api/views/match';
  import { otherSide, type Side } from '../../common/shots';
  import MarkerIcon from '../board/MarkerIcon.svelte';
  import { describeMove } from '../lib/words';
  import { moveLines } from './move-lines';
  import { endOfTurn, stepByKey } from './move-steps';

  interface Props {
    game: GameView;
    upTo: number;
    onchoose: (upTo: number) => void;
  }

  const { game, upTo, onchoose }: Props = $props();
  const id = $props.id();

  // Unlike `game`, these values survive a shot, so earlier moves are not rendered again.
  const { players, rules } = $derived(game);
  const opener: Side = $derived(game.moves[0]?.side ?? game.turn ?? 0);
  const lines = $derived(moveLines(game.moves));

  let list: HTMLElement | undefined = $state();
  let height = $state(0);
  const chosenVolley = $derived(game.moves[upTo - 1]?.volley);

  $effect(() => {
    const chosen = document.getElementById(`${id}-${Math.max(1, upTo)}`);
    if (!list || !chosen || height === 0) return;
    // Not scrollIntoView, which would scroll the page as well.
    const lowest = chosen.offsetTop + chosen.offsetHeight - height;
    const highest = list.querySelector<HTMLElement>('.chosen')?.offsetTop ?? 0;
    list.scrollTop = Math.min(Math.max(list.scrollTop, lowest), highest);
  });

  function onkeydown(event: KeyboardEvent): void {
    const next = stepByKey(game.moves, upTo, event.key);
    if (next === undefined) return;
    event.preventDefault();
    onchoose(next);
  }

  function onclick({ target }: MouseEvent): void {
    const option = target instanceof Element && target.closest<HTMLElement>('[data-move]');
    if (option) onchoose(endOfTurn(game.moves, Number(option.dataset.move)));
  }
</script>

<section class="panel" aria-label="Move history">
  <div class="columns names caption">
    <span>#</span>
    {#each [opener, otherSide(opener)] as side (side)}
      <span class="clip" title={players[side].name}>{players[side].name}</span>
    {/each}
  </div>
  {#if game.moves.length === 0}
    <p class="muted small">No shots fired{game.outcome ? '' : ' yet'}.</p>
  {:else}
    <div
      bind:this={list}
      bind:clientHeight={height}
      class="columns"
      role="listbox"
      tabindex="0"
      aria-label="Moves"
      aria-activedescendant={upTo > 0 ? `${id}-${upTo}` : undefined}
      {onkeydown}
      {onclick}
    >
      {#each game.moves as move, index (index)}
        {const row = $derived(lines[index]?.row)}
        {const round = $derived(lines[index]?.round)}
        {const isChosen = $derived(index + 1 === upTo)}
        {const words = $derived(describeMove({ players, rules }, move))}
        {#if round}
          <span class="muted number" aria-hidden="true" style:grid-row={row}>{round}</span>
          {#if rules.salvo && round > 1}<span
              class="divider"
              aria-hidden="true"
              style:grid-row={row}
            ></span>{/if}
        {/if}
        <div
          role="option"
          id="{id}-{index + 1}"
          data-move={index + 1}
          class={{ chosen: move.volley === chosenVolley }}
          aria-selected={isChosen}
          title={words}
          style:grid-row={row}
          style:grid-column={move.side === opener ? 2 : 3}
        >
          <MarkerIcon result={move.result} />
          <span class="unseen">{words}</span>
          <strong aria-hidden="true">{cellName(move.cell)}</strong>
          <span class="result" aria-hidden="true">{move.result}</span>
        </div>
      {/each}
    </div>
  {/if}
</section>

<style>
  section {
    display: flex;
    flex: none;
    flex-direction: column;
    width: var(--moves-width, 15rem);
    min-height: 0;
    padding: 0.55rem 0.3rem 0.3rem;
  }

  .columns {
    display: grid;
    grid-template-columns: 1.7rem 1fr 1fr;
    align-content: start;
    align-items: center;
  }

  .columns > * {
    min-width: 0;
    padding: 0.2rem 0.3rem;
  }

  .names {
    margin-bottom: 0.25rem;
    border-bottom: 1px solid var(--line);
    letter-spacing: 0.04em;
  }

  .names > :first-child,
  .number {
    grid-column: 1;
    padding-left: 0;
    font-size: 0.85rem;
    text-align: right;
  }

  .divider {
    grid-column: 1 / -1;
    align-self: start;
    padding: 0;
    border-top: 1px solid var(--line);
  }

  p {
    margin: auto;
  }

  [role='listbox'] {
    position: relative;
    flex: 1 1 0;
    overflow-y: auto;
    border-radius: 0.3rem;
    outline-offset: 0;
  }

  [role='option'] {
    position: relative;
    display: flex;
    align-items: center;
    gap: 0.22rem;
    /* A size that is known spares measuring every move whenever one is added. */
    height: var(--move-height, 1.7rem);
    contain: size layout;
    border-radius: 0.3rem;
    font-size: 0.93rem;
    white-space: nowrap;
    cursor: pointer;
  }

  [role='option']:hover {
    background: var(--well);
  }

  [role='option'].chosen {
    background: var(--selected);
    color: var(--on-selected);
    --muted: var(--on-selected);
    --accent-text: var(--on-selected);
  }

  .result {
    color: var(--muted);
    font-size: 0.85rem;
  }
</style>
