import {
  BOOTLOADER_START,
  EEPROM_BYTES,
  FLASH_BYTES,
  GNU_EEPROM_START,
} from '../../../common/atmega32u2';
import { ok, refuse, type Result } from '../../../common/result';
import type { Program } from './program';

/** Bytes, and the address at which the first belongs. */
export type Block = readonly [address: number, bytes: Uint8Array];

export type Memories = Pick<Program, 'image' | 'eeprom'>;

export interface Overflow {
  memory: 'flash' | 'EEPROM';
  needed: number;
  available: number;
}

/** The GNU linker places fuses and lock bits from here up. The bootloader cannot write them. */
const FUSES_START = 0x820000;

/** The blocks that start in a range, by their offsets into it. */
const blocksIn = (blocks: Block[], start: number, end: number): Block[] =>
  blocks
    .filter(([address, bytes]) => address >= start && address < end && bytes.length > 0)
    .map(([address, bytes]) => [address - start, bytes]);

/** A file may be padded to the chip's size. Where the bootloader is, 0xFF asks for nothing. */
function withoutPadding([address, bytes]: Block): Block {
  if (address + bytes.length > FLASH_BYTES) return [address, bytes];
  const programmed = bytes.findLastIndex((byte) => byte !== 0xff) + 1;
  return [address, bytes.subarray(0, Math.max(programmed, BOOTLOADER_START - address))];
}

function imageOf(
  blocks: Block[],
  memory: Overflow['memory'],
  available: number,
): Result<Uint8Array, Overflow> {
  const needed = blocks.reduce((end, [address, bytes]) => Math.max(end, address + bytes.length), 0);
  if (needed > available) return refuse({ memory, needed, available });
  const image = new Uint8Array(needed).fill(0xff);
  for (const [address, bytes] of blocks) image.set(bytes, address);
  return ok(image);
}

/** Sorts a file's blocks into flash, below the bootloader, and EEPROM. */
export function memoriesOf(blocks: Block[]): Result<Memories, Overflow> {
  const inFlash = blocksIn(blocks.map(withoutPadding), 0, GNU_EEPROM_START);
  const flash = imageOf(inFlash, 'flash', BOOTLOADER_START);
  if (!flash.ok) return flash;
  const eeprom = imageOf(blocksIn(blocks, GNU_EEPROM_START, FUSES_START), 'EEPROM', EEPROM_BYTES);
  if (!eeprom.ok) return eeprom;
  return ok({ image: flash.value, ...(eeprom.value.length > 0 && { eeprom: eeprom.value }) });
}
