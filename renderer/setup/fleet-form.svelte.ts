import type { FleetFileCheck } from '../../common/api/views/fleet-files';
import type { FleetFile } from '../../common/api/views/fleet-import';
import type { FleetSource } from '../../common/api/views/match';
import type { Rules } from '../../common/rules';
import { attempt } from '../state/bridge.svelte';

/** Where one seat's fleet is to come from. It keeps every choice while another source is picked. */
export class FleetForm {
  from: FleetSource['from'] = $state('seat');
  layoutId: string | undefined = $state();
  file: FleetFile | undefined = $state.raw();
  check: FleetFileCheck | undefined = $state.raw();
  /** Which of an ambiguous file's fleets was chosen. */
  reading: number | undefined = $state();
  private checked: { file?: FleetFile; rules?: Rules } = {};

  /** Null while it still needs a layout or a legal file. */
  get source(): FleetSource | null {
    const { from, layoutId, file, reading } = this;
    if (from === 'seat' || from === 'random') return { from };
    if (from === 'layout') return layoutId ? { from, id: layoutId } : null;
    const isSettled = this.check?.kind === 'fleet' || reading !== undefined;
    return file && isSettled ? { from, file, reading } : null;
  }

  /** Checks the file, unless it has already been checked under these rules. */
  async checkFile(rules: Rules): Promise<void> {
    const { file } = this;
    if (!file || (this.checked.file === file && this.checked.rules === rules)) return;
    const asked = (this.checked = { file, rules });
    this.check = this.reading = undefined;
    const verdict = await attempt('fleet:check', { rules, file });
    if (verdict.ok && this.checked === asked) this.check = verdict.value;
  }
}
