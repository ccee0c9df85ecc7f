<!-- Why a game over infrared is not getting on, and the way out. -->
<script lang="ts">
  import { canHearEachOther, hasFirmware, infraredStage } from '../../common/kit-traits';
  import { CLEAN_LINK } from '../../common/kits';
  import { playTogether } from '../game/match-actions';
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
  const pairs = $derived(
    ready.flatMap((one, index) => ready.slice(index + 1).map((other) => [one, other] as const)),
  );
  const pairInSight = $derived(pairs.find((pair) => canHearEachOther([...pair], facing)));
  const pair = $derived(pairInSight ?? pairs[0]);
  const areBothReady = $derived(pairInSight !== undefined);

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
{#if pair && (!pairInSight || (isStalled && !faults.blocked))}
  <Notice>
    {#if !pairInSight}
      {pair[0].name} and {pair[1].name} are both ready. They share no infrared, but can play through the
      app.
    {:else if pair.every(hasFirmware)}
      Both fleets are placed, but neither kit heard the other. Press the <strong>button</strong> on either
      kit to call again.
    {:else}
      Both fleets are placed, but neither kit heard the other, and the original cannot call again.
      They can play through the app{pair[0].kind === 'physical' && pair[1].kind === 'physical'
        ? ', turned away from each other'
        : ''}.
    {/if}
    {#snippet actions()}
      {#if !pairInSight || !pair.every(hasFirmware)}
        <Button
          label="Play together"
          onclick={() => playTogether([pair[0].kitId, pair[1].kitId])}
        />
      {/if}
    {/snippet}
  </Notice>
{/if}
