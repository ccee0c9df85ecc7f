// What `splice` and `flash` share: a program's file, and what became of it.
import { basename } from 'node:path';
import { Option } from 'commander';
import type { Carried } from '../../../../common/mirror';
import { describeSpliceProblem } from '../../../app/splicing/messages';
import { spliceProgram, type SpliceOptions } from '../../../app/splicing/splice-program';
import type { Spliced } from '../../../app/splicing/spliced';
import type { Program } from '../../../emulator/program/program';
import { printable } from '../../../formats/printable';
import type { SplicedImage } from '../../../funkit/splice/splice';
import { resourcePath } from '../../paths';
import { loadProgram } from '../load-program';
import { CliRefusal } from '../options';

const ALLOW_UNBOUNDED_RAM = '--allow-unbounded-ram';

export const unboundedRamOption = (): Option =>
  new Option(
    ALLOW_UNBOUNDED_RAM,
    'go ahead with a program that uses malloc, variable arrays or recursion, and so may run out of RAM',
  );

export async function spliceFile(
  program: Program,
  path: string,
  options: SpliceOptions,
): Promise<Spliced> {
  const agent = await loadProgram(resourcePath('firmware', 'agent.hex'));
  const spliced = spliceProgram(program, agent.image, basename(path), options);
  if (spliced.ok) return spliced.value;
  const name = printable(path);
  const isOwnersChoice = spliced.error.code === 'ram-unbounded';
  throw new CliRefusal(
    [
      `${name}: ${printable(describeSpliceProblem(spliced.error, program.symbols))}`,
      ...(isOwnersChoice ? [`To accept that risk, add ${ALLOW_UNBOUNDED_RAM}.`] : []),
      `To flash it as it is, with no mirror: battleships flash --plain ${name}`,
    ].join('\n'),
  );
}

const KEYS: Record<Carried, string> = {
  carried: "the app's and the board's both work",
  unused: 'the program reads none',
  'not-carried': "the app cannot press them all, so use the board's own",
};

const INFRARED: Record<Carried, string> = {
  carried: 'forwarded over USB',
  unused: 'the program uses none',
  'not-carried': 'not forwarded: the app forwards the bytes of ir_uart, not pulses on the pins',
};

const bytes = (count: number): string => `${count.toLocaleString('en')} bytes`;

const describeRam = (left: SplicedImage['ramLeft']): string =>
  typeof left === 'number' ? bytes(left) : 'not known, since its heap or stack has no bound';

export function describe({ program, flashLeft, ramLeft }: Spliced): string {
  const name = printable(program.name);
  return [
    ramLeft === null
      ? `${name} already has the mirror agent.`
      : `Spliced the mirror agent into ${name}, and tried it on the emulator.`,
    `  Flash left  ${bytes(flashLeft)}`,
    ...(ramLeft === null ? [] : [`  RAM left    ${describeRam(ramLeft)}`]),
    `  Keys        ${KEYS[program.keys]}`,
    `  Infrared    ${INFRARED[program.infrared]}`,
  ].join('\n');
}
