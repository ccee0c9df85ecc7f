<!-- Why a game over infrared is not getting on, and the way out. -->
<script lang="ts">
  import { canHearEachOther, infraredStage } from '../../common/kit-traits';
  import { CLEAN_LINK } from '../../common/kits';
  import { percent } from '../lib/words';
  import { attempt } from '../state/bridge.svelte';
  import { session } from '../state/session.svelte';
  import Button from '../ui/Button.svelte';
  import Notice from '../ui/Notice.svelte';

  /** Kits that hear each other are both ready only for an instant. */
  const STALLED_AFTER_MS = 1000;

  const { showsFaults }: { showsFaults: boolean } = $props();

  const { kits, faults, facing } = $derived(session.kits);
  const ready = $derived(kits.filter((kit) => infraredStage(kit) === 'ready'));
  const areBothReady = $derived(
    ready.some((one) =>
      ready.some((other) => one !== other && canHearEachOther([one, other], facing)),
    ),
  );

  const faultsInWords = $derived.by(() => {
    if (faults.blocked) return 'is blocked';
    const { loss, flip, echo } = faults;
    const phrases = [
      ...(loss > 0 ? [`loses ${percent(loss)} of bytes`] : []),
      ...(flip > 0 ? [`damages ${percent(flip)} of bytes`] : []),
      ...(echo ? ['echoes'] : []),
    ];
    return new Intl.ListFormat('en-GB').format(phrases);
  });

  let isStalled = $state(false);
  $effect(() => {
    isStalled = false;
    if (!areBothReady) return;
    const timer = setTimeout(() => (isStalled = true), STALLED_AFTER_MS);
    return () => clearTimeout(timer);
  });
</script>

{#if showsFaults && faultsInWords}
  <Notice>
    The infrared link {faultsInWords}.
    {#snippet actions()}
      <Button label="Clear the faults" onclick={() => attempt('bench:set-faults', CLEAN_LINK)} />
    {/snippet}
  </Notice>
{/if}
{#if isStalled && !faults.blocked}
  <Notice>
    Both fleets are placed, but neither kit heard the other. Press the <strong>button</strong> on either
    kit to call again.
  </Notice>
{:else if ready.length > 1 && !areBothReady}
  <Notice>
    A physical and a virtual kit cannot hear each other. To play one against the other, choose <strong>
      Play
    </strong>.
  </Notice>
{/if}
