// Runs the plain program, to learn what reading its code cannot tell.
import { RAM_END } from '../../../common/atmega32u2';
import { DDRD } from '../../../common/atmega32u2';
import type { EmulatedKit } from '../../emulator/kit/emulated-kit';
import { REGISTERS_OF_INTEREST } from '../../funkit/splice/needs';
import type { SeenAccess } from '../../funkit/splice/reading/accesses';
import type { Observed } from '../../funkit/splice/splice';
import { runTrial, type Trial } from './trial';

/** Noting an access stops the emulator, so a loop that polls a register is soon left to run. */
const NOTES_PER_WINDOW = 100;
/** PD0 and PD3, on either side of the infrared LED. */
const INFRARED_LED_PINS = 0x09;

export function observe(image: Uint8Array): { trial: Trial; observed: Observed } {
  const accesses = new Map<string, SeenAccess>();
  const notes = new Map<number, number>();

  function watch({ chip: { core } }: EmulatedKit): void {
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

  const trial = runTrial(image, { prepare: watch, beforeWindow: () => notes.clear() });
  const { memory, lowestStackPointer } = trial.emulated;
  const observed = {
    accesses: [...accesses.values()],
    stackBytes: RAM_END - lowestStackPointer,
    usedInfraredPins: ((memory[DDRD] ?? 0) & INFRARED_LED_PINS) !== 0,
  };
  return { trial, observed };
}
