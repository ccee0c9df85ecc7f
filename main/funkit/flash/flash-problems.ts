// dfu-programmer 0.6 exits with 1 whatever went wrong, and 1.x gives one status to an absent board
// and a forbidden one. So failures are told apart mostly by the words that they print.
import type { FlashStep } from '../../../common/api/views/flash';
import type { Refusal } from '../../../common/result';
import { UDEV_RULE_REMEDY } from '../ports/port-problems';
import type { ToolRun } from './dfu-programmer';

export type FlashProblem = Refusal<
  | 'no-flasher'
  | 'old-flasher'
  | 'no-libusb'
  | 'broken-flasher'
  | 'no-usb'
  | 'no-bootloader'
  | 'two-boards'
  | 'no-access'
  | 'unplugged'
  | 'not-verified'
  | 'flash-failed'
  | 'not-started'
  | 'cancelled'
>;

const UNCHANGED = 'Nothing has been erased.';
const RECOVERY = 'The bootloader is unharmed: press RESET on the board and flash it again.';

const HOW_TO_INSTALL: Partial<Record<NodeJS.Platform, string>> = {
  darwin: 'Install it with Homebrew: brew install dfu-programmer.',
  win32:
    'Download version 1.0 or later from github.com/dfu-programmer/dfu-programmer/releases, add its folder to PATH, and start this app again.',
};

const howToInstall = (platform: NodeJS.Platform): string =>
  HOW_TO_INSTALL[platform] ??
  'Install the package of that name: on Debian or Ubuntu, sudo apt install dfu-programmer.';

const HOW_TO_GET_LIBUSB: Partial<Record<NodeJS.Platform, string>> = {
  darwin: 'Install it with Homebrew: brew reinstall libusb dfu-programmer.',
  win32: 'Unpack the whole of its download again, keeping any DLL beside dfu-programmer.exe.',
};

export const WINDOWS_DRIVER_REMEDY =
  'Use Zadig (zadig.akeo.ie) to give the device with USB ID 03EB 2FF0 the WinUSB driver.';

const HOW_TO_GET_ACCESS: Partial<Record<NodeJS.Platform, string>> = {
  linux: UDEV_RULE_REMEDY,
  win32: `It needs a driver. ${WINDOWS_DRIVER_REMEDY}`,
};

export const oldFlasher = (version: string, platform: NodeJS.Platform): FlashProblem => ({
  code: 'old-flasher',
  message: `dfu-programmer ${version} is too old: it cannot ${
    platform === 'win32' ? 'use the WinUSB driver, or ' : ''
  }tell one board from another. ${howToInstall(platform)}`,
});

export const NO_USB: FlashProblem = {
  code: 'no-usb',
  message:
    'dfu-programmer cannot reach USB. If this is a container or a virtual machine, pass the board through to it, or flash from outside.',
};

export const noBootloader = (platform: NodeJS.Platform): FlashProblem => ({
  code: 'no-bootloader',
  message: `No board is waiting in its bootloader. Plug the board in, press its RESET button, and try again.${
    platform === 'win32'
      ? ` If it is still not found, it needs a driver. ${WINDOWS_DRIVER_REMEDY}`
      : ''
  }`,
});

export const noAccess = (platform: NodeJS.Platform): FlashProblem => ({
  code: 'no-access',
  message: `The board's bootloader is there but cannot be opened. ${
    HOW_TO_GET_ACCESS[platform] ?? 'Close any other flashing tool and try again.'
  }`,
});

export const ANOTHER_IS_WAITING: FlashProblem = {
  code: 'two-boards',
  message: `Another board is already waiting in its bootloader, and the two could be confused. Unplug it and try again. ${UNCHANGED}`,
};

export const SEVERAL_ARE_WAITING: FlashProblem = {
  code: 'two-boards',
  message: `More than one board is waiting in its bootloader, and they look alike. Unplug all but the one to flash, and try again. ${UNCHANGED}`,
};

export const UNPLUGGED_PART_WAY: FlashProblem = {
  code: 'unplugged',
  message:
    'The board was unplugged or reset part way, so it may have no program. Its bootloader is unharmed: plug it in, press RESET, and flash it again.',
};

export const cancelled = (erased: boolean): FlashProblem => ({
  code: 'cancelled',
  message: erased
    ? `Flashing was cancelled part way, so the board may have no program. ${RECOVERY}`
    : `Flashing was cancelled. ${UNCHANGED}`,
});

/** What went wrong with a run, as a clause about dfu-programmer. */
function reasonFor({ ending, output }: ToolRun): string {
  if (ending.kind === 'crashed') return `it crashed with ${ending.cause}`;
  if (ending.kind === 'not-runnable') return `it could not be started: ${ending.cause}`;
  if (ending.kind === 'timed-out') return 'it took too long';
  return output.trim().split('\n').at(-1)?.trim() || 'it gave no reason';
}

/** Why dfu-programmer did not answer a question that changes nothing on a board. */
export function explainNoAnswer(run: ToolRun, platform: NodeJS.Platform): FlashProblem {
  if (run.output.includes("can't init libusb")) return NO_USB;
  switch (run.ending.kind) {
    case 'aborted':
      return cancelled(false);
    case 'not-found':
      return {
        code: 'no-flasher',
        message: `Flashing needs dfu-programmer, which was not found. ${howToInstall(platform)}`,
      };
    case 'missing-library':
      return {
        code: 'no-libusb',
        message: `dfu-programmer is installed, but cannot load its library, libusb. ${
          HOW_TO_GET_LIBUSB[platform] ??
          'On Debian or Ubuntu: sudo apt install --reinstall libusb-1.0-0.'
        }`,
      };
    default:
      return {
        code: 'broken-flasher',
        message: `dfu-programmer is installed, but does not work (${reasonFor(run)}). Install it again.`,
      };
  }
}

export function explainStep(step: FlashStep, run: ToolRun): FlashProblem {
  if (step === 'start') {
    return {
      code: 'not-started',
      message:
        'The program is installed, but did not start. Unplug the board and plug it in again.',
    };
  }
  if (run.ending.kind === 'aborted') return cancelled(true);
  if (run.output.includes('did not validate')) {
    return {
      code: 'not-verified',
      message: `What was read back from the board differs from what was written. ${RECOVERY}`,
    };
  }
  return {
    code: 'flash-failed',
    message: `dfu-programmer could not ${step} the board (${reasonFor(run)}). ${RECOVERY}`,
  };
}
