<!-- Previews a fleet file, then saves it to the library or hands it to the screen that wants one. -->
<script lang="ts">
  import FolderOpen from '@lucide/svelte/icons/folder-open';
  import Pencil from '@lucide/svelte/icons/pencil';
  import { tick, untrack } from 'svelte';
  import type { FileData } from '../../common/api/files';
  import type { FleetReading } from '../../common/api/views/fleet-files';
  import type { FleetImport, LetterAxis } from '../../common/api/views/fleet-import';
  import { fitName } from '../../common/names';
  import { MAX_NAME_LENGTH } from '../../common/players';
  import type { Rules } from '../../common/rules';
  import FileProblems from '../fleets/FileProblems.svelte';
  import LettersSwitch from '../fleets/LettersSwitch.svelte';
  import Readings from '../fleets/Readings.svelte';
  import { toastSaved } from '../fleets/toast-saved';
  import { chooseFile, readFile } from '../lib/files';
  import RulesPicker from '../rules/RulesPicker.svelte';
  import { attempt, call } from '../state/bridge.svelte';
  import { navigation } from '../state/navigation.svelte';
  import Button from '../ui/Button.svelte';
  import Dialog from '../ui/Dialog.svelte';
  import Notice from '../ui/Notice.svelte';
  import { openFleetFile } from './open-fleet-file';
  import { keepTypedFleet, typedFleet } from './typed-fleets';

  interface Props {
    file?: FileData;
    /** Text to preview in place of a file. */
    pasted?: string;
    onclose: () => void;
  }

  const EXAMPLE = 'Carrier A1 H\nBattleship C3 V\nCruiser E5 H\nSubmarine J2 V\nDestroyer F9 H';
  /** This many problems suggest a typing slip, and are shown. More suggest other rules, and are collapsed. */
  const FEW_PROBLEMS = 2;
  const TYPED_NAME = 'Pasted fleet';

  const { file, pasted, onclose }: Props = $props();

  const taker = navigation.fleetTaker;
  let text = $state(untrack(() => pasted) ?? typedFleet(taker));
  /** The file, or the text as it was when last previewed. */
  let previewed: FileData | undefined = $state.raw(untrack(() => file));
  let chosenRules: Rules | undefined = $state.raw(taker?.rules);
  let letters: LetterAxis | undefined = $state();
  let found: FleetImport | undefined = $state.raw();
  let failure: string | undefined = $state();
  let typedName: string | undefined = $state();
  let isSaving = false;
  let textBox: HTMLElement | undefined = $state();
  let form: HTMLElement | undefined = $state();

  const result = $derived(found?.result);
  const readings = $derived.by((): FleetReading[] => {
    if (result?.kind === 'refused') return taker ? [] : result.offers;
    return result?.kind === 'fleet' ? [result.reading] : (result?.readings ?? []);
  });
  let chosen = $derived(readings.length === 1 ? 0 : undefined);
  const reading = $derived(chosen === undefined ? undefined : readings[chosen]);
  /** Text with a mistake stays editable, above the list of its problems. */
  const isTyping = $derived(!file && readings.length === 0);
  const name = $derived(
    typedName ?? fitName(found?.title ?? file?.name.replace(/\.\w+$/, '') ?? TYPED_NAME),
  );

  $effect(() => {
    if (!previewed) return;
    let isLatest = true;
    const input = { file: { ...previewed, letters }, rules: chosenRules };
    void call('fleet:import', input).then(async (read) => {
      if (!isLatest) return;
      const isFirst = !found;
      found = read.ok ? read.value : undefined;
      failure = read.ok ? undefined : read.error.message;
      await tick();
      if (isFirst || document.activeElement === document.body)
        form?.querySelector<HTMLElement>('input, [type=submit]')?.focus();
    });
    return () => (isLatest = false);
  });

  async function preview(): Promise<void> {
    const read = await readFile(new File([text], TYPED_NAME));
    if (read.ok) previewed = read.value;
    else failure = read.error.message;
  }

  /** Other rules or letters apply to the text as it now stands. */
  function choose(rules: Rules | undefined, axis: LetterAxis | undefined): void {
    [chosenRules, letters] = [rules, axis];
    if (!file) void preview();
  }

  async function editText(): Promise<void> {
    previewed = found = undefined;
    await tick();
    textBox?.focus();
  }

  async function save({ rules, fleet }: FleetReading): Promise<boolean> {
    isSaving = true;
    const layout = { name: name.trim() || 'Imported fleet', rules, fleet };
    const saved = await attempt('layouts:save', layout);
    isSaving = false;
    if (!saved.ok) return false;
    navigation.libraryChanges++;
    toastSaved(saved.value);
    return true;
  }

  async function accept(): Promise<void> {
    if (!reading || isSaving) return;
    const { overlay } = navigation;
    if (taker) taker.take(reading.fleet);
    else if (!(await save(reading))) return;
    if (!file && text === typedFleet(taker)) keepTypedFleet(taker, '');
    // A file dropped during the save has a preview of its own by now, which must stay.
    if (navigation.overlay === overlay) onclose();
  }

  function onsubmit(event: SubmitEvent): void {
    event.preventDefault();
    void accept();
  }

  if (untrack(() => pasted)) void preview();
