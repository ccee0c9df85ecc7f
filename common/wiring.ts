import type { KitKey } from './kits';
import { DDRB, DDRC, PINB, pinB, PINC, pinC, PIND, pinD, PORTB, PORTC } from './atmega32u2';

// The UCFK4's circuit.

/** West to east. Active low. */
export const COLUMN_PINS = [pinC(6), pinB(7), pinC(4), pinC(7), pinC(5)];
/** North to south. Active low. */
export const ROW_PINS = [6, 5, 4, 3, 2, 1, 0].map(pinB);
export const BLUE_LED_PIN = pinC(2);

/** The navswitch shares the column pins. */
export const NAVSWITCH_PINS: Record<Exclude<KitKey, 'button'>, number> = {
  east: pinC(6),
  west: pinB(7),
  push: pinC(4),
  north: pinC(7),
  south: pinC(5),
};
export const BUTTON_PIN = pinD(7);

/** The infrared LED lies between these two. */
export const INFRARED_ANODE = pinD(0);
export const INFRARED_CATHODE = pinD(3);
export const INFRARED_INPUT = pinD(2);

/** The add-on piezo lies between these two, or between the first and ground. */
export const PIEZO_PLUS = pinD(6);
export const PIEZO_MINUS = pinD(4);

export const allOf = (pins: number[]): number => pins.reduce((all, pin) => all | pin, 0);

/** The bits of each input register that have a key on them. */
export const KEY_BITS = new Map([
  [PINB, 0x80],
  [PINC, 0xf0],
  [PIND, 0x80],
]);

/** A write to one of these can change an LED. */
export const LED_REGISTERS = [PINB, DDRB, PORTB, PINC, DDRC, PORTC];
