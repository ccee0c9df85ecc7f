<script lang="ts">
  import Cpu from '@lucide/svelte/icons/cpu';
  import Plug from '@lucide/svelte/icons/plug';
  import Plus from '@lucide/svelte/icons/plus';
  import Fit from '../board/Fit.svelte';
  import Button from '../ui/Button.svelte';
  import CircuitArt from '../kit/CircuitArt.svelte';
  import Leds from '../kit/Leds.svelte';
  import { BOARD_ASPECT, HEIGHT, WIDTH } from '../kit/pcb';
  import { addVirtualKits } from '../kit/programs';
  import Requirements from './Requirements.svelte';

  const { onflash, onport }: { onflash: () => void; onport: () => void } = $props();

  const ANCHOR = ['..#..', '.###.', '..#..', '..#..', '#.#.#', '#.#.#', '.###.'];
  const frame = { duty: [...ANCHOR.join('')].map((led) => (led === '#' ? 1 : 0)), blue: true };
</script>

<div class="first-use">
  <Fit aspect={BOARD_ASPECT} reserve="3rem">
    <div class="picture" aria-hidden="true">
      <svg viewBox="0 0 {WIDTH} {HEIGHT}"><CircuitArt /></svg>
      <Leds {frame} />
    </div>
  </Fit>
  <div class="stack scroller">
    <h1>No funkit is connected</h1>
    <section class="panel stack">
      <h2>See your board’s LEDs here, whatever it runs</h2>
      <ol class="stack">
        <li>
          <div class="stack grow">
            <strong>Get this computer ready.</strong>
            <Requirements />
          </div>
        </li>
        <li>
          <p><strong>Plug the funkit in by USB,</strong> and press its RESET button.</p>
        </li>
        <li>
          <div class="stack grow">
            <p>
              <strong>Flash it here,</strong> with your own game.out or .hex, or with our Battleships.
              After that it connects automatically.
            </p>
            <div class="row">
              <Button label="Flash a board" icon={Cpu} look="primary" onclick={onflash} />
              <Button label="Choose a port" icon={Plug} look="quiet" onclick={onport} />
            </div>
          </div>
        </li>
      </ol>
    </section>
    <section class="panel stack">
      <h2>No board? Use a virtual one</h2>
      <p class="muted">This emulated funkit runs our Battleships, or any program of yours.</p>
      <div class="row">
        <Button label="Add a virtual kit" icon={Plus} onclick={() => addVirtualKits(1)} />
        <Button label="Add a pair" onclick={() => addVirtualKits(2)} />
      </div>
    </section>
  </div>
</div>

<style>
  .first-use {
    display: flex;
    flex: 1;
    align-items: center;
    gap: 3rem;
    width: 62rem;
    max-width: 100%;
    min-height: 0;
    margin-inline: auto;
  }

  .first-use > .stack {
    width: 38rem;
    max-height: 100%;
    overflow-y: auto;
  }

  section {
    flex: none;
  }

  ol {
    margin: 0;
    padding: 0;
    counter-reset: step;
  }

  li {
    display: flex;
    gap: 0.6rem;
    line-height: 1.4rem;
  }

  li::before {
    content: counter(step);
    counter-increment: step;
    flex: none;
    width: 1.4rem;
    height: 1.4rem;
    border-radius: 50%;
    background: var(--sea-deep);
    color: var(--foam);
    font-weight: 600;
    text-align: center;
  }

  li .stack {
    gap: 0.35rem;
  }

  h1 {
    font-size: 2.6rem;
  }

  .picture {
    position: relative;
    display: grid;
    filter: drop-shadow(0 0.6rem 0.8rem #0005);
  }
</style>
