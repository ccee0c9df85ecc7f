<!-- How well one side aimed in a game, set among the computer's levels. -->
<script lang="ts">
  import { levelOf, type Skill } from '../../../common/api/views/coach';
  import { LEVEL_NAMES } from '../../../common/players';
  import type { Side } from '../../../common/shots';
  import { percent } from '../../lib/words';
  import { call } from '../../state/bridge.svelte';
  import { likeLevel, lowestPlotted, SKILL_MEANING } from '../skill-words';

  const { id, side, name }: { id: string; side: Side; name: string } = $props();

  const measuring = $derived(call('coach:skill', { id, side }));

  function place(score: number, { score: own, scale }: Skill): string {
    const lowest = lowestPlotted([own, ...scale.map((level) => level.score)]);
    return `${(100 * (score - lowest)) / (1 - lowest)}%`;
  }
</script>

<section class="panel" aria-label="Aim">
  {#await measuring}
    <h2 class="muted">Judging the aim…</h2>
  {:then reply}
    {#if reply.ok && reply.value}
      {const skill = $derived(reply.value)}
      <div class="row">
        <h2 class="grow clip">{name} aimed {likeLevel(levelOf(skill))}</h2>
        <strong>{percent(skill.score)}</strong>
      </div>
      <div class="scale" aria-hidden="true">
        {#each skill.scale as { level, score } (level)}
          <span
            class={['level small', { own: level === levelOf(skill) }]}
            style:left={place(score, skill)}
          >
            {LEVEL_NAMES[level]}
          </span>
        {/each}
        <span class="filled" style:width={place(skill.score, skill)}></span>
      </div>
      <p class="muted small">{SKILL_MEANING}</p>
    {:else}
      <h2 class="muted">
        {reply.ok ? 'Too few shots to judge the aim' : 'The aim can’t be judged'}
      </h2>
    {/if}
  {/await}
</section>

<style>
  section {
    display: flex;
    flex: 1 0 7.2rem;
    flex-direction: column;
    justify-content: center;
    padding-block: 0.5rem;
  }

  h2 {
    font-size: 1.6rem;
  }

  strong {
    color: var(--accent-text);
    font: 600 1.6rem/1 var(--font-display);
  }

  .scale {
    position: relative;
    height: 0.4rem;
    margin: 0.55rem 2.6rem 1.75rem 0;
    border-radius: 0.2rem;
    background: var(--line);
  }

  .filled {
    position: absolute;
    height: 100%;
    border-radius: inherit;
    background: var(--flame);
  }

  .filled::after {
    content: '';
    position: absolute;
    top: 50%;
    left: 100%;
    width: 1rem;
    height: 1rem;
    border: 2px solid var(--panel);
    border-radius: 50%;
    background: var(--flame);
    translate: -50% -50%;
  }

  .level {
    position: absolute;
    top: 0.7rem;
    color: var(--muted);
    translate: calc(-1 * var(--tick));
    --tick: 75%;
  }

  /* Neighbouring levels can score nearly alike, so their names lean away from each other. */
  .level:nth-child(even) {
    --tick: 25%;
  }

  .level::before {
    content: '';
    position: absolute;
    top: -0.7rem;
    left: var(--tick);
    height: 0.75rem;
    border-left: 1px solid var(--line-strong);
  }

  .own {
    color: var(--text);
    font-weight: 600;
  }
</style>
