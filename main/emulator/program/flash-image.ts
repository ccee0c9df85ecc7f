import { BOOTLOADER_START } from '../../../common/atmega32u2';

/** Bytes, and the address at which the first belongs. */
export type Block = readonly [address: number, bytes: Uint8Array];

/** The GNU linker places EEPROM, fuses and lock bits from here up. They are not part of flash. */
const OTHER_MEMORIES_START = 0x810000;

const inFlash = (blocks: Block[]): Block[] =>
  blocks.filter(([address, bytes]) => address < OTHER_MEMORIES_START && bytes.length > 0);

export const flashNeeded = (blocks: Block[]): number =>
  inFlash(blocks).reduce((end, [address, bytes]) => Math.max(end, address + bytes.length), 0);

/** Null if the blocks do not fit below the bootloader. */
export function flashImage(blocks: Block[]): Uint8Array | null {
  const size = flashNeeded(blocks);
  if (size > BOOTLOADER_START) return null;
  const image = new Uint8Array(size).fill(0xff);
  for (const [address, bytes] of inFlash(blocks)) image.set(bytes, address);
  return image;
}
