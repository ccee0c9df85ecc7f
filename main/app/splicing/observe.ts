// Runs the plain program, to learn what reading its code cannot tell.
import { DDRD, PIND, RAM_END, RAM_START, TCCR1B } from '../../../common/atmega32u2';
import { allOf, COLUMN_PINS } from '../../../common/wiring';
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
/** Each takes one record, and with timer 1 the agent can afford a little over eight. */
const FAST_COLUMN_CHANGES_PER_MS = 8;
const CLOCK_SELECT = 0x07;
/** PD0 and PD3, on either side of the infrared LED. */
const INFRARED_LED_PINS = 0x09;

export function observe(program: Program): { trial: Trial; evidence: Evidence } {
  const accesses = new Map<string, SeenAccess>();
  const notes = new Map<number, number>();
  let [buttonReads, columnChanges] = [0, 0];

  function watch({ chip: { core, ports } }: EmulatedKit): void {
    ports.watch(allOf(COLUMN_PINS), () => columnChanges++);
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
  const trialMs = WINDOW_MS * trial.windows.length;
  const evidence = {
    functions: functions.map(({ address }) => address / 2),
    variablesEnd: Math.max(RAM_START, ...variables.map(({ address, size }) => address + size)),
    pollsButtonFast: buttonReads > FAST_READS_PER_MS * trialMs,
    accesses: [...accesses.values()],
    stackBytes: RAM_END - lowestStackPointer,
    timer1Clock: (memory[TCCR1B] ?? 0) & CLOCK_SELECT,
    scansFast: columnChanges > FAST_COLUMN_CHANGES_PER_MS * trialMs,
    usedInfraredPins: ((memory[DDRD] ?? 0) & INFRARED_LED_PINS) !== 0,
  };
  return { trial, evidence };
}
