// The share of the processor that the agent takes, by looking at the chip at random times.
import type { SplicedKit } from '../../main/app/splicing/testing/spliced-kit';
import { NO_OBSERVER } from '../../main/emulator/chip/observer';
import { jumpTarget } from '../../main/emulator/chip/opcodes';
import type { Random } from '../../main/engine/random';

const LOOKS_PER_MS = 4;

export interface Load {
  /** In the agent's interrupts. */
  interrupts: number;
  /** In stubs, which includes time that a program would have spent polling there anyway. */
  stubs: number;
}

export class LoadMeter {
  private readonly counts = { all: 0, interrupts: 0, stubs: 0 };
  private isInAgentsInterrupt = false;

  constructor(kit: SplicedKit, plainBytes: number, random: Random) {
    const { bench, emulated } = kit;
    const { core } = emulated.chip;
    const { counts } = this;
    // The splicer's code all lies above the program's.
    const isAdded = (word: number): boolean => 2 * word >= plainBytes;
    core.observer = {
      ...NO_OBSERVER,
      beforeInterrupt: (vector) =>
        (this.isInAgentsInterrupt = isAdded(jumpTarget(core.progMem, 2 * vector) ?? 0)),
      afterReti: () => (this.isInAgentsInterrupt = false),
    };
    kit.runMillisecond = () => {
      const start = bench.nowMs;
      for (let look = 0; look < LOOKS_PER_MS; look++) {
        bench.run(start + (look + random()) / LOOKS_PER_MS - bench.nowMs);
        counts.all++;
        if (this.isInAgentsInterrupt) counts.interrupts++;
        else if (isAdded(core.pc)) counts.stubs++;
      }
      bench.run(start + 1 - bench.nowMs);
    };
  }

  read(): Load {
    const { all, interrupts, stubs } = this.counts;
    return { interrupts: interrupts / all, stubs: stubs / all };
  }
}
