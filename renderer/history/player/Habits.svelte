<script lang="ts">
  import Eraser from '@lucide/svelte/icons/eraser';
  import type { HabitsView } from '../../../common/api/views/history';
  import type { Rules } from '../../../common/rules';
  import { focusHeading } from '../../lib/keys';
  import { plural, possessive, shortName } from '../../lib/words';
  import { attempt } from '../../state/bridge.svelte';
  import { announce } from '../../state/notices.svelte';
  import { confirm } from '../../state/questions.svelte';
  import Button from '../../ui/Button.svelte';
  import HabitMap from './HabitMap.svelte';

  /** Neither changes while this is on show. */
  const { name, rules }: { name: string; rules: Rules } = $props();

  let habits: HabitsView | undefined = $state.raw();

  async function load(): Promise<void> {
    const reply = await attempt('history:habits', { name, rules });
    if (reply.ok) habits = reply.value;
  }

  async function forget(): Promise<void> {
    const mayForget = await confirm({
      title: `Forget ${possessive(name)} habits?`,
      detail:
        'The Fleet Admiral will forget where they put ships and where they fire first, on every board. No game is deleted, and games in progress are not affected.',
      confirm: 'Forget',
      danger: true,
    });
    if (!mayForget || !(await attempt('history:forget', name)).ok) return;
    await load();
    announce('Forgotten.');
    focusHeading();
  }

  void load();
</script>

<section class="panel" aria-label="Habits">
  <div class="stack words">
    <h2>Habits</h2>
    {#if habits?.games}
      <p>
        What the Fleet Admiral remembers of {shortName(name)}, from
        <strong>{plural(habits.games, 'finished game')}</strong> on this board.
      </p>
      <p class="muted small">
        The Fleet Admiral searches where their ships have often been, and hides its own away from
        their first shots. A larger mark is a stronger habit. Fleets placed at random are left out.
      </p>
      <Button label="Forget" icon={Eraser} onclick={forget} />
    {:else if habits}
      <p>The Fleet Admiral remembers nothing of {shortName(name)} on this board.</p>
      <p class="muted small">It learns from each game that they finish.</p>
    {/if}
  </div>
  <HabitMap board={rules} title="Where they put ships" shares={habits?.hiding ?? []} of="ships" />
  <HabitMap
    board={rules}
    title="Where they fire first"
    shares={habits?.shooting ?? []}
    of="shots"
  />
</section>

<style>
  section {
    display: flex;
    flex: 1 1 0;
    gap: 1rem;
    min-height: 0;
    padding-block: 0.7rem 0.9rem;
  }

  .words {
    align-items: flex-start;
    width: 20rem;
  }

  .words > :global(button) {
    margin-top: auto;
  }
</style>
