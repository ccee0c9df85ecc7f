<!-- A shot's marker, sized to sit in a line of text. -->
<script lang="ts">
  import type { Answer } from '../../common/shots';
  import Marker from './Marker.svelte';

  const { result }: { result: Answer['result'] } = $props();
</script>

<svg viewBox="-40 -40 80 80" aria-hidden="true"><Marker {result} /></svg>

<style>
  svg {
    flex: none;
    width: 1.15em;
    height: 1.15em;
    vertical-align: -0.2em;
    --splash: currentColor;
    --ripple-width: 7;
  }
</style>
