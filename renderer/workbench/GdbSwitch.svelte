<script lang="ts">
  import { whyBenchIsInUse } from '../../common/going-back';
  import { virtualKitsIn } from '../../common/kit-traits';
  import { BENCH_SLOTS } from '../../common/kits';
  import { attempt } from '../state/bridge.svelte';
  import { toast } from '../state/notices.svelte';
  import { session } from '../state/session.svelte';
  import Switch from '../ui/Switch.svelte';

  const [USUAL_PORT, FIRST_PORT, LAST_PORT] = [3333, 1024, 65_534];

  const { gdb, kits } = $derived(session.kits);
  let port = $state(session.kits.gdb?.port ?? USUAL_PORT);
  /** The switch is drawn again after a refusal, which leaves it as it was. */
  let refusals = $state(0);

  async function serve(serves: boolean): Promise<void> {
    const isPort = Number.isInteger(port) && port >= FIRST_PORT && port <= LAST_PORT;
    if (serves && !isPort) {
      toast(`A port is a whole number from ${FIRST_PORT} to ${LAST_PORT}.`, { tone: 'problem' });
    } else if ((await attempt('bench:serve-gdb', serves ? port : null)).ok) return;
    refusals++;
  }
</script>

{#if !whyBenchIsInUse(session.kits)}
  <div class="row">
    {#key refusals}<Switch label="Let gdb connect" bind:checked={() => gdb !== null, serve} />{/key}
    <label class="row muted">
      on port
      <input class="input" type="number" disabled={gdb !== null} bind:value={port} />
    </label>
  </div>
  {#if gdb}
    <div class="small">
      {#each virtualKitsIn(kits) as { virtual: { slot } } (slot)}
        <p>
          Kit {slot}: <code>target remote 127.0.0.1:{gdb.port + BENCH_SLOTS.indexOf(slot)}</code>
          {gdb.attached.includes(slot) ? '(connected)' : ''}
        </p>
      {/each}
    </div>
  {/if}
{/if}

<style>
  input {
    width: 5.5rem;
    height: 1.9rem;
    color: var(--text);
  }
</style>
