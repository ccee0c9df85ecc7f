// Finding Atmel's bootloader. It has no serial number, so a board there is known only by being the
// only one, and from then on by its USB address.
import { ok, refuse, type Result } from '../../../common/result';
import type { FlashSystem } from './dfu-programmer';
import {
  explainNoAnswer,
  noAccess,
  noBootloader,
  SEVERAL_ARE_WAITING,
  type FlashProblem,
} from './flash-problems';

const CHIP = 'atmega32u2';

/** Names one bootloader to dfu-programmer, by chip, USB bus and address: `atmega32u2:1,9`. */
export type Target = `${typeof CHIP}:${string}`;

/** No bus has this number, so dfu-programmer passes over every USB device and opens none. */
const NO_SUCH_TARGET: Target = `${CHIP}:999,999`;

/** At this debug level, dfu-programmer prints the ID of each device that it looks at. */
const HARMLESS_QUESTION = ['get', 'bootloader-version', '--debug', '101'];
const BOOTLOADER_LINE = /: 0x03eb, 0x2ff0\s*$/gm;
const ADDRESS_LINE = /found device at USB:(\d+,\d+)/;
const NOT_OPENED = 'no device present';

async function ask(
  target: Target | typeof CHIP,
  { run, platform }: FlashSystem,
): Promise<Result<string, FlashProblem>> {
  const asked = await run([target, ...HARMLESS_QUESTION]);
  // The exit status says nothing here, since a locked bootloader may refuse the question.
  const answered = asked.ending.kind === 'exited' && !asked.output.includes("can't init libusb");
  return answered ? ok(asked.output) : refuse(explainNoAnswer(asked, platform));
}

/** Counts those that this user may not open, too. */
export async function countBootloaders(system: FlashSystem): Promise<Result<number, FlashProblem>> {
  const output = await ask(NO_SUCH_TARGET, system);
  return output.ok ? ok(output.value.match(BOOTLOADER_LINE)?.length ?? 0) : output;
}

/** Refuses unless there is exactly one bootloader, and it can be opened. */
export async function findOnlyBootloader(
  system: FlashSystem,
): Promise<Result<Target, FlashProblem>> {
  const output = await ask(CHIP, system);
  if (!output.ok) return output;
  // Counted second, so that a board which appears between the two runs is not missed.
  const count = await countBootloaders(system);
  if (!count.ok) return count;
  if (count.value > 1) return refuse(SEVERAL_ARE_WAITING);

  const [, address] = ADDRESS_LINE.exec(output.value) ?? [];
  if (!address || count.value === 0) return refuse(noBootloader(system.platform));
  if (output.value.includes(NOT_OPENED)) return refuse(noAccess(system.platform));
  return ok<Target>(`${CHIP}:${address}`);
}

export async function hasLeftTheBus(target: Target, system: FlashSystem): Promise<boolean> {
  const output = await ask(target, system);
  return output.ok && !ADDRESS_LINE.test(output.value);
}
