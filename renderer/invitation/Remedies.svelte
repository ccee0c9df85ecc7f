<script lang="ts">
  const { url }: { url: string } = $props();
</script>

<details>
  <summary>If the link does not open</summary>
  <ul class="muted">
    <li>
      <strong>Wrong network?</strong> The phone must be on this computer’s Wi-Fi, not on mobile data or
      a VPN. With no network, join this computer to the phone’s hotspot, and make a new link.
    </li>
    <li>
      <strong>Public Wi-Fi?</strong> Guest, campus and hotel networks often keep devices apart. Use a
      hotspot.
    </li>
    <li>
      <strong>A firewall?</strong> Let this app accept connections, or open TCP port {new URL(url)
        .port}.
    </li>
  </ul>
</details>

<style>
  summary {
    width: fit-content;
    font-weight: 600;
    cursor: pointer;
  }

  ul {
    margin-top: 0.3rem;
    padding-left: 1.1rem;
    font-size: 0.93rem;
  }

  strong {
    color: var(--text);
  }
</style>
