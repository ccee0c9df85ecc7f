<script lang="ts" module>
  /** The boards on show, the last to be touched first. That one has the arrow keys. */
  let boards: string[] = [];
</script>

<script lang="ts">
  import EyeOff from '@lucide/svelte/icons/eye-off';
  import MonitorOff from '@lucide/svelte/icons/monitor-off';
  import { onMount } from 'svelte';
  import type { KitView } from '../../common/api/views/kits';
  import { hasLostMirror, takesKeys } from '../../common/kit-traits';
  import { KIT_KEYS, type KitControl } from '../../common/kits';
  import { hasModifier, isForScreen, takeFocus } from '../lib/keys';
  import { attempt } from '../state/bridge.svelte';
  import { session } from '../state/session.svelte';
  import CircuitArt from './CircuitArt.svelte';
  import { HeldControls } from './held-controls.svelte';
  import { ARROW_KEYS, keyFor, keyName, type KeySet } from './keyboard';
  import Leds from './Leds.svelte';
  import { CONTROLS, HEIGHT, WIDTH } from './pcb';

  interface Props {
    kit: KitView;
    focused?: boolean;
    /** The quarters by which it is shown turned, clockwise. */
    turns?: number;
    /** Keys of its own. A board that has them is also worked while the focus is elsewhere. */
    letters?: KeySet;
  }

  /** What would use Enter, and what would use the arrows, if it had the focus. */
  const TAKES_ENTER = 'button, a, summary';
  const TAKES_ARROWS = 'input, [tabindex="0"], [role=option], [role=gridcell]';

  const { kit, focused = false, turns = 0, letters }: Props = $props();
  const id = $props.id();

  const { kitId } = $derived(kit);
  const frame = $derived(session.frames[kitId] ?? kit.frame);
  const isLive = $derived(takesKeys(kit));
  const isPaused = $derived(kit.kind === 'virtual' && session.kits.paused);

  let board: HTMLElement;
  const held = new HeldControls();

  function press(holder: string, control: KitControl): void {
    if (isLive && !isPaused) held.press(holder, { kitId, control });
  }

  function keySetsFor(event: KeyboardEvent, target: HTMLElement): KeySet[] {
    if (board.contains(target)) return letters ? [ARROW_KEYS, letters] : [ARROW_KEYS];
    // Another kit's full-window view is a dialog, but its players still share the keyboard.
    if (!letters || !(isForScreen(event) || target.closest('[data-shares-keys]'))) return [];
    const isTaken = target.matches(event.key === 'Enter' ? TAKES_ENTER : TAKES_ARROWS);
    return boards[0] === id && !isTaken ? [ARROW_KEYS, letters] : [letters];
  }

  function controlFor(event: KeyboardEvent): KitControl | undefined {
    const { target } = event;
    if (!(target instanceof HTMLElement) || hasModifier(event)) return undefined;
    const key = event.key.toLowerCase();
    if (board.contains(target) && (key === 'enter' || key === ' ')) {
      return CONTROLS.find(({ control }) => control === target.dataset.control)?.control;
    }
    const sets = keySetsFor(event, target);
    return KIT_KEYS.find((control) => sets.some((set) => keyFor(control, set, turns) === key));
  }

  function onkeydown(event: KeyboardEvent): void {
    const control = controlFor(event);
    if (!control) return;
    event.preventDefault();
    if (!event.repeat) press(event.code, control);
  }

  /** Wherever the board is clicked, the focus goes to the navswitch, for Enter to push it. */
  function onmousedown(event: MouseEvent): void {
    event.preventDefault();
    board.querySelector<HTMLElement>('[data-control=push]')?.focus({ preventScroll: true });
  }

  function onpointerdown(event: PointerEvent, control: KitControl): void {
    if (event.button === 0) press(`pointer ${event.pointerId}`, control);
  }

  const releasePointer = (event: PointerEvent): void => held.release(`pointer ${event.pointerId}`);

  /** A screen reader clicks with neither pointer nor key. */
  function onclick(event: MouseEvent, control: KitControl): void {
    if (event.detail !== 0) return;
    press('click', control);
    held.release('click');
  }

  function labelOf(control: KitControl, name: string): string {
    const keys = [ARROW_KEYS, letters].flatMap((set) => (set && keyFor(control, set, turns)) ?? []);
    return keys.length > 0 ? `${name} (${keys.map(keyName).join(' or ')})` : name;
  }

  const otherBoards = (): string[] => boards.filter((each) => each !== id);

  onMount(() => {
    if (!boards.includes(id)) boards = [...boards, id];
    return () => {
      boards = otherBoards();
      held.releaseAll();
    };
  });
</script>

