<!-- A mistake's place among the biggest, as it is marked on the board. -->
<script lang="ts">
  const { rank }: { rank: number } = $props();
</script>

<span aria-hidden="true">{rank}</span>

<style>
  span {
    display: inline-grid;
    flex: none;
    place-items: center;
    width: 1.35em;
    height: 1.35em;
    border-radius: 50%;
    background: var(--flame-core);
    box-shadow: inset 0 0 0 1.5px var(--flame);
    color: var(--on-flame);
    font-weight: 600;
    line-height: 1;
  }
</style>
