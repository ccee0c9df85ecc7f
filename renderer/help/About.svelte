<script lang="ts">
  import FileText from '@lucide/svelte/icons/file-text';
  import logo from '../../resources/icons/icon.svg';
  import CopyDiagnostics from '../kit/CopyDiagnostics.svelte';
  import { attempt } from '../state/bridge.svelte';
  import { session } from '../state/session.svelte';
  import Button from '../ui/Button.svelte';

  const { version, dataFolder, logFile } = session.about;
</script>

<div class="row name">
  <img src={logo} alt="" />
  <div>
    <h3>Funkit Battleships</h3>
    <p class="muted">Version {version} · MIT licence · No account, and no outside server</p>
  </div>
</div>
<p>
  The funkit’s game follows GriffinBaxter/Battleships, the original for this board. The UCFK4 was
  made at the University of Canterbury for its ENCE260 course. The virtual kit runs on avr8js, the
  typeface is Barlow, and the icons are Lucide.
</p>
<table>
  <tbody>
    <tr><th>Your data</th><td><code>{dataFolder}</code></td></tr>
    <tr><th>Log file</th><td><code>{logFile}</code></td></tr>
  </tbody>
</table>
<div class="row">
  <Button label="Show log file" icon={FileText} onclick={() => attempt('app:show-log')} />
  <CopyDiagnostics />
</div>
<p class="muted small">
  The diagnostics are for a bug report: versions, serial ports and the output of the last flash.
  They hold no fleet or invitation link.
</p>

<style>
  .name {
    gap: 1rem;
  }

  img {
    width: 6rem;
  }

  h3 {
    font-size: 2.2rem;
  }

  code {
    overflow-wrap: anywhere;
  }
</style>
