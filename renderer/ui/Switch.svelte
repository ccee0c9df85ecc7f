<script lang="ts">
  let { label, checked = $bindable() }: { label: string; checked: boolean } = $props();
</script>

<label class="row">
  <input type="checkbox" role="switch" bind:checked />
  {label}
</label>

<style>
  label,
  input {
    cursor: pointer;
  }

  input {
    flex: none;
    width: 2.3rem;
    height: 1.35rem;
    border: 1px solid var(--line-strong);
    border-radius: 1rem;
    appearance: none;
    background: radial-gradient(circle closest-side, var(--knob) 68%, transparent 76%) left /
      1.25rem 100% no-repeat var(--well);
    transition: background-position var(--quick);
    --knob: var(--line-strong);
  }

  input:checked {
    border-color: var(--selected);
    background-color: var(--selected);
    background-position: right;
    --knob: var(--on-selected);
  }
</style>
