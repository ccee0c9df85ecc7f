import type { ProgramFile } from '../../common/api/files';
import { UNBOUNDED_RAM, type SpliceVerdict } from '../../common/api/views/flash';
import type { Refusal } from '../../common/result';
import { readProgramFile } from '../kit/programs';
import { call } from '../state/bridge.svelte';

/** The program that has been chosen for a board, and whether the agent can be spliced into it. */
export class ProgramCheck {
  file: ProgramFile | null = $state.raw(null);
  verdict: SpliceVerdict | null = $state.raw(null);
  /** Why the last file to be chosen is no program at all. */
  problem: Refusal | null = $state.raw(null);
  isChecking = $state(false);
  /** The owner accepts the risk of a heap or stack with no bound, for this file. */
  allowsUnboundedRam = $state(false);

  constructor(private readonly onchoice: () => void) {}

  /** It will be flashed without the agent. */
  get isPlain(): boolean {
    if (this.verdict?.kind !== 'refused') return false;
    return this.verdict.problem.code !== UNBOUNDED_RAM || !this.allowsUnboundedRam;
  }

  async open(file: File): Promise<void> {
    this.onchoice();
    const read = await readProgramFile(file);
    if (read.ok) await this.choose(read.value);
    else this.reject(read.error);
  }

  async choose(file: ProgramFile): Promise<void> {
    this.file = file;
    this.verdict = this.problem = null;
    this.allowsUnboundedRam = false;
    this.isChecking = true;
    const checked = await call('flash:check', file);
    // Another may have been chosen meanwhile.
    if (this.file !== file) return;
    this.isChecking = false;
    if (checked.ok) this.verdict = checked.value;
    else this.reject(checked.error);
  }

  allowUnboundedRam(allows: boolean): void {
    this.allowsUnboundedRam = allows;
  }

  /** The file has been rebuilt since it was checked, and now cannot be spliced. */
  refuse(problem: Refusal): void {
    this.verdict = { kind: 'refused', problem };
  }

  private reject(problem: Refusal): void {
    this.file = this.verdict = null;
    this.isChecking = false;
    this.problem = problem;
  }
}
