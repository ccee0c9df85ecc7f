<script lang="ts">
  import { SvelteMap } from 'svelte/reactivity';
  import { levelOf, type Skill } from '../../../common/api/views/coach';
  import type { GameResult } from '../../../common/api/views/history';
  import { formatDay, percent, shortName } from '../../lib/words';
  import { call } from '../../state/bridge.svelte';
  import { likeLevel, SKILL_MEANING } from '../skill-words';
  import { TREND_GAMES, trendOf } from './trend';
  import TrendChart from './TrendChart.svelte';

  interface Props {
    /** Oldest first. */
    games: GameResult[];
    onopen: (game: GameResult) => void;
  }

  const { games, onopen }: Props = $props();

  /** By game. Null for one with too few shots to judge. */
  const skills = new SvelteMap<string, Skill | null>();
  let pointed: number | undefined = $state();

  const points = $derived(
    games.flatMap((game, index) => {
      const skill = skills.get(game.id);
      return skill ? { game, index, value: skill.score } : [];
    }),
  );
  const scale = $derived([...skills.values()].find(Boolean)?.scale ?? []);
  const trend = $derived(trendOf(points.filter(({ game }) => !game.assisted)));
  const lately = $derived(trend.at(-1)?.value);
  const chosen = $derived(points[pointed ?? -1]);
  const gamesAveraged = $derived(Math.min(TREND_GAMES, trend.length));

  const describeAim = (score: number): string =>
    `${likeLevel(levelOf({ score, scale }))} (${percent(score)})`;

  function describe({ game, value }: (typeof points)[number]): string {
    const { startedAt, won, opponent, shotsToWin, assisted } = game;
    const result = `${won ? 'beat' : 'lost to'} ${shortName(opponent)}${shotsToWin ? ` in ${shotsToWin} shots` : ''}`;
    return `${formatDay(startedAt)}: aimed ${describeAim(value)}, ${result}${assisted ? ', assisted' : ''}`;
  }

  $effect(() => {
    let isWanted = true;
    // One game at a time, so that the plot fills as it goes and leaving ends the work.
    async function measure(newestFirst: GameResult[]): Promise<void> {
      for (const { id, side } of newestFirst) {
        const skill = await call('coach:skill', { id, side });
        if (!isWanted) return;
        skills.set(id, skill.ok ? skill.value : null);
      }
    }
    void measure(games.toReversed());
    return () => (isWanted = false);
  });
</script>

<section class="panel" aria-label="Progress">
  <div>
    <h2>{lately === undefined ? 'Progress' : `Lately aiming ${describeAim(lately)}`}</h2>
    <p class="muted small clip">{chosen ? describe(chosen) : SKILL_MEANING}</p>
  </div>
  {#if points.length > 0}
    <TrendChart {games} {points} {trend} {scale} bind:pointed {describe} {onopen} />
    <p class="row muted small key">
      {#if trend.length > 0}<span class="row"><i class="game"></i>A game</span>{/if}
      {#if trend.length < points.length}
        <span class="row"><i class="assisted"></i>An assisted game, left out of the average</span>
      {/if}
      {#if gamesAveraged > 1}
        <span class="row"><i class="trend"></i>Average of the last {gamesAveraged} games</span>
      {/if}
      <span class="grow last">Choose a game to review it.</span>
    </p>
  {:else}
    <p class="muted empty">
      {skills.size < games.length ? 'Judging each game…' : 'No game has had enough shots to judge.'}
    </p>
  {/if}
</section>

<style>
  section {
    display: flex;
    flex: 1 1 0;
    flex-direction: column;
    gap: 0.2rem;
    min-height: 0;
    padding-block: 0.6rem 0.5rem;
  }

  .empty {
    margin: auto;
  }

  .key {
    gap: 1.2rem;
  }

  .last {
    text-align: right;
  }

  i {
    width: 0.55rem;
    height: 0.55rem;
  }

  .game {
    border-radius: 50%;
    opacity: 0.6;
    background: var(--accent-text);
  }

  .assisted {
    border: 1.5px solid var(--text);
    rotate: 45deg;
  }

  .trend {
    width: 1.2rem;
    height: 2.5px;
    border-radius: 2px;
    background: var(--accent-text);
  }
</style>
