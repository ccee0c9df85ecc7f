import { Option, type Command } from 'commander';
import type { FlashStep } from '../../../../common/api/views/flash';
import { contentsOf, requireProgram } from '../../../app/flashing/flashable';
import type { SpliceOptions } from '../../../app/splicing/splice-program';
import type { Memories } from '../../../emulator/program/memories';
import { printable } from '../../../formats/printable';
import { countBootloaders } from '../../../funkit/flash/bootloaders';
import { THIS_SYSTEM } from '../../../funkit/flash/dfu-programmer';
import { flashBoard } from '../../../funkit/flash/flash';
import { findFlasher } from '../../../funkit/flash/flasher-version';
import { isOurFirmware } from '../../../funkit/flash/our-firmware';
import { asEnumerated, speakerOf } from '../../../funkit/ports/serial-numbers';
import { systemPorts, type ListedPort, type SerialPorts } from '../../../funkit/ports/serial-ports';
import { sendPortToBootloader } from '../../../funkit/to-bootloader';
import { resourcePath } from '../../paths';
import { loadProgram } from '../load-program';
import { CliRefusal, orRefuse } from '../options';
import { describe, spliceFile, unboundedRamOption } from './program-file';

interface FlashOptions extends SpliceOptions {
  plain?: boolean;
  port?: string;
  bootloader?: boolean;
}

const STEPS: Record<FlashStep, string> = {
  erase: 'Erasing the board. Its old program is lost, since the bootloader cannot read one back.',
  flash: 'Writing the program.',
  start: 'Starting it.',
};

async function chooseMemories(file: string | undefined, options: FlashOptions): Promise<Memories> {
  const path = file ?? resourcePath('firmware', 'battleships.hex');
  const program = orRefuse(requireProgram(await loadProgram(path), printable(path)));
  if (options.plain || isOurFirmware(program.image)) return program;
  const spliced = await spliceFile(program, path, options);
  console.log(describe(spliced));
  return { ...program, image: spliced.image };
}

/** The port of the kit to flash, or null for a board in its bootloader. Never one of two by guess. */
async function chooseKit(ports: SerialPorts, options: FlashOptions): Promise<ListedPort | null> {
  if (options.bootloader) return null;
  if (options.port !== undefined) return { path: options.port };

  const listing = await ports.list();
  if (!listing.ok) {
    throw new CliRefusal(
      `${listing.error.message}\nName the board with --port, or press its RESET button and add --bootloader.`,
    );
  }
  const kits = listing.value
    .map(({ path, serialNumber = '' }) => ({ path, serialNumber: asEnumerated(serialNumber) }))
    .filter(({ serialNumber }) => speakerOf(serialNumber));
  const isOneWaiting = orRefuse(await countBootloaders(THIS_SYSTEM)) > 0;
  const choices = [
    ...kits.map(({ path, serialNumber }) => `--port ${path}  (${serialNumber})`),
    ...(isOneWaiting ? ['--bootloader  (the board that is waiting in its bootloader)'] : []),
  ];
  if (choices.length <= 1) return kits[0] ?? null;
  throw new CliRefusal(
    [
      'More than one board is plugged in, so nothing has been erased. Unplug the others, or name one:',
      ...choices.map((choice) => `  ${printable(choice)}`),
    ].join('\n'),
  );
}

async function flash(memories: Memories, ports: SerialPorts, options: FlashOptions): Promise<void> {
  orRefuse(await findFlasher());
  const kit = await chooseKit(ports, options);
  console.log(
    kit
      ? `Sending the board on ${printable(kit.path)} to its bootloader.`
      : "Waiting for the board's bootloader. If nothing happens, press RESET on the board.",
  );

  const interrupted = new AbortController();
  const interrupt = (): void => interrupted.abort();
  process.once('SIGINT', interrupt);
  const flashed = await flashBoard({
    ...contentsOf(memories),
    enterBootloader: kit && (() => sendPortToBootloader(ports, kit)),
    onStep: (step) => console.log(STEPS[step]),
    signal: interrupted.signal,
  });
  process.off('SIGINT', interrupt);
  orRefuse(flashed);
  console.log('The board is running its new program.');
}

export function addFlashCommand(program: Command, ports: SerialPorts = systemPorts): void {
  program
    .command('flash')
    .summary('add the mirror agent to a program, and flash it to a funkit with dfu-programmer')
    .description(
      "Add the mirror agent to a program, and flash it to a funkit with dfu-programmer. The board's old program is lost.",
    )
    .argument(
      '[file]',
      "a .hex file or an ELF such as game.out; the default is this app's firmware",
    )
    .option('--plain', 'flash the file as it is, with no mirror')
    .addOption(unboundedRamOption())
    .option('--port <path>', 'flash the board on this serial port')
    .addOption(
      new Option('--bootloader', 'flash the board that is waiting in its bootloader').conflicts(
        'port',
      ),
    )
    .action(async (file: string | undefined, options: FlashOptions) =>
      flash(await chooseMemories(file, options), ports, options),
    );
}
