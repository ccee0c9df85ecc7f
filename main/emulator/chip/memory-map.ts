// The ATmega32U2. Registers are given by data address, and interrupts by vector number.

export const FLASH_BYTES = 0x8000;
export const BOOTLOADER_START = 0x7000;
/** The program counter counts words, and wraps. */
export const PC_MASK = 0x3fff;

export const IO_START = 0x20;
export const RAM_START = 0x100;
export const RAM_END = 0x4ff;

export const SMCR = 0x53;
export const MCUSR = 0x54;
export const MCUCR = 0x55;
export const SPMCSR = 0x57;
export const SPL = 0x5d;
export const SPH = 0x5e;
export const SREG = 0x5f;

/** MCUSR's record of why the chip was last reset. */
export const ResetCause = { powerOn: 0x01, external: 0x02, watchdog: 0x08 } as const;
export type ResetCause = (typeof ResetCause)[keyof typeof ResetCause];

export const Vector = {
  int0: 1,
  pinChange0: 9,
  usbGeneral: 11,
  usbEndpoint: 12,
  watchdog: 13,
  timer1CompareA: 15,
  timer1Overflow: 18,
  timer0CompareA: 19,
  timer0Overflow: 21,
  usartReceived: 23,
  usartEmpty: 24,
  usartSent: 25,
  eepromReady: 27,
} as const;

/** A set of pins is one word: port B in the low byte, then C, then D. */
export const pinB = (bit: number): number => 1 << bit;
export const pinC = (bit: number): number => 1 << (8 + bit);
export const pinD = (bit: number): number => 1 << (16 + bit);