<!-- A key that is let go in another window would stay down for good. -->
<svelte:window
  {onkeydown}
  onkeyup={(event) => held.release(event.code)}
  onpointerup={releasePointer}
  onpointercancel={releasePointer}
  onblur={() => held.releaseAll()}
/>

<!-- svelte-ignore a11y_no_noninteractive_element_interactions (it only passes the focus on) -->
<div
  bind:this={board}
  class="kit"
  role="group"
  aria-label="{kit.name} board"
  aria-describedby="{id}-activity"
  style:--upright="{-90 * turns}deg"
  {onmousedown}
  onfocusin={() => (boards = [id, ...otherBoards()])}
>
  <svg viewBox="0 0 {WIDTH} {HEIGHT}" aria-hidden="true"><CircuitArt /></svg>
  <Leds {frame} />
  <span id="{id}-activity" hidden>{kit.game?.activity}</span>
  {#if kit.standing === 'secret'}
    <p class="cover"><span><EyeOff aria-hidden />Hidden from its opponent</span></p>
  {:else if kit.standing === 'covered'}
    <p class="cover">
      <span>
        <EyeOff aria-hidden />Ships hidden
        <button class="reveal" onclick={() => attempt('kits:show-fleets', true)}>
          Show fleets
        </button>
      </span>
    </p>
  {:else if hasLostMirror(kit)}
    <p class="cover">
      <span><MonitorOff aria-hidden /><strong>No mirror</strong>The real LEDs may be lit</span>
    </p>
  {/if}
  {#each CONTROLS as { control, name, x, y, size } (control)}
    {const onBoardOnly = $derived(control === 'reset' && kit.kind === 'physical')}
    {const label = $derived(labelOf(control, name))}
    <button
      data-control={control}
      data-letter={letters && keyFor(control, letters, turns)?.toUpperCase()}
      class={{ held: held.has(control) }}
      aria-label={label}
      aria-disabled={isPaused}
      title={onBoardOnly ? 'Reset can be pressed only on the board' : label}
      disabled={!isLive || onBoardOnly}
      style:left="{(100 * (x - size / 2)) / WIDTH}%"
      style:top="{(100 * (y - size / 2)) / HEIGHT}%"
      style:width="{(100 * size) / WIDTH}%"
      onpointerdown={(event) => onpointerdown(event, control)}
      onclick={(event) => onclick(event, control)}
      {@attach focused && isLive && control === 'push' && takeFocus}
    ></button>
  {/each}
</div>

<style>
  .kit {
    position: relative;
    border-radius: 5.4% / 3.5%;
    box-shadow: var(--shadow);
    container-type: inline-size;
    --focus: #fff;
  }

  svg {
    display: block;
    width: 100%;
  }

  .cover {
    position: absolute;
    inset: 14.5% 23.8% 39.5%;
    display: grid;
    place-content: center;
    padding: 0.4rem;
    background: #0c0d10;
    color: #c4ccd2;
    font-size: min(1rem, 7cqw);
    text-align: center;
  }

  .cover span {
    display: grid;
    justify-items: center;
    gap: 0.4rem;
    rotate: var(--upright);
  }

  .reveal {
    padding: 0.2rem 0.5rem;
    border: 1px solid #59636e;
    border-radius: var(--radius);
    color: #fff;
    font-size: 0.9em;
  }

  [data-control] {
    position: absolute;
    aspect-ratio: 1;
    border-radius: 50%;
    color: #14171b;
    outline-offset: 0;
    touch-action: none;
  }

  [data-letter]::after {
    content: attr(data-letter);
    position: absolute;
    inset: 0;
    display: grid;
    place-content: center;
    font: 600 4.8cqw / 1 var(--font);
    rotate: var(--upright);
  }

  [data-control='push'] {
    color: #fff;
  }

  [data-control='push'],
  [data-control='button'],
  [data-control='reset'] {
    background: radial-gradient(circle at 40% 35%, #6a727d, #2b3037 70%);
    box-shadow: 0 2px 3px #000a;
  }

  [data-control='button'] {
    background: radial-gradient(circle at 40% 35%, #fff, #d5dade 70%);
  }

  [data-control='north']::before,
  [data-control='south']::before,
  [data-control='east']::before,
  [data-control='west']::before {
    content: '';
    position: absolute;
    inset: 0;
    background: #c4ccd2;
    clip-path: polygon(50% 6%, 80% 36%, 80% 76%, 20% 76%, 20% 36%);
  }

  [data-control='east']::before {
    rotate: 90deg;
  }

  [data-control='south']::before {
    rotate: 180deg;
  }

  [data-control='west']::before {
    rotate: 270deg;
  }

  button:hover:enabled:not([aria-disabled='true']) {
    filter: brightness(1.25);
  }

  .held {
    scale: 0.88;
  }

  button.held::before {
    background: var(--flame);
  }
</style>
