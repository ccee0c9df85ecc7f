<!-- The top row of a game's replay or review. `children` are its buttons. -->
<script lang="ts">
  import ArrowLeft from '@lucide/svelte/icons/arrow-left';
  import { onMount, type Snippet } from 'svelte';
  import { hasBegun, type GameView } from '../../common/api/views/match';
  import { rulesTitle } from '../../common/rules';
  import { focusHeading } from '../lib/keys';
  import { shortName } from '../lib/words';
  import Button from '../ui/Button.svelte';

  interface Props {
    game: GameView;
    onback: () => void;
    children: Snippet;
  }

  const { game, onback, children }: Props = $props();

  const { rules, players, outcome } = $derived(game);
  const ending = $derived(
    outcome
      ? `${shortName(players[outcome.winner].name)} won${outcome.by === 'resignation' ? ' by resignation' : ''}`
      : `${hasBegun(game) ? 'unfinished' : 'not begun'}, so the fleets stay hidden`,
  );

  onMount(focusHeading);
</script>

<div class="row">
  <Button label="Back to history" icon={ArrowLeft} iconOnly onclick={onback} />
  <div class="grow title">
    <h1 class="clip">{shortName(players[0].name)} v {shortName(players[1].name)}</h1>
    <p class="muted small clip">
      {rulesTitle(rules)} · {ending}{game.assisted ? ' · assisted' : ''}
    </p>
  </div>
  {@render children()}
</div>

<style>
  .title {
    margin-left: 0.3rem;
    line-height: 1.1;
  }

  h1 {
    font-size: 1.55rem;
  }
</style>
