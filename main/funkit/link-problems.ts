import type { Refusal } from '../../common/result';
import { errorCode, firstLine } from './ports/port-problems';
import { PROTOCOL_VERSION } from './protocol/lines';

/** Why a link is down, or a command was not carried out. */
export type LinkProblem = Refusal<
  | 'unplugged'
  | 'port-failed'
  | 'silent'
  | 'no-greeting'
  | 'no-reply'
  | 'other-version'
  | 'faulty'
  | 'not-connected'
  | 'overloaded'
  | 'no-game'
  | 'stayed'
  | 'rejected'
>;

export const UNPLUGGED: LinkProblem = {
  code: 'unplugged',
  message:
    'The kit was unplugged or reset. Plug it in again. Its RESET button alone starts the bootloader, so replug it after that too.',
};

/** What Linux and macOS say of a device that has gone. Windows gives only a sentence. */
const UNPLUGGED_CODES: unknown[] = ['ENXIO', 'EIO', 'ENODEV', 'EBADF'];

/** An open port has failed. If it is no longer listed either, the finder calls it unplugged. */
export function explainPortError(error: unknown): LinkProblem {
  if (UNPLUGGED_CODES.includes(errorCode(error))) return UNPLUGGED;
  const reason = firstLine(error);
  // serialport 13 fails in this way on every write, on Windows on ARM.
  const remedy = /GetOverlappedResult.*Invalid handle/i.test(reason)
    ? 'This is a fault in the serial port driver on Windows on ARM. Virtual kits work without it.'
    : 'Unplug the kit and plug it in again.';
  return { code: 'port-failed', message: `The kit's port failed (${reason}). ${remedy}` };
}

export const SILENT: LinkProblem = {
  code: 'silent',
  message: 'The kit has gone silent. Check its cable, or unplug it and plug it in again.',
};

export const NO_GREETING: LinkProblem = {
  code: 'no-greeting',
  message:
    'The port opened, but no funkit answered. Check that it is the right port, and that the kit has been flashed by this app.',
};

export const NO_REPLY: LinkProblem = {
  code: 'no-reply',
  message: 'The kit is running but ignores commands. Unplug it and plug it in again.',
};

export const NOT_CONNECTED: LinkProblem = {
  code: 'not-connected',
  message: 'The kit is not connected. Try again once it is.',
};

export const OVERLOADED: LinkProblem = {
  code: 'overloaded',
  message: 'Too many commands are waiting for the kit. Try again in a moment.',
};

export const NO_GAME: LinkProblem = {
  code: 'no-game',
  message: 'The kit runs another program. Flash the Battleships firmware to play on it.',
};

export const STAYED: LinkProblem = {
  code: 'stayed',
  message: 'The kit did not go to its bootloader. Press its RESET button, and try again.',
};

export const otherVersion = (version: number): LinkProblem => ({
  code: 'other-version',
  message: `The kit speaks version ${version} of the protocol, and this app speaks version ${PROTOCOL_VERSION}. ${
    version > PROTOCOL_VERSION ? 'Update the app, or flash' : 'Flash'
  } the kit with this app's firmware.`,
});

export const faulty = (fault: string): LinkProblem => ({
  code: 'faulty',
  message: `The kit is faulty: ${fault}. Restart it, and flash it again if this recurs.`,
});

const REJECTIONS: Record<string, string> = {
  state: 'its game has moved on. Check its display and try again',
  argument: 'that is not legal in its game. Choose again',
};

export const rejected = (command: string, code: string): LinkProblem => ({
  code: 'rejected',
  message: `The kit refused "${command}": ${
    Object.hasOwn(REJECTIONS, code)
      ? REJECTIONS[code]
      : "it does not understand it. Flash it with this app's firmware"
  }.`,
});

const VIRTUAL_MESSAGES: Partial<Record<string, string>> = {
  unplugged:
    'The virtual kit has been reset or has closed its USB port. Reset it if it stays away.',
  silent:
    'The virtual kit is paused, has stopped, or keeps interrupts off. Resume it, or reset it.',
  'no-greeting':
    'The virtual kit does not answer. Resume it if it is paused, or load the Battleships firmware.',
  'no-reply': 'The virtual kit ignores commands. Reset it.',
};

/** The same cause, with a remedy that needs no cable. */
export const forVirtualKit = ({ code, message }: Refusal): Refusal => ({
  code,
  message: VIRTUAL_MESSAGES[code] ?? message,
});
