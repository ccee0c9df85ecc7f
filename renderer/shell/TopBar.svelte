<script lang="ts">
  import CircleQuestionMark from '@lucide/svelte/icons/circle-question-mark';
  import CircuitBoard from '@lucide/svelte/icons/circuit-board';
  import Crosshair from '@lucide/svelte/icons/crosshair';
  import LayoutGrid from '@lucide/svelte/icons/layout-grid';
  import ScrollText from '@lucide/svelte/icons/scroll-text';
  import Settings from '@lucide/svelte/icons/settings';
  import logo from '../../resources/icons/icon.svg';
  import GuestStatus from '../invitation/GuestStatus.svelte';
  import { go, navigation, SECTIONS } from '../state/navigation.svelte';
  import { session } from '../state/session.svelte';
  import Button from '../ui/Button.svelte';

  const TABS = {
    play: { label: 'Play', Glyph: Crosshair },
    layouts: { label: 'Layouts', Glyph: LayoutGrid },
    funkits: { label: 'Funkits', Glyph: CircuitBoard },
    history: { label: 'History', Glyph: ScrollText },
  };

  const connected = $derived(session.kits.kits.some((kit) => kit.runs !== 'offline'));
  const playing = $derived(session.match !== null && session.match.outcome === null);
</script>

<header class="row">
  <span class="brand row"><img src={logo} alt="" /> Funkit Battleships</span>
  <nav aria-label="Sections">
    {#each SECTIONS as section (section)}
      {const { label, Glyph } = $derived(TABS[section])}
      <button
        class="row"
        aria-current={navigation.place.section === section ? 'page' : undefined}
        onclick={() => go({ section })}
      >
        <Glyph aria-hidden />{label}
        {#if section === 'play' && playing}
          <span class="dot" title="A game is in progress" aria-hidden="true"></span>
        {:else if section === 'funkits' && connected}
          <span class="dot" title="A kit is connected" aria-hidden="true"></span>
        {/if}
      </button>
    {/each}
  </nav>
  <div class="tools row">
    {#if session.invitation}<GuestStatus invitation={session.invitation} />{/if}
    <Button
      label="Help"
      icon={CircleQuestionMark}
      iconOnly
      look="quiet"
      onclick={() => (navigation.overlay = { kind: 'help', topic: 'rules' })}
    />
    <Button
      label="Settings"
      icon={Settings}
      iconOnly
      look="quiet"
      onclick={() => (navigation.overlay = { kind: 'settings' })}
    />
  </div>
</header>

<style>
  header {
    flex: none;
    height: 3.2rem;
    padding: 0 0.8rem 0 1.1rem;
    border-bottom: 1px solid #8fc3ec26;
    background: var(--sea-frame);
    color: var(--text);
    --text: var(--foam);
    --focus: #7cc4ff;
  }

  .brand,
  .tools {
    flex: 1;
    min-width: 0;
  }

  .brand {
    font: 600 1.2rem var(--font-display);
    letter-spacing: 0.06em;
    text-transform: uppercase;
  }

  .tools {
    justify-content: flex-end;
    gap: 0;
  }

  img {
    width: 2rem;
    height: 2rem;
  }

  nav {
    display: flex;
    align-self: stretch;
  }

  nav button {
    position: relative;
    padding: 0 1.1rem;
    color: var(--sea-text);
    font-weight: 600;
    outline-offset: -4px;
  }

  nav button:hover,
  [aria-current] {
    color: #fff;
  }

  [aria-current] {
    box-shadow: inset 0 -3px var(--flame);
  }

  .dot {
    position: absolute;
    top: 0.9rem;
    right: 0.55rem;
    width: 0.42rem;
    height: 0.42rem;
    border-radius: 50%;
    background: var(--odds);
  }
</style>
