<!-- Calls cells by name. A letter or a digit typed anywhere on the screen lands here. -->
<script lang="ts">
  import { boardExtent, isOnBoard, parseCells, type Cell } from '../../common/cells';
  import type { Rules } from '../../common/rules';
  import { ARROW_STEPS, hasModifier, isForScreen } from '../lib/keys';
  import { navigation } from '../state/navigation.svelte';
  import { toast } from '../state/notices.svelte';
  import Button from '../ui/Button.svelte';

  interface Props {
    rules: Rules;
    canCall: boolean;
    /** The cell being typed. */
    ontype: (cell: Cell | undefined) => void;
    /** Gives whether the cells were taken. */
    oncall: (cells: Cell[]) => boolean;
    /** An arrow key or Escape: the player wants the board back. */
    onleave: () => void;
  }

  const { rules, canCall, ontype, oncall, onleave }: Props = $props();

  let input: HTMLInputElement;
  let text = $state('');
  const cells = $derived.by(() => {
    const parsed = parseCells(text);
    return parsed?.every((cell) => isOnBoard(rules, cell)) ? parsed : undefined;
  });

  $effect(() => ontype(cells?.at(-1)));

  function onsubmit(event: SubmitEvent): void {
    event.preventDefault();
    if (!cells)
      toast(`Type a letter and a number, from ${boardExtent(rules)}.`, { tone: 'problem' });
    if (cells && oncall(cells)) text = '';
    else input.select();
  }

  function catchTyping(event: KeyboardEvent): void {
    if (/^[a-z\d]$/i.test(event.key) && !hasModifier(event) && isForScreen(event)) input.focus();
  }

  function onkeydown(event: KeyboardEvent): void {
    if (event.key === '?') {
      event.preventDefault();
      navigation.overlay = { kind: 'help', topic: 'keys' };
    } else if (event.key === 'Escape' || (text === '' && ARROW_STEPS[event.key])) {
      text = '';
      onleave();
    }
  }
</script>

<svelte:window onkeydown={catchTyping} />

<form class="row" {onsubmit}>
  <input
    bind:this={input}
    bind:value={text}
    class={['input', { wide: rules.salvo }]}
    aria-label={rules.salvo ? 'Cells to mark' : 'Cell to fire at'}
    placeholder={rules.salvo ? 'B7 C3 …' : 'B7'}
    maxlength={rules.salvo ? 72 : 5}
    autocomplete="off"
    {onkeydown}
  />
  <Button label={rules.salvo ? 'Mark' : 'Fire'} type="submit" disabled={!canCall} />
</form>

<style>
  input {
    width: 4rem;
    font-weight: 600;
    text-align: center;
    text-transform: uppercase;
  }

  .wide {
    width: 9rem;
  }

  input::placeholder {
    font-weight: 400;
  }
</style>
