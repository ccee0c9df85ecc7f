<!-- The host's name and the rules, to be chosen while the friend finds their phone. -->
<script lang="ts">
  import { isOnlyInvitation } from '../../common/api/views/invitation';
  import type { MatchView } from '../../common/api/views/match';
  import { MAX_NAME_LENGTH } from '../../common/players';
  import type { Rules } from '../../common/rules';
  import RulesPicker from '../rules/RulesPicker.svelte';
  import { attempt } from '../state/bridge.svelte';
  import { confirm } from '../state/questions.svelte';
  import { session } from '../state/session.svelte';
  import { invite } from './invite';
  import { guestName } from './news';

  const { match }: { match: MatchView } = $props();

  async function rename({ currentTarget }: { currentTarget: HTMLInputElement }): Promise<void> {
    const playerName = currentTarget.value.trim();
    if (!playerName) return void (currentTarget.value = session.settings.playerName);
    await Promise.all([
      attempt('app:change-settings', { playerName }),
      attempt('match:rename', playerName),
    ]);
  }

  async function changeRules(rules: Rules): Promise<void> {
    const mayChange =
      isOnlyInvitation(match) ||
      (await confirm({
        title: 'Change the rules?',
        detail: `${guestName()} has already placed their ships, and will have to place them again.`,
        confirm: 'Change the rules',
      }));
    if (mayChange) await invite(rules);
  }
</script>

<div class="setup">
  <label class="field">
    <span class="caption">Your name</span>
    <input
      class="input"
      maxlength={MAX_NAME_LENGTH}
      value={session.settings.playerName}
      onchange={rename}
    />
  </label>
  <RulesPicker bind:rules={() => match.rules, changeRules} />
</div>

<style>
  .setup {
    display: grid;
    grid-template-columns: 8rem minmax(0, 1fr);
    align-items: start;
    gap: 0.7rem;
  }
</style>
