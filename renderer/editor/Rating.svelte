<script lang="ts">
  import Eye from '@lucide/svelte/icons/eye';
  import TrendingUp from '@lucide/svelte/icons/trending-up';
  import { quickestLevel } from '../../common/api/views/coach';
  import { LEVEL_NAMES, LEVELS, type Level } from '../../common/players';
  import { shipName } from '../../common/rules';
  import { isComplete } from '../../common/ships';
  import Button from '../ui/Button.svelte';
  import type { Draft } from './draft.svelte';
  import type { LayoutCoach } from './layout-coach.svelte';

  interface Props {
    draft: Draft;
    coach: LayoutCoach;
    /** Without this, the rating is against every level. */
    opponent?: Level;
  }

  const { draft, coach, opponent }: Props = $props();

  const { rules, fleet } = $derived(draft);
  const { rating, isFinal, isImproving, improvement, problem } = $derived(coach);
  const longest = $derived(Math.max(...Object.values(rating?.byLevel ?? {})));

  const figure = (shots: number | undefined): string => shots?.toFixed(0) ?? '–';

  const seenText = $derived.by(() => {
    const seen = coach.shipsSeen;
    if (2 * seen <= fleet.length) return undefined;
    const what = seen === fleet.length ? 'this layout' : 'most of this layout';
    return `The Fleet Admiral has seen ${what}${opponent ? ' before' : ', so it will need fewer shots than this'}.`;
  });

  const improvementText = $derived.by(() => {
    if (improvement === undefined) return '';
    if (!improvement) return 'No better place was found.';
    const { ship, before, after } = improvement;
    return `Moved the ${shipName(rules, ship)}.\nUp from ${figure(before)} shots to ${figure(after)}.`;
  });
</script>

<section
  class="panel small"
  style:height={opponent ? '17rem' : '26rem'}
  aria-label="Rating"
  aria-busy={isComplete(fleet) && !isFinal}
>
  {#if isComplete(fleet) && !problem}
    <div class={['figures', { rough: !isFinal }]}>
      <h2>Lasts about <strong>{figure(rating?.shots)}</strong> shots</h2>
      <p class="muted">
        against {opponent ? `the ${LEVEL_NAMES[opponent]}` : 'its toughest opponent'}. Random
        layouts average {figure(rating?.randomShots)}.
      </p>
      {#if !opponent}
        <dl>
          {#each LEVELS as level (level)}
            {const shots = $derived(rating?.byLevel[level])}
            <div class={{ quickest: rating && level === quickestLevel(rating) }}>
              <dt>{LEVEL_NAMES[level]}</dt>
              <dd style:--share="{shots ? (100 * shots) / longest : 0}%">{figure(shots)}</dd>
            </div>
          {/each}
        </dl>
      {/if}
    </div>
    {#if seenText}
      <p class="note seen"><Eye aria-hidden />{seenText}</p>
    {/if}
    {#if rating && isFinal}
      <p class="note">
        <i></i>The {shipName(rules, rating.foundFirst.ship)} is the ship most often found first.
      </p>
    {:else}
      <progress aria-label="Rating the layout"></progress>
    {/if}
    <div class="improve">
      <p role="status">{improvementText}</p>
      <Button
        label={isImproving ? 'Searching…' : 'Improve'}
        icon={isImproving ? undefined : TrendingUp}
        title="Moves one unlocked ship to where the layout lasts longer"
        disabled={!draft.finished || draft.locked.length === fleet.length}
        aria-disabled={isImproving}
        onclick={() => coach.improve()}
      />
    </div>
  {:else}
    <p class="muted waiting">
      {problem ?? 'Place every ship to see how many shots this layout lasts.'}
    </p>
  {/if}
</section>

<style>
  section {
    display: flex;
    flex: 0 1 auto;
    flex-direction: column;
    gap: 0.6rem;
    min-height: 0;
    padding: 0.8rem;
    overflow-y: auto;
    line-height: 1.2;
  }

  strong {
    font-size: 2.2rem;
    line-height: 1;
  }

  .rough strong,
  .rough dd {
    color: var(--muted);
  }

  dl {
    margin-top: 0.6rem;
    color: var(--muted);
    line-height: 1.5;
  }

  dl > div {
    display: grid;
    grid-template-columns: 6rem 1fr;
    --bar: var(--line);
  }

  dl > .quickest {
    color: var(--text);
    font-weight: 600;
    --bar: var(--flame);
  }

  dd {
    background: linear-gradient(90deg, var(--bar) var(--share), transparent 0) 0 55% /
      calc(100% - 1.7rem) 0.4rem no-repeat;
    text-align: right;
  }

  .note {
    display: flex;
    gap: 0.4rem;
  }

  .seen {
    color: var(--danger);
    font-weight: 600;
  }

  i {
    flex: none;
    width: 1.15em;
    height: 0.75em;
    margin-top: 0.25em;
    border: 1.5px solid var(--flame);
    border-radius: 3px;
    background: color-mix(in srgb, var(--flame) 22%, transparent);
  }

  progress {
    flex: none;
    width: 100%;
  }

  .improve {
    display: grid;
    gap: 0.25rem;
    margin-top: auto;
  }

  .improve > :global(.button) {
    font-size: 1rem;
  }

  .improve p {
    color: var(--good);
    font-weight: 600;
    text-align: center;
    white-space: pre-line;
  }

  .waiting {
    margin: auto;
    text-align: center;
  }
</style>
