<script lang="ts">
  import { untrack } from 'svelte';
  import { MAX_NAME_LENGTH } from '../../common/players';
  import type { Question } from '../state/questions.svelte';
  import Button from './Button.svelte';
  import Dialog from './Dialog.svelte';

  const { question, settle }: { question: Question; settle: (answer: string | null) => void } =
    $props();
  const formId = $props.id();

  const asksName = $derived(question.name !== undefined);
  let name = $state(untrack(() => question.name) ?? '');

  function submit(event: SubmitEvent): void {
    event.preventDefault();
    settle(name.trim());
  }
</script>

<Dialog title={question.title} isQuestion onclose={() => settle(null)}>
  <form id={formId} class="stack" onsubmit={submit}>
    {#if question.detail}<p>{question.detail}</p>{/if}
    {#if asksName}
      <label class="field">
        <span class="caption">Name</span>
        <input
          class="input"
          data-first
          maxlength={MAX_NAME_LENGTH}
          bind:value={name}
          onfocus={(event) => event.currentTarget.select()}
        />
      </label>
    {/if}
  </form>
  {#snippet actions()}
    <Button label="Cancel" data-first onclick={() => settle(null)} />
    <!-- Set apart, Cancel lies over the player's own board, where a second click cannot fire. -->
    <span class="grow"></span>
    <Button
      label={question.confirm}
      type="submit"
      form={formId}
      look={question.danger ? 'danger' : 'primary'}
      disabled={asksName && name.trim() === ''}
    />
  {/snippet}
</Dialog>
