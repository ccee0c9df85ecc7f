import { delimiter } from 'node:path';
import { onTestFinished, vi } from 'vitest';
import { scratchFolder } from '../../testing/scratch-folder';
import { ModelUsb } from './bootloader-model';

/** For the rest of this test, dfu-programmer meets the model in place of the computer's USB. */
export function modelUsbOnPath(): ModelUsb {
  const usb = new ModelUsb(scratchFolder());
  vi.stubEnv('PATH', `${usb.folder}${delimiter}${process.env.PATH}`);
  onTestFinished(() => void vi.unstubAllEnvs());
  return usb;
}
