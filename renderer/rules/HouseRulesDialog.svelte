<script lang="ts">
  import { onDestroy, untrack } from 'svelte';
  import { MAX_SHIPS, MAX_SIDE, MIN_SIDE, shipClass, type Rules } from '../../common/rules';
  import { call } from '../state/bridge.svelte';
  import Button from '../ui/Button.svelte';
  import Dialog from '../ui/Dialog.svelte';
  import Notice from '../ui/Notice.svelte';
  import Stepper from '../ui/Stepper.svelte';
  import Switch from '../ui/Switch.svelte';

  interface Props {
    start: Rules;
    onapply: (rules: Rules) => void;
    onclose: () => void;
  }

  const { start, onapply, onclose }: Props = $props();

  const rules: Rules = $state(untrack(() => ({ ...start })));
  // A fleet file may have brought longer ships than those on offer.
  const LENGTHS = [...new Set([...rules.shipLengths, 7, 6, 5, 4, 3, 2, 1])].sort((a, b) => b - a);

  const countOf = (length: number): number => rules.shipLengths.filter((l) => l === length).length;
  const kindOf = (length: number): string =>
    length === 3 ? 'Cruiser, Submarine' : shipClass({ shipLengths: [length] }, 0);

  function setCount(length: number, count: number): void {
    rules.shipLengths = LENGTHS.flatMap((l) =>
      Array<number>(l === length ? count : countOf(l)).fill(l),
    );
  }

  let problem: string | null = $state(null);
  let isOpen = true;
  onDestroy(() => (isOpen = false));

  /** Resolves to the rules, if they pass and are still the ones on screen. */
  async function check(): Promise<Rules | undefined> {
    const asked = $state.snapshot(rules);
    const checked = await call('rules:check', asked);
    if (!isOpen || JSON.stringify(asked) !== JSON.stringify(rules)) return undefined;
    problem = checked.ok || checked.error.code === 'cancelled' ? null : checked.error.message;
    return checked.ok ? asked : undefined;
  }

  $effect(() => void check());

  async function apply(): Promise<void> {
    const passed = await check();
    if (!passed) return;
    onapply(passed);
    onclose();
  }
</script>

<Dialog title="House rules" width="42rem" {onclose}>
  <div class="columns">
    <div class="stack">
      <h3 class="caption">Board</h3>
      <Stepper label="Columns" min={MIN_SIDE} max={MAX_SIDE} bind:value={rules.columns} />
      <Stepper label="Rows" min={MIN_SIDE} max={MAX_SIDE} bind:value={rules.rows} />
      <h3 class="caption play">Play</h3>
      <Switch label="Ships may touch" bind:checked={rules.shipsMayTouch} />
      <Switch
        label="A hit earns another shot"
        bind:checked={
          () => rules.hitEarnsShot, (on) => Object.assign(rules, { hitEarnsShot: on, salvo: false })
        }
      />
      <Switch
        label="Salvo: a shot for each ship afloat"
        bind:checked={
          () => rules.salvo, (on) => Object.assign(rules, { salvo: on, hitEarnsShot: false })
        }
      />
    </div>
    <div class="stack">
      <h3 class="caption">Fleet: {rules.shipLengths.length} ships (up to {MAX_SHIPS})</h3>
      {#each LENGTHS as length (length)}
        <Stepper
          label="{kindOf(length)} ({length})"
          min={rules.shipLengths.length === 1 ? countOf(length) : 0}
          max={countOf(length) + MAX_SHIPS - rules.shipLengths.length}
          bind:value={() => countOf(length), (count) => setCount(length, count)}
        />
      {/each}
    </div>
  </div>
  {#snippet actions()}
    <div class="grow verdict">
      {#if problem}<Notice tone="problem">{problem}</Notice>{/if}
    </div>
    <Button label="Cancel" onclick={onclose} />
    <Button label="Use these rules" look="primary" disabled={problem !== null} onclick={apply} />
  {/snippet}
</Dialog>

<style>
  .columns {
    display: grid;
    grid-template-columns: 1fr 1.15fr;
    gap: 2.5rem;
  }

  .stack {
    gap: 0.45rem;
  }

  .play {
    margin-top: 0.9rem;
  }

  /* Held open, so that the steppers stay under the pointer when a refusal appears. */
  .verdict {
    display: grid;
    align-items: center;
    min-height: 3.9rem;
  }
</style>
