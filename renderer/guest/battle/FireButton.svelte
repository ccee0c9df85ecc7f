<!--
  The large button under the thumb. It only ever fires, so a second tap cannot do anything else, and a
  second tap on anything else cannot fire. While it is disabled, it says what it waits for.
-->
<script lang="ts">
  import Crosshair from '@lucide/svelte/icons/crosshair';
  import { hasBegun, type MatchView } from '../../../common/api/views/match';
  import { cellName } from '../../../common/cells';
  import type { Calls } from '../../battle/calls.svelte';
  import { plural } from '../../lib/words';
  import Button from '../../ui/Button.svelte';
  import { device } from '../device.svelte';
  import type { Rematch } from './RematchButton.svelte';

  interface Props {
    match: MatchView;
    calls: Calls;
    rematch: Rematch;
    /** The screen shows something other than the enemy's waters as they are now. */
    isElsewhere: boolean;
    onfire: () => void;
  }

  const { match, calls, rematch, isElsewhere, onfire }: Props = $props();

  const AFTER_GAME = {
    possible: 'The game is over',
    asked: 'Waiting for the host',
    started: 'The host has started a rematch',
    impossible: 'The host has left',
  };

  const firesOnClick = $derived(!match.rules.salvo && !device.hasTouch);
  const canFire = $derived(calls.isReady && !isElsewhere && !firesOnClick);

  const label = $derived.by(() => {
    const { rules, volleySize } = match;
    const { marked } = calls;
    const aim = marked.map(cellName).join();
    if (match.outcome) return AFTER_GAME[rematch.state];
    if (!hasBegun(match)) return 'Your fleet is ready';
    if (isElsewhere) return 'Show enemy waters to aim';
    if (firesOnClick) return 'Click a cell to fire';
    if (canFire) return rules.salvo ? `Fire ${plural(volleySize, 'shot')}` : `Fire at ${aim}`;
    if (!rules.salvo) return aim ? `Aimed at ${aim}` : 'Tap a cell to aim';
    const excess = marked.length - volleySize;
    return excess > 0
      ? `Unmark ${plural(excess, 'cell')}`
      : `${marked.length} of ${volleySize} marked`;
  });

  let holder: HTMLElement;
  export const focus = (): void => holder.querySelector('button')?.focus({ preventScroll: true });
</script>

<div bind:this={holder}>
  <Button
    {label}
    icon={canFire ? Crosshair : undefined}
    look="primary"
    large
    disabled={!canFire}
    onclick={onfire}
  />
</div>

<style>
  div {
    display: grid;
    grid-area: button;
    align-self: end;
    height: 100%;
    max-height: 6.5rem;
    grid-template-columns: minmax(0, 1fr);
  }

  div > :global(.button.large) {
    height: auto;
    min-height: 3.2rem;
    padding: 0 0.4rem;
    line-height: 1.1;
    white-space: normal;
  }

  div > :global(.button:disabled) {
    border: 1px dashed var(--line-strong);
    background: none;
    color: var(--muted);
    font-size: 1.05rem;
    opacity: 1;
  }
</style>
