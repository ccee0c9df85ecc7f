// What `splice` and `flash` share: a program's file, and what became of it.
import { basename } from 'node:path';
import type { Carried } from '../../../../common/mirror';
import { spliceProgram, type Spliced } from '../../../app/splicing/splice-program';
import { printable } from '../../../formats/printable';
import { resourcePath } from '../../paths';
import { loadProgram } from '../load-program';
import { CliRefusal } from '../options';

export async function spliceImage(image: Uint8Array, path: string): Promise<Spliced> {
  const agent = await loadProgram(resourcePath('firmware', 'agent.hex'));
  const spliced = spliceProgram(image, agent.image, basename(path));
  if (spliced.ok) return spliced.value;
  const name = printable(path);
  throw new CliRefusal(
    `${name}: ${spliced.error.message}\nTo flash it as it is, with no mirror: battleships flash --plain ${name}`,
  );
}

const KEYS: Record<Carried, string> = {
  carried: "the app's and the board's both work",
  unused: 'the program reads none',
  'not-carried': "not all can be carried over USB, so use the board's own",
};

const INFRARED: Record<Carried, string> = {
  carried: 'carried over USB',
  unused: 'the program uses none',
  'not-carried': 'cannot be carried over USB; only the USART (ir_uart) can',
};

const bytes = (count: number): string => `${count.toLocaleString('en')} bytes`;

export function describe({ program, flashLeft, ramLeft }: Spliced): string {
  const name = printable(program.name);
  return [
    ramLeft === null
      ? `${name} already has the mirror agent.`
      : `Spliced the mirror agent into ${name}, and tried it on the emulator.`,
    `  Flash left  ${bytes(flashLeft)}`,
    ...(ramLeft === null ? [] : [`  RAM left    ${bytes(ramLeft)}`]),
    `  Keys        ${KEYS[program.keys]}`,
    `  Infrared    ${INFRARED[program.infrared]}`,
  ].join('\n');
}
