<!-- One virtual kit's part of the Program tab. -->
<script lang="ts">
  import CopyPlus from '@lucide/svelte/icons/copy-plus';
  import Music from '@lucide/svelte/icons/music';
  import type { VirtualKitView } from '../../common/api/views/bench';
  import { copyProgram, slotsWithout } from '../kit/programs';
  import Button from '../ui/Button.svelte';
  import Notice from '../ui/Notice.svelte';
  import Calls from './Calls.svelte';
  import KitNoticeCard from './KitNoticeCard.svelte';
  import { output } from './output.svelte';
  import { fullName } from './program-state';
  import RamBar from './RamBar.svelte';

  const { virtual, secret }: { virtual: VirtualKitView; secret: boolean } = $props();

  const { slot, program, status } = $derived(virtual);
  // A stop lasts only until a reset, even the watchdog's, and the status has the one in force.
  const notices = $derived(
    [
      ...virtual.notices.filter(
        ({ kind, atMs }) => kind !== 'stop' || (!status?.stop && atMs >= output.timeline.nowMs),
      ),
      ...(status?.stop ? [status.stop] : []),
    ].sort((a, b) => a.atMs - b.atMs),
  );
  const tone = $derived(output.tones[slot]);
</script>

<section class="stack" aria-label="Program of kit {slot}">
  <div class="row heading">
    <h3>Kit {slot}</h3>
    <span class="grow clip muted small">{program ? fullName(program) : 'Battleships'}</span>
    {#if tone}
      <span class="row small tone">
        <Music role="img" aria-label="Piezo" />{Math.round(tone)} Hz
      </span>
    {/if}
    {#each program ? slotsWithout(program) : [] as other (other)}
      <Button
        label="Run on {other} too"
        icon={CopyPlus}
        look="quiet"
        onclick={() => copyProgram(slot, other)}
      />
    {/each}
  </div>
  {#if secret}<p class="muted small">Hidden from its opponent.</p>{/if}
  {#if status}<RamBar ram={status.ram} />{/if}
  {#if program?.problem}
    <Notice tone="problem"><strong>Not reloaded.</strong> {program.problem}</Notice>
  {/if}
  {#if program?.newerSource}
    <Notice>
      <strong>{program.newerSource} is newer than this build.</strong> Run <code>make</code>, and
      see that it succeeds.
    </Notice>
  {/if}
  {#each notices as notice, index (index)}<KitNoticeCard {slot} {notice} />{/each}
  {#if status?.inspection && !status.stop}
    <Calls {slot} stack={status.inspection.stack} />
  {/if}
</section>

<style>
  section {
    gap: 0.35rem;
    font-size: 0.95rem;
  }

  .heading {
    min-height: 1.9rem;
  }

  .heading :global(.button) {
    height: 1.9rem;
    font-size: 0.9rem;
  }

  .tone {
    gap: 0.2rem;
  }
</style>
