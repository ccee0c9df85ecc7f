// Runs the plain program, to learn what reading its code cannot tell.
import { DDRD, PIND, RAM_END, RAM_START } from '../../../common/atmega32u2';
import type { EmulatedKit } from '../../emulator/kit/emulated-kit';
import type { Program } from '../../emulator/program/program';
import { REGISTERS_OF_INTEREST } from '../../funkit/splice/needs';
import type { SeenAccess } from '../../funkit/splice/reading/accesses';
import type { Evidence } from '../../funkit/splice/splice';
import { runTrial, WINDOW_MS, type Trial } from './trial';

/** Noting an access stops the emulator, so a loop that polls a register is soon left to run. */
const NOTES_PER_WINDOW = 100;
/** At this rate, stubs would take about 2% of the processor, and 7% while a key is held. */
const FAST_READS_PER_MS = 10;
/** PD0 and PD3, on either side of the infrared LED. */
const INFRARED_LED_PINS = 0x09;

export function observe(program: Program): { trial: Trial; evidence: Evidence } {
  const accesses = new Map<string, SeenAccess>();
  const notes = new Map<number, number>();
  let buttonReads = 0;

  function watch({ chip: { core } }: EmulatedKit): void {
    core.tapRead(PIND, () => buttonReads++);
    for (const address of REGISTERS_OF_INTEREST) {
      const note = (): void => {
        const count = notes.get(address) ?? 0;
        if (count === NOTES_PER_WINDOW) return;
        notes.set(address, count + 1);
        core.afterInstruction(() =>
          accesses.set(`${core.pc} ${address}`, { next: core.pc, address }),
        );
      };
      core.tapRead(address, note);
      core.tapWrite(address, note);
    }
  }

  const trial = runTrial(program, { prepare: watch, beforeWindow: () => notes.clear() });
  const { memory, lowestStackPointer } = trial.emulated;
  const { functions = [], variables = [] } = program.symbols ?? {};
  const evidence = {
    functions: functions.map(({ address }) => address / 2),
    variablesEnd: Math.max(RAM_START, ...variables.map(({ address, size }) => address + size)),
    pollsButtonFast: buttonReads > FAST_READS_PER_MS * WINDOW_MS * trial.windows.length,
    accesses: [...accesses.values()],
    stackBytes: RAM_END - lowestStackPointer,
    usedInfraredPins: ((memory[DDRD] ?? 0) & INFRARED_LED_PINS) !== 0,
  };
  return { trial, evidence };
}
