<!-- Where a seat's fleet comes from. Its ships are never drawn here, since the opponent is watching. -->
<script lang="ts">
  import type { LayoutName } from '../../common/api/views/library';
  import type { Rules } from '../../common/rules';
  import LettersSwitch from '../fleets/LettersSwitch.svelte';
  import ReadingDialog from '../fleets/ReadingDialog.svelte';
  import { attempt } from '../state/bridge.svelte';
  import { chooseFile, readFile } from '../lib/files';
  import { toast } from '../state/notices.svelte';
  import { describeRules, plural } from '../lib/words';
  import Button from '../ui/Button.svelte';
  import Notice from '../ui/Notice.svelte';
  import Segmented from '../ui/Segmented.svelte';
  import FileDetails from './FileDetails.svelte';
  import type { FleetForm } from './fleet-form.svelte';

  interface Props {
    rules: Rules;
    /** What it is called when the seat places its own ships. */
    ownPlacing: { label: string; detail: string };
    fleet: FleetForm;
  }

  let { rules = $bindable(), ownPlacing, fleet = $bindable() }: Props = $props();

  const { from, file, check, reading } = $derived(fleet);
  let layouts: LayoutName[] | undefined = $state.raw();
  let choosingReading = $state(false);
  let showingDetails = $state(false);

  export async function useFile(chosen: File): Promise<void> {
    const read = await readFile(chosen);
    if (!read.ok) return void toast(read.error.message, { tone: 'problem' });
    fleet.from = 'file';
    fleet.file = read.value;
  }

  $effect(() => {
    if (from === 'layout')
      void attempt('layouts:names', rules).then((all) => all.ok && (layouts = all.value));
  });

  $effect(() => {
    if (layouts && !layouts.some(({ id }) => id === fleet.layoutId))
      fleet.layoutId = layouts[0]?.id;
  });

  $effect(() => void fleet.checkFile(rules));
</script>

<Segmented
  label="Fleet"
  options={[
    ['seat', ownPlacing.label],
    ['random', 'Random'],
    ['layout', 'Saved'],
    ['file', 'From a file'],
  ] as const}
  bind:value={fleet.from}
/>

{#if from === 'seat'}
  <p class="muted">{ownPlacing.detail}</p>
{:else if from === 'random'}
  <p class="muted">The ships are placed at random.</p>
{:else if from === 'layout' && layouts?.length === 0}
  <Notice>No saved layout fits these rules. Design one under Layouts.</Notice>
{:else if from === 'layout' && layouts}
  <select class="input" aria-label="Saved layout" bind:value={fleet.layoutId}>
    {#each layouts as { id, name } (id)}<option value={id}>{name}</option>{/each}
  </select>
{:else if from === 'file'}
  <div class="row">
    <Button label="Choose a file" onclick={() => chooseFile(useFile)} />
    <span class="grow clip muted">{file?.name ?? 'or drop one on this card'}</span>
    {#if file}
      <LettersSwitch
        bind:letters={() => file?.letters, (letters) => (fleet.file = file && { ...file, letters })}
      />
    {/if}
  </div>
  {#if check?.kind === 'fleet'}
    <Notice tone="good" actions={check.notes > 0 ? details : undefined}>
      The fleet is legal, and stays hidden.
      {#if check.notes > 0}There {check.notes === 1 ? 'is a note' : 'are notes'} on how the file was read.{/if}
    </Notice>
  {:else if check?.kind === 'ambiguous'}
    <Notice tone={reading === undefined ? 'info' : 'good'}>
      {reading === undefined
        ? 'This file can mean more than one fleet. Choosing between them shows the ships.'
        : 'You have chosen a fleet, and it stays hidden.'}
      {#snippet actions()}<Button
          label="Choose"
          onclick={() => (choosingReading = true)}
        />{/snippet}
    </Notice>
  {:else if check?.fitsLetteredRows}
    <Notice tone="problem" actions={details}>
      This fleet is legal only if the file uses letters for rows. The details may reveal where its
      ships are.
    </Notice>
  {:else if check}
    <Notice tone="problem">
      <div class="row small">
        <p class="grow">
          This file has {plural(check.problems, 'problem')}. The details may reveal where its ships
          are.
        </p>
        {@render details()}
      </div>
      {#each check.offers.slice(0, 1) as offer (offer)}
        <div class="row small offer">
          <p class="grow">The fleet fits other rules: {describeRules(offer)}.</p>
          <Button label="Use them" onclick={() => (rules = offer)} />
        </div>
      {/each}
    </Notice>
  {/if}
{/if}

{#snippet details()}<Button
    label="Show details"
    onclick={() => (showingDetails = true)}
  />{/snippet}

{#if showingDetails && file}
  <FileDetails {file} {rules} onclose={() => (showingDetails = false)} />
{/if}

{#if choosingReading && file}
  <ReadingDialog
    {file}
    {rules}
    onchoose={(index) => (fleet.reading = index)}
    onclose={() => (choosingReading = false)}
  />
{/if}

<style>
  .offer {
    margin-top: 0.25rem;
  }
</style>
