<!-- Why a game over infrared is not getting on, and the way out. -->
<script lang="ts">
  import { canHearEachOther, infraredStage } from '../../common/kit-traits';
  import { attempt } from '../state/bridge.svelte';
  import { session } from '../state/session.svelte';
  import Button from '../ui/Button.svelte';
  import Notice from '../ui/Notice.svelte';

  /** Kits that hear each other are both ready only for an instant. */
  const STALLED_AFTER_MS = 1000;

  const { showsBlock }: { showsBlock: boolean } = $props();

  const { kits, faults, facing } = $derived(session.kits);
  const ready = $derived(kits.filter((kit) => infraredStage(kit) === 'ready'));
  const areBothReady = $derived(
    ready.some((one) =>
      ready.some((other) => one !== other && canHearEachOther([one, other], facing)),
    ),
  );

  let isStalled = $state(false);
  $effect(() => {
    isStalled = false;
    if (!areBothReady) return;
    const timer = setTimeout(() => (isStalled = true), STALLED_AFTER_MS);
    return () => clearTimeout(timer);
  });
</script>

{#if faults.blocked}
  {#if showsBlock}
    <Notice>
      The infrared link is blocked.
      {#snippet actions()}
        <Button
          label="Unblock"
          onclick={() => attempt('bench:set-faults', { ...faults, blocked: false })}
        />
      {/snippet}
    </Notice>
  {/if}
{:else if isStalled}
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
