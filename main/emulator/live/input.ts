import type { Bench } from '../bench';
import type { ScriptCommand } from '../script-command';

/** Something done to a bench at one instant, by a person or by a script. */
export type BenchInput = ScriptCommand & { type: 'hold' | 'release' | 'send' | 'faults' | 'seed' };

export function applyInput(bench: Bench, input: BenchInput): void {
  if (input.type === 'faults') bench.setFaults(input.faults);
  else if (input.type === 'seed') bench.reseed(input.seed);
  else if (input.type === 'send') bench.sendInfrared(input.slot, input.bytes);
  else bench.setControl(input.slot, input.control, input.type === 'hold');
}
