import { ok, refuse, type Result } from '../../../common/result';
import { THIS_SYSTEM, type FlashSystem } from './dfu-programmer';
import { explainNoAnswer, oldFlasher, type FlashProblem } from './flash-problems';

export const isAtLeast = (version: string, oldest: string): boolean =>
  version.localeCompare(oldest, 'en', { numeric: true }) >= 0;

/**
 * 0.6.1 is the first that can be told a USB address. Windows builds before 0.8.1 use libusb 0.1,
 * with which they cannot use the WinUSB driver or list the bootloaders.
 */
const oldestUsable = (platform: NodeJS.Platform): string =>
  platform === 'win32' ? '0.8.1' : '0.6.1';

/** The version of dfu-programmer, or why it cannot be used and what to do about that. */
export async function findFlasher({ run, platform }: FlashSystem = THIS_SYSTEM): Promise<
  Result<string, FlashProblem>
> {
  const asked = await run(['--version']);
  const [, version] = /^dfu-programmer v?(\d\S*)/m.exec(asked.output) ?? [];
  if (!version) return refuse(explainNoAnswer(asked, platform));
  return isAtLeast(version, oldestUsable(platform))
    ? ok(version)
    : refuse(oldFlasher(version, platform));
}
