// The funkit's chip. Registers are given by data address, and interrupts by vector number.

export const FLASH_BYTES = 0x8000;
export const BOOTLOADER_START = 0x7000;
export const BOOTLOADER_START_WORD = BOOTLOADER_START / 2;
/** The program counter counts words, and wraps. */
export const PC_MASK = 0x3fff;
export const EEPROM_BYTES = 1024;

/** Where the GNU tools put RAM and EEPROM, in their one address space that starts with flash. */
export const GNU_DATA_START = 0x800000;
export const GNU_EEPROM_START = 0x810000;

/** IN, OUT and the bit instructions count their addresses from here. */
export const IO_START = 0x20;
export const RAM_START = 0x100;
export const RAM_END = 0x4ff;

/** The pointer registers, by the number of their low byte. */
export const [X, Y, Z] = [26, 28, 30];

export const SMCR = 0x53;
export const MCUSR = 0x54;
export const MCUCR = 0x55;
export const SPMCSR = 0x57;
export const SPL = 0x5d;
export const SPH = 0x5e;
export const SREG = 0x5f;
export const [PINB, DDRB, PORTB] = [0x23, 0x24, 0x25];
export const [PINC, DDRC, PORTC] = [0x26, 0x27, 0x28];
export const [PIND, DDRD, PORTD] = [0x29, 0x2a, 0x2b];
export const [PCIFR, EIFR, EIMSK, PCICR, PCMSK0, PCMSK1] = [0x3b, 0x3c, 0x3d, 0x68, 0x6b, 0x6c];
export const [EECR, GTCCR, PLLCSR] = [0x3f, 0x43, 0x49];
export const [WDTCSR, CLKPR, REGCR, PRR0, PRR1] = [0x60, 0x61, 0x63, 0x64, 0x65];
export const [TIFR0, TCCR0A, TCCR0B, TCNT0, OCR0B, TIMSK0] = [0x35, 0x44, 0x45, 0x46, 0x48, 0x6e];
export const [TIFR1, TIMSK1, TCCR1A, TCCR1B] = [0x36, 0x6f, 0x80, 0x81];
export const [TCNT1L, TCNT1H, OCR1CL, OCR1CH] = [0x84, 0x85, 0x8c, 0x8d];
export const [GPIOR0, GPIOR1, GPIOR2] = [0x3e, 0x4a, 0x4b];
export const [EICRB, UDIEN, UEDATX] = [0x6a, 0xe2, 0xf1];
export const [UCSR1A, UDR1] = [0xc8, 0xce];
export const [USBCON, UEINT] = [0xd8, 0xf4];

/** MCUSR's record of why the chip was last reset. */
export const ResetCause = { powerOn: 0x01, external: 0x02, watchdog: 0x08 } as const;
export type ResetCause = (typeof ResetCause)[keyof typeof ResetCause];

export const VECTOR_COUNT = 29;
export const VECTOR_WORDS = 2;
/** By avr-libc's names. */
export const Vector = {
  INT0: 1,
  INT4: 5,
  INT7: 8,
  PCINT0: 9,
  PCINT1: 10,
  USB_GEN: 11,
  USB_COM: 12,
  WDT: 13,
  TIMER1_COMPA: 15,
  TIMER1_COMPC: 17,
  TIMER1_OVF: 18,
  TIMER0_COMPA: 19,
  TIMER0_OVF: 21,
  USART1_RX: 23,
  USART1_UDRE: 24,
  USART1_TX: 25,
  EE_READY: 27,
} as const;

/** A set of pins is one word: port B in the low byte, then C, then D. */
export const pinB = (bit: number): number => 1 << bit;
export const pinC = (bit: number): number => 1 << (8 + bit);
export const pinD = (bit: number): number => 1 << (16 + bit);

/** A flash image as instruction words. An odd last byte is padded as erased flash. */
export function wordsOf(image: Uint8Array): Uint16Array {
  const even = new Uint8Array(image.length + (image.length % 2)).fill(0xff);
  even.set(image);
  return new Uint16Array(even.buffer);
}
