<!-- One kit's lights as large as the window allows, for a projector. Every kit's keys go on working. -->
<script lang="ts">
  import Minimize from '@lucide/svelte/icons/minimize';
  import type { KitView } from '../../common/api/views/kits';
  import { programName } from '../../common/kit-traits';
  import Fit from '../board/Fit.svelte';
  import FittedBoard from '../kit/FittedBoard.svelte';
  import Leds from '../kit/Leds.svelte';
  import { MATRIX } from '../kit/pcb';
  import TurnButton from '../kit/TurnButton.svelte';
  import { session } from '../state/session.svelte';
  import Button from '../ui/Button.svelte';
  import KitStatus from './KitStatus.svelte';

  const { kit, onclose }: { kit: KitView; onclose: () => void } = $props();
  const titleId = $props.id();

  /** The matrix in the middle, with room on either side for the blue LED. */
  const [WIDTH, HEIGHT] = [232, 184];
  const left = MATRIX.x + (MATRIX.columns * MATRIX.pitch - WIDTH) / 2;
  const top = MATRIX.y + (MATRIX.rows * MATRIX.pitch - HEIGHT) / 2;

  const frame = $derived(session.frames[kit.kitId] ?? kit.frame);
  const turns = $derived(session.settings.boardTurns[kit.kitId] ?? 0);
  const isSideways = $derived(turns % 2 === 1);
  const aspect = $derived(isSideways ? HEIGHT / WIDTH : WIDTH / HEIGHT);

  function open(dialog: HTMLDialogElement): () => void {
    const opener = document.activeElement;
    dialog.showModal();
    dialog.querySelector<HTMLElement>('[data-control=push]')?.focus();
    return () => opener instanceof HTMLElement && opener.focus();
  }
</script>

<!-- A click leaves the focus on the board, so that the keys go on working. -->
<dialog
  {@attach open}
  aria-labelledby={titleId}
  data-shares-keys
  onmousedown={(event) => event.preventDefault()}
  {onclose}
>
  <div class="lights" aria-hidden="true">
    <Fit {aspect}>
      <div class="frame" style:aspect-ratio={aspect}>
        <div
          class="turned"
          style:width="{isSideways ? 100 / aspect : 100}%"
          style:aspect-ratio={WIDTH / HEIGHT}
          style:rotate="{90 * turns}deg"
        >
          <Leds {frame} viewBox="{left} {top} {WIDTH} {HEIGHT}" />
        </div>
      </div>
    </Fit>
  </div>
  <div class="side stack">
    <div class="row tools">
      <TurnButton {kit} />
      <Button label="Close (Esc)" icon={Minimize} look="quiet" onclick={onclose} />
    </div>
    <div>
      <h2 id={titleId}>{programName(kit) ?? kit.name}</h2>
      {#if programName(kit)}<p class="muted">{kit.name}</p>{/if}
    </div>
    <FittedBoard {kit} lettered />
    <KitStatus {kit} />
  </div>
</dialog>

<style>
  /* Dark in either theme, as the lights need. */
  dialog[open] {
    display: flex;
    gap: 1.5rem;
    width: 100vw;
    max-width: none;
    height: 100vh;
    max-height: none;
    padding: 1.2rem;
    overflow: hidden;
    border: 0;
    background: #0c0d10;
    color: var(--text);
    animation: appear var(--quick) ease-out;
    --text: #e6eef5;
    --muted: #9ab0c4;
    --danger: #ff9198;
    --accent-text: #ffa263;
    --focus: #7cc4ff;
  }

  .lights {
    display: flex;
    flex: 1;
    flex-direction: column;
    min-width: 0;
  }

  .frame {
    position: relative;
  }

  .turned {
    position: absolute;
    top: 50%;
    left: 50%;
    translate: -50% -50%;
  }

  .side {
    width: 13rem;
    text-align: center;
  }

  .tools {
    justify-content: center;
  }

  h2 {
    font-size: 2rem;
    overflow-wrap: anywhere;
  }
</style>
