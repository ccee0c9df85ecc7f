import type { FlashStep } from '../../../common/api/views/flash';
import { done, refuse, type Refusal, type Result } from '../../../common/result';
import { countBootloaders, findOnlyBootloader, hasLeftTheBus, type Target } from './bootloaders';
import { succeeded, THIS_SYSTEM, type FlashSystem } from './dfu-programmer';
import {
  ANOTHER_IS_WAITING,
  cancelled,
  explainStep,
  UNPLUGGED_PART_WAY,
  type FlashProblem,
} from './flash-problems';
import { findFlasher, isAtLeast } from './flasher-version';

const LOOKS = 12;
const LOOK_INTERVAL_MS = 500;

/** What to write, as Intel HEX from address 0. With no `eepromHex`, the EEPROM is left alone. */
export interface FlashContents {
  flashHex: string;
  eepromHex?: string;
}

export interface FlashJob extends FlashContents {
  /** Sends the chosen board to its bootloader. Null if the user has put it there with RESET. */
  enterBootloader: (() => Promise<Result<void, Refusal>>) | null;
  /** Nothing is erased before the first call. */
  onStep(step: FlashStep): void;
  signal: AbortSignal;
}

interface ToolCommand {
  step: FlashStep;
  args: string[];
  input?: string;
}

function commandsFor({ flashHex, eepromHex }: FlashContents, version: string): ToolCommand[] {
  // From 0.7, a chip that looks blank is not erased unless forced, and EEPROM is not written unless
  // forced once there is a program in flash. 0.6 refuses the option.
  const force = isAtLeast(version, '0.7') ? ['--force'] : [];
  const writeEeprom: ToolCommand[] = eepromHex
    ? [{ step: 'flash', args: ['flash-eeprom', ...force, 'STDIN'], input: eepromHex }]
    : [];
  return [
    { step: 'erase', args: ['erase', ...force] },
    { step: 'flash', args: ['flash', 'STDIN'], input: flashHex },
    ...writeEeprom,
    { step: 'start', args: ['start'] },
  ];
}

/** A board that has just been sent to its bootloader takes a moment to appear, and udev another. */
async function awaitBootloader(
  signal: AbortSignal,
  system: FlashSystem,
): Promise<Result<Target, FlashProblem>> {
  for (let looks = 1; ; looks++) {
    const found = await findOnlyBootloader(system);
    if (signal.aborted) return refuse(cancelled(false));
    const mayAppear = !found.ok && ['no-bootloader', 'no-access'].includes(found.error.code);
    if (!mayAppear || looks === LOOKS) return found;
    await new Promise((wake) => setTimeout(wake, LOOK_INTERVAL_MS));
  }
}

/** A bootloader that appears where there was none, once our board has left the bus, is our board's. */
async function reachBoard(
  { enterBootloader, signal }: FlashJob,
  system: FlashSystem,
): Promise<Result<Target, Refusal>> {
  if (enterBootloader) {
    const waiting = await countBootloaders(system);
    if (!waiting.ok) return waiting;
    if (waiting.value > 0) return refuse(ANOTHER_IS_WAITING);
    const entered = await enterBootloader();
    if (!entered.ok) return entered;
  }
  return awaitBootloader(signal, system);
}

/** Replaces a board's program. Every command names that board, so no other can take its place. */
export async function flashBoard(
  job: FlashJob,
  system: FlashSystem = THIS_SYSTEM,
): Promise<Result<void, Refusal>> {
  const version = await findFlasher(system);
  if (!version.ok) return version;
  const target = await reachBoard(job, system);
  if (!target.ok) return target;

  let currentStep: FlashStep | undefined;
  for (const { step, args, input } of commandsFor(job, version.value)) {
    if (step !== currentStep) job.onStep(step);
    currentStep = step;
    const run = await system.run([target.value, ...args], { input, signal: job.signal });
    // A board that starts promptly has left the bus before the tool can let go of it.
    const leftEarly = step === 'start' && run.output.includes('failed to release interface');
    if (succeeded(run) || leftEarly) continue;
    const isUnplugged = step !== 'start' && (await hasLeftTheBus(target.value, system));
    return refuse(isUnplugged ? UNPLUGGED_PART_WAY : explainStep(step, run));
  }
  return done;
}