</script>

<Dialog
  title={file?.name ?? 'Import a fleet'}
  width={readings.length > 2 ? '54rem' : '46rem'}
  {onclose}
>
  {#if isTyping}
    <label class="field">
      <span class="muted">
        Choose a file, drop one here, or paste its text. Write one ship on each line, with H for
        across or V for down:
      </span>
      <textarea
        class="input"
        rows={found ? 6 : 9}
        placeholder={EXAMPLE}
        spellcheck="false"
        data-first
        bind:this={textBox}
        bind:value={() => text, (typed) => keepTypedFleet(taker, (text = typed))}></textarea>
    </label>
  {/if}
  {#if found && (!taker || found.hasLetters)}
    {const rules = $derived(found.rules)}
    <div class="options">
      {#if !taker}
        <RulesPicker bind:rules={() => chosenRules ?? rules, (picked) => choose(picked, letters)} />
      {/if}
      {#if found.hasLetters}<div class="letters">
          <LettersSwitch bind:letters={() => letters, (axis) => choose(chosenRules, axis)} />
        </div>{/if}
    </div>
  {/if}
  {#if failure}
    <Notice tone="problem">{failure}</Notice>
  {:else if result?.kind === 'refused' && readings.length > 0}
    <details open={result.problems.length <= FEW_PROBLEMS}>
      <summary>Why this fleet does not fit the rules above</summary>
      <FileProblems problems={result.problems} />
    </details>
    <p>The fleet fits these other rules, and can be saved with them.</p>
  {:else if result?.kind === 'refused'}
    <FileProblems problems={result.problems} />
  {/if}
  {#if readings.length > 1}
    <Notice>This file can be read in more than one way. Which fleet did you mean?</Notice>
  {/if}
  {#if readings.length > 0}<Readings {readings} bind:chosen />{/if}

  {#snippet actions()}
    {#if file || isTyping}
      <Button
        label={file ? 'Another file' : 'Choose a file'}
        icon={FolderOpen}
        onclick={() => chooseFile(openFleetFile)}
      />
    {:else}
      <Button label="Edit text" icon={Pencil} onclick={editText} />
    {/if}
    <form class="row grow" bind:this={form} {onsubmit}>
      {#if readings.length > 0 && !taker}
        <input
          class="input grow"
          aria-label="Name"
          maxlength={MAX_NAME_LENGTH}
          bind:value={() => name, (typed) => (typedName = typed)}
        />
      {:else}
        <span class="grow"></span>
      {/if}
      <Button label="Cancel" onclick={onclose} />
      {#if isTyping}
        <Button label="Preview" look="primary" disabled={text.trim() === ''} onclick={preview} />
      {:else}
        <Button
          label={taker ? 'Use this fleet' : 'Save layout'}
          type="submit"
          look="primary"
          disabled={!reading}
        />
      {/if}
    </form>
  {/snippet}
</Dialog>

<style>
  textarea {
    height: auto;
    padding: 0.6rem;
    font-family: ui-monospace, Menlo, Consolas, monospace;
    resize: none;
  }

  summary {
    margin-bottom: 0.3rem;
    font-weight: 600;
    cursor: pointer;
  }

  .options {
    display: grid;
    grid-auto-flow: column;
    grid-template-columns: 1fr;
    gap: 1.5rem;
  }

  /* Level with the rules, under their caption. */
  .letters:not(:only-child) {
    padding-top: 1.9rem;
  }
</style>
