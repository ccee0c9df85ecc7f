import type { Command } from 'commander';
import type { SpliceOptions } from '../../../app/splicing/splice-program';
import { makeHex } from '../../../emulator/hex';
import { printable } from '../../../formats/printable';
import { isOurFirmware } from '../../../funkit/flash/our-firmware';
import { errorCode } from '../../../storage/files/disk';
import { loadProgram } from '../load-program';
import { CliRefusal } from '../options';
import { isSameFile } from '../same-file';
import { writeOutput } from '../write-output';
import { describe, spliceFile, unboundedRamOption } from './program-file';

async function splice(file: string, options: SpliceOptions & { out: string }): Promise<void> {
  const { out } = options;
  const program = await loadProgram(file);
  const { image, eeprom } = program;
  if (await isSameFile(file, out)) {
    throw new CliRefusal(
      `${printable(out)} is the program itself, which is never changed. Name another file with --out.`,
    );
  }
  if (isOurFirmware(image)) {
    throw new CliRefusal(
      `${printable(file)} is this app's own firmware, which mirrors itself and needs no agent. Flash it as it is, with battleships flash.`,
    );
  }
  const spliced = await spliceFile(program, file, options);
  await writeOutput(out, makeHex(spliced.image, eeprom)).catch((error: unknown) => {
    throw new CliRefusal(
      `Cannot write ${printable(out)} (${errorCode(error)}). Name a writable file with --out.`,
    );
  });
  console.log(describe(spliced));
}

export function addSpliceCommand(program: Command): void {
  program
    .command('splice')
    .description('add the mirror agent to a funkit program, and report the flash and RAM left')
    .argument('<file>', 'the program, as a .hex file or an ELF such as game.out')
    .requiredOption('--out <file>', 'the .hex file to write')
    .addOption(unboundedRamOption())
    .action(splice);
}
