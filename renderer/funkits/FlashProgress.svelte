<!-- A flash that is under way. It lies over any screen, and nothing closes it. -->
<script lang="ts">
  import { FLASH_STAGES, type FlashStage } from '../../common/api/views/flash';
  import Dialog from '../ui/Dialog.svelte';
  import { STAGE_NAMES } from './flash-stages';

  const { title, stage }: { title: string; stage: FlashStage } = $props();

  function ignoreDrop(event: DragEvent): void {
    event.preventDefault();
    event.stopPropagation();
  }
</script>

<svelte:window ondropcapture={ignoreDrop} ondragovercapture={ignoreDrop} />

<Dialog {title} width="30rem">
  <label class="field">
    <span role="status">{STAGE_NAMES[stage]}</span>
    <progress max={FLASH_STAGES.length} value={FLASH_STAGES.indexOf(stage) + 0.5}></progress>
  </label>
  <p class="muted">Leave the cable in until this has finished.</p>
</Dialog>

<style>
  progress {
    width: 100%;
  }
</style>
