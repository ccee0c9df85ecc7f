<script lang="ts">
  import Crosshair from '@lucide/svelte/icons/crosshair';
  import SlidersHorizontal from '@lucide/svelte/icons/sliders-horizontal';
  import Smartphone from '@lucide/svelte/icons/smartphone';
  import Users from '@lucide/svelte/icons/users';
  import { LEVEL_NAMES } from '../../common/players';
  import { PRESETS } from '../../common/rules';
  import { invite } from '../invitation/invite';
  import { attempt } from '../state/bridge.svelte';
  import { takeFocus } from '../lib/keys';
  import { go } from '../state/navigation.svelte';
  import { session } from '../state/session.svelte';
  import Button from '../ui/Button.svelte';
  import Segmented from '../ui/Segmented.svelte';
  import { startMatch } from '../game/match-actions';
  import CoverArt from './CoverArt.svelte';
  import { LEVEL_BLURBS, LEVEL_OPTIONS } from './levels';
  import Unfinished from './Unfinished.svelte';

  const id = $props.id();
  const { level, playerName } = $derived(session.settings);

  function playComputer(): Promise<boolean> {
    return startMatch({
      rules: PRESETS.classic,
      players: [
        { kind: 'person', name: playerName },
        { kind: 'computer', name: LEVEL_NAMES[level], level },
      ],
      fleets: [{ from: 'random' }, { from: 'seat' }],
      first: 'lot',
    });
  }
</script>

<div class="screen">
  <div class="menu stack">
    <div>
      <h1 tabindex="-1" {@attach takeFocus}>Battleships</h1>
      <p class="muted motto">Hide a fleet. Find theirs first.</p>
    </div>

    <div class="panel stack">
      <Button
        label="Play the computer"
        icon={Crosshair}
        look="primary"
        large
        onclick={playComputer}
      />
      <Segmented
        label="Computer’s level"
        hideLabel
        options={LEVEL_OPTIONS}
        bind:value={() => level, (level) => attempt('app:change-settings', { level })}
      />
      <p class="muted small">{LEVEL_BLURBS[level]}</p>
    </div>

    <div class="others">
      <Button
        label="Invite a friend"
        icon={Smartphone}
        aria-describedby="{id}-invite"
        onclick={() => invite(PRESETS.classic)}
      />
      <Button
        label="Pass and play"
        icon={Users}
        aria-describedby="{id}-share"
        onclick={() => go({ section: 'play', newGame: { friend: true } })}
      />
      <Button
        label="Set up a game"
        icon={SlidersHorizontal}
        aria-describedby="{id}-set-up"
        onclick={() => go({ section: 'play', newGame: {} })}
      />
      <p id="{id}-invite">They play on their phone</p>
      <p id="{id}-share">Two people, this screen</p>
      <p id="{id}-set-up">Choose rules and players</p>
    </div>

    <Unfinished />
  </div>
  <CoverArt />
</div>

<style>
  .screen {
    flex-direction: row;
    align-items: center;
    gap: 3rem;
    max-width: 74rem;
    /* Keeps Resume clear of the place where the curtain has its button. */
    padding: 0.6rem 3rem 4rem;
  }

  .menu {
    flex: none;
    width: 28.5rem;
  }

  h1 {
    font-size: 4.6rem;
    line-height: 1;
    letter-spacing: 0.03em;
    text-transform: uppercase;
  }

  .motto {
    margin-bottom: 0.6rem;
    font-size: 1.25rem;
  }

  .others {
    display: grid;
    grid-template-columns: repeat(3, 1fr);
    gap: 0.15rem 0.4rem;
  }

  .others p {
    color: var(--muted);
    font-size: 0.82rem;
    text-align: center;
  }

  .others > :global(.button) {
    flex-direction: column;
    gap: 0.15rem;
    height: 3.8rem;
    padding: 0;
  }
</style>
