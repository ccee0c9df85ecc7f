<!--
  No stray press may lift the curtain, or act on the screen behind it. So the heading takes the focus,
  and the button lies at the bottom centre, where no screen before or after has a control.
-->
<script lang="ts">
  import Eye from '@lucide/svelte/icons/eye';
  import EyeOff from '@lucide/svelte/icons/eye-off';
  import LogOut from '@lucide/svelte/icons/log-out';
  import type { MatchView } from '../../common/api/views/match';
  import { otherSide, volleysOf, type Side } from '../../common/shots';
  import { attempt } from '../state/bridge.svelte';
  import { takeFocus } from '../lib/keys';
  import { describeVolley, possessive } from '../lib/words';
  import Button from '../ui/Button.svelte';
  import { leaveMatch } from '../game/match-actions';

  const MOST_RECALLED = 5;

  const { match, side }: { match: MatchView; side: Side } = $props();

  const name = $derived(match.players[side].name);
  /** The other side's last turn, which is several shots where a hit earns another. */
  const missed = $derived(
    match.moves.slice(match.moves.findLastIndex((move) => move.side === side) + 1),
  );
</script>

<div class="curtain">
  <div class="message stack">
    <span class="icon"><EyeOff aria-hidden /></span>
    <h1 tabindex="-1" {@attach takeFocus}>
      {match.fleets[side] !== 'unplaced' ? `${possessive(name)} turn` : `${name}, place your fleet`}
    </h1>
    <p>
      {volleysOf(missed)
        .slice(-MOST_RECALLED)
        .map((volley) => describeVolley(match, volley))
        .join(' ')}
      {match.players[otherSide(side)].name}, please look away.
    </p>
  </div>
  <Button
    label="Show my board"
    icon={Eye}
    look="primary"
    large
    onclick={() => attempt('match:lift-curtain')}
  />
  <div class="leave">
    <Button label="Leave game" icon={LogOut} look="quiet" onclick={leaveMatch} />
  </div>
</div>

<style>
  .curtain {
    display: grid;
    flex: 1;
    grid-template: minmax(0, 1fr) auto / 1fr auto 1fr;
    align-items: center;
    padding: 2rem 1.2rem 0.8rem;
    background:
      linear-gradient(#8fc3ec12 1px, transparent 1px) center / 4rem 4rem,
      linear-gradient(90deg, #8fc3ec12 1px, transparent 1px) center / 4rem 4rem,
      radial-gradient(circle at 50% 40%, var(--sea-shallow), var(--sea-frame) 75%),
      var(--sea-deep);
    color: var(--text);
    text-align: center;
    overflow-wrap: anywhere;
    --text: var(--foam);
    --focus: #fff;
  }

  .message {
    grid-column: 1 / -1;
    align-items: center;
    padding-inline: 3rem;
  }

  .curtain > :global(.button) {
    grid-area: 2 / 2;
  }

  .leave {
    grid-area: 2 / 1;
    justify-self: start;
  }

  .icon {
    display: flex;
    color: var(--sea-text);
    font-size: 3rem;
  }

  h1 {
    font-size: 4.2rem;
  }

  p {
    font-size: 1.3rem;
  }
</style>
