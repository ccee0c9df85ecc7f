// The real dfu-programmer, on the model in bootloader-model.c. Used by Vitest and Playwright alike.
import { execFileSync } from 'node:child_process';
import { chmodSync, mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { BOOTLOADER_START, EEPROM_BYTES } from '../../../common/atmega32u2';
import { makeHex } from '../../emulator/hex';
import { shellQuoted } from '../../../common/shell-quoted';
import { appFolder } from '../../hosts/paths';

const SOURCE = join(appFolder(), 'main', 'funkit', 'testing', 'bootloader-model.c');

const FAULTS = ['none', 'forbidden', 'unplugs', 'crashes', 'drops-a-bit'] as const;
export type Fault = (typeof FAULTS)[number];

/** In a board's file, these four bytes follow the two memories. */
const ON_BUS = BOOTLOADER_START + EEPROM_BYTES;
const [UNLOCKED, STARTED, FAULT] = [ON_BUS + 1, ON_BUS + 2, ON_BUS + 3];

/** Every byte of a new board's flash and EEPROM, standing for its owner's program and data. */
export const OLD_BYTE = 0x5a;

export class ModelFunkit {
  constructor(private readonly path: string) {
    writeFileSync(path, Buffer.alloc(FAULT + 1).fill(OLD_BYTE, 0, ON_BUS));
    // The app under test may run as another user.
    chmodSync(path, 0o666);
  }

  /** As pressing RESET does. The fault lasts until the next time. */
  enterBootloader(fault: Fault = 'none'): this {
    const file = readFileSync(this.path);
    [file[ON_BUS], file[UNLOCKED], file[STARTED], file[FAULT]] = [1, 0, 0, FAULTS.indexOf(fault)];
    writeFileSync(this.path, file, { flag: 'r+' });
    return this;
  }

  unplug(): void {
    writeFileSync(this.path, readFileSync(this.path).fill(0, ON_BUS), { flag: 'r+' });
  }

  /** Up to the last byte that is not erased. */
  get image(): Uint8Array {
    const flash = readFileSync(this.path).subarray(0, BOOTLOADER_START);
    return Uint8Array.from(flash.subarray(0, flash.findLastIndex((byte) => byte !== 0xff) + 1));
  }

  /** Writes the flash to a .hex file, for an emulator to run, and gives the file's path. */
  saveImage(): string {
    writeFileSync(`${this.path}.hex`, makeHex(this.image));
    return `${this.path}.hex`;
  }

  get eeprom(): Uint8Array {
    return Uint8Array.from(readFileSync(this.path).subarray(BOOTLOADER_START, ON_BUS));
  }

  get isStarted(): boolean {
    return readFileSync(this.path)[STARTED] === 1;
  }

  get isUntouched(): boolean {
    const memories = readFileSync(this.path).subarray(0, ON_BUS);
    return memories.every((byte) => byte === OLD_BYTE);
  }
}

let library: Buffer | undefined;

/** With `folder` first on PATH, dfu-programmer sees the boards that are added here, and no others. */
export class ModelUsb {
  readonly libraryPath: string;
  private boards = 0;

  constructor(readonly folder: string) {
    mkdirSync(folder, { recursive: true });
    this.libraryPath = join(folder, 'libusb-1.0.so.0');
    if (library) writeFileSync(this.libraryPath, library);
    else execFileSync('cc', ['-shared', '-fPIC', '-Wall', '-o', this.libraryPath, SOURCE]);
    library ??= readFileSync(this.libraryPath);

    const here = shellQuoted(folder);
    const script = `#!/bin/sh\nBOARDS=${here} LD_LIBRARY_PATH=${here} exec /usr/bin/dfu-programmer "$@"\n`;
    writeFileSync(join(folder, 'dfu-programmer'), script, { mode: 0o755 });
  }

  /** A board that runs its old program. dfu-programmer finds boards in the order that they are added. */
  addBoard(): ModelFunkit {
    return new ModelFunkit(join(this.folder, String(++this.boards)));
  }
}
