// What the app sends to the mirror agent. See docs/reference/protocols.md.
import type { KitKey } from '../../../common/kits';

/** How the serial number of a board with the agent begins. */
export const MIRROR_SERIAL_PREFIX = 'FKM-';

export type MirrorCommand =
  /** Starts the reports, or greets again. It releases every key. */
  | { kind: 'hello' }
  | { kind: 'keys'; held: readonly KitKey[] }
  | { kind: 'infrared'; byte: number }
  | { kind: 'bootloader' }
  | { kind: 'restart' };

const START = 0xf5;
const CODES = { hello: 0x81, keys: 0x82, infrared: 0x83, bootloader: 0x84, restart: 0x84 } as const;
const RESET_VALUES = { bootloader: 0xb0, restart: 0xb1 } as const;

const KEY_BITS: Record<KitKey, number> = {
  west: 0x01,
  button: 0x02,
  push: 0x10,
  south: 0x20,
  east: 0x40,
  north: 0x80,
};

function valueOf(command: MirrorCommand): number {
  switch (command.kind) {
    case 'hello':
      return 0;
    case 'keys':
      return command.held.reduce((bits, key) => bits | KEY_BITS[key], 0);
    case 'infrared':
      return command.byte;
    case 'bootloader':
    case 'restart':
      return RESET_VALUES[command.kind];
  }
}

export function makeCommand(command: MirrorCommand): Uint8Array {
  const [code, value] = [CODES[command.kind], valueOf(command)];
  return Uint8Array.of(START, code, value, ~(code + value));
}
