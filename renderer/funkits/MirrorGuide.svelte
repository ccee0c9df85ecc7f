<!-- Beside a mirrored board that is alone: what the app can do for its program, and what it cannot. -->
<script lang="ts">
  import Keyboard from '@lucide/svelte/icons/keyboard';
  import Maximize from '@lucide/svelte/icons/maximize';
  import MonitorOff from '@lucide/svelte/icons/monitor-off';
  import Radio from '@lucide/svelte/icons/radio';
  import RefreshCw from '@lucide/svelte/icons/refresh-cw';
  import Swords from '@lucide/svelte/icons/swords';
  import type { Mirrored } from '../../common/mirror';
  import type { Icon } from '../ui/icon';
  import { APPROXIMATE, INFRARED, KEYS, type Ability } from './carried';

  const LIVE: Ability = {
    title: 'Every LED is live',
    detail: 'Dim LEDs are shown dim. For a projector, choose Full window.',
  };
  const SILENT: Ability = {
    title: 'The mirror has stopped',
    detail:
      'The agent cannot answer while the program keeps interrupts off, as it does after cli() or once main returns. Meanwhile, use the board’s own keys, and press its RESET button to flash it.',
  };
  const AGAIN: Ability = {
    title: 'Flash your next build in one click',
    detail: 'Flash again sends the board to its bootloader, and writes the latest build.',
  };
  const PLAYS: Ability = {
    title: 'It plays as the original Battleships',
    detail: 'Choose Play for a game against the computer, a person or another kit.',
  };

  const { mirrored, isOriginal }: { mirrored: Mirrored; isOriginal: boolean } = $props();
  const { program, approximate, silent } = $derived(mirrored);
</script>

{#snippet ability(Glyph: Icon, { title, detail }: Ability, isWhole: boolean)}
  <li>
    <span class={['badge', { lacking: !isWhole }]}><Glyph aria-hidden /></span>
    <p><strong>{title}</strong><span class="muted">{detail}</span></p>
  </li>
{/snippet}

<div class="guide">
  <h2>Mirroring {program.name}</h2>
  <ul>
    {#if silent}
      {@render ability(MonitorOff, SILENT, false)}
    {:else}
      {#if isOriginal}{@render ability(Swords, PLAYS, true)}{/if}
      {@render ability(Maximize, approximate ? APPROXIMATE : LIVE, !approximate)}
      {@render ability(Keyboard, KEYS[program.keys], program.keys === 'carried')}
      {@render ability(Radio, INFRARED[program.infrared], program.infrared === 'carried')}
      {@render ability(RefreshCw, AGAIN, true)}
    {/if}
  </ul>
</div>

<style>
  .guide {
    width: 31rem;
    max-width: 100%;
    margin: auto;
    padding: 0 1rem 1rem;
  }

  h2 {
    font-size: 2.2rem;
    overflow-wrap: anywhere;
  }

  ul {
    padding: 0;
  }

  li {
    display: flex;
    align-items: center;
    gap: 1rem;
    margin-top: 1.3rem;
  }

  strong {
    display: block;
    font: 600 1.3rem var(--font-display);
  }

  .badge {
    display: grid;
    flex: none;
    place-items: center;
    width: 3.2rem;
    height: 3.2rem;
    border-radius: 50%;
    background: linear-gradient(var(--sea-shallow), var(--sea-deep));
    color: var(--foam);
    font-size: 1.25rem;
  }

  .lacking {
    border: 1px dashed var(--line-strong);
    background: none;
    color: var(--muted);
  }
</style>
