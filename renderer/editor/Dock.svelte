<script lang="ts">
  import Lock from '@lucide/svelte/icons/lock';
  import LockOpen from '@lucide/svelte/icons/lock-open';
  import { cellName } from '../../common/cells';
  import { shipName } from '../../common/rules';
  import ShipIcon from '../board/ShipIcon.svelte';
  import Button from '../ui/Button.svelte';
  import type { Draft } from './draft.svelte';

  interface Props {
    draft: Draft;
    /** A ship has been chosen by a click or a key. */
    onchoose: () => void;
  }

  const { draft, onchoose }: Props = $props();
  const { rules } = $derived(draft);

  function grab(event: PointerEvent, ship: number): void {
    if (event.button !== 0) return;
    (event.target as Element).releasePointerCapture(event.pointerId);
    draft.hold(ship);
    draft.dragging = true;
  }

  function choose(ship: number): void {
    draft.hold(ship);
    onchoose();
  }
</script>

<section class={['panel', { crowded: rules.shipLengths.length > 7 }]} aria-label="Dock" data-dock>
  {#each rules.shipLengths as length, ship (ship)}
    {const placed = $derived(draft.fleet[ship])}
    {const isLocked = $derived(draft.locked.includes(ship))}
    <div class="row">
      <button
        class={['grow', { placed }]}
        aria-pressed={draft.held?.ship === ship}
        onpointerdown={(event) => grab(event, ship)}
        onclick={() => choose(ship)}
      >
        <span class="row">
          <strong class="grow clip">{shipName(rules, ship)}</strong>
          <span class="muted small">{placed ? cellName(placed) : `${length} long`}</span>
        </span>
        <span class="art" style:width="calc({length} * var(--cell))">
          <ShipIcon {rules} {ship} />
        </span>
      </button>
      <Button
        label="Lock the {shipName(rules, ship)}"
        title="Keeps this ship in place when you press Improve or Shuffle"
        icon={isLocked ? Lock : LockOpen}
        iconOnly
        look="quiet"
        disabled={!placed}
        aria-pressed={isLocked}
        onclick={() => draft.toggleLock(ship)}
      />
    </div>
  {/each}
</section>

<style>
  section {
    display: flex;
    flex-direction: column;
    gap: 0.15rem;
    min-height: 0;
    padding: 0.35rem;
    overflow-y: auto;
    --cell: 1.95rem;
  }

  .crowded {
    --cell: 1.2rem;
  }

  div {
    gap: 0.1rem;
  }

  div > :global(.button) {
    font-size: 0.85rem;
  }

  button {
    padding: 0.35rem 0.6rem;
    border: 1px solid transparent;
    border-radius: calc(var(--radius) - 2px);
    outline-offset: -1px;
    text-align: left;
    cursor: grab;
    touch-action: none;
  }

  button:hover {
    background: var(--well);
  }

  [aria-pressed='true'] {
    border-color: var(--flame);
    background: color-mix(in srgb, var(--flame) 12%, var(--panel));
  }

  .art {
    display: block;
    max-width: 100%;
  }

  .placed[aria-pressed='false'] .art {
    opacity: 0.3;
  }
</style>
