// What the program uses of the things that the agent needs, or could stand in for.
import * as chip from '../../../common/atmega32u2';
import { Vector } from '../../../common/atmega32u2';
import { KEY_BITS } from '../../../common/wiring';
import type { Carried } from '../../../common/mirror';
import type { Purpose, PlannedChange } from './changes';
import { HAZARD_REGISTERS } from './hazards';
import type { SpliceProblem } from './problems';
import type { Access } from './reading/accesses';
import { findReached, type Code } from './reading/code';
import { bitOf } from './reading/instructions';
import type { Layout } from './reading/layout';

const between = (first: number, last: number): number[] =>
  Array.from({ length: last - first + 1 }, (_, index) => first + index);

const USB_REGISTERS = [chip.PLLCSR, chip.REGCR, ...between(chip.USBCON, chip.UEINT)];
const PIN_CHANGE_REGISTERS = [chip.PCICR, chip.PCMSK0, chip.PCMSK1];
const TIMER_0_REGISTERS = [chip.TIFR0, chip.TIMSK0, ...between(chip.TCCR0A, chip.OCR0B)];
const TIMER_1_REGISTERS = [chip.TIFR1, chip.TIMSK1, ...between(chip.TCCR1A, chip.OCR1CH)];

/** The splicer wants to know of any access to these that a run of the program shows. */
export const REGISTERS_OF_INTEREST = [
  ...[...USB_REGISTERS, ...PIN_CHANGE_REGISTERS, ...TIMER_1_REGISTERS, ...KEY_BITS.keys()],
  ...[chip.UCSR1A, chip.UDR1, chip.CLKPR, chip.WDTCSR, chip.EECR],
  ...[chip.DDRB, chip.PORTB, chip.DDRC, chip.PORTC, ...TIMER_0_REGISTERS],
  ...[chip.GPIOR0, chip.EICRB, chip.EIFR, ...HAZARD_REGISTERS],
];

/** On port D: the receiver, and the infrared LED's cathode. */
const INFRARED_BITS = [2, 3];

const findUse = (accesses: Access[], registers: number[]): Access | undefined =>
  accesses.find(({ address }) => registers.includes(address));

/** The agent's own vectors, but for timer 1's, which it can do without. */
const AGENT_VECTORS = [Vector.INT4, Vector.PCINT0, Vector.PCINT1];

export function findConflict(
  { handlers }: Layout,
  code: Code,
  accesses: Access[],
): SpliceProblem | undefined {
  const usb =
    findUse(accesses, USB_REGISTERS)?.instruction.at ??
    handlers.get(Vector.USB_GEN) ??
    handlers.get(Vector.USB_COM);
  if (usb !== undefined) return { code: 'uses-usb', at: usb };

  for (const vector of AGENT_VECTORS) {
    const at = handlers.get(vector);
    if (at !== undefined) return { code: 'handles-interrupt', at, vector };
  }
  const pinChange = findUse(accesses, PIN_CHANGE_REGISTERS);
  if (pinChange) return { code: 'uses-pin-change', at: pinChange.instruction.at };

  const [spm] = findReached(code, 'spm');
  return spm && { code: 'writes-flash', at: spm.at };
}

export const usesTimer0 = (accesses: Access[]): boolean =>
  findUse(accesses, TIMER_0_REGISTERS) !== undefined;

export const usesTimer1 = (accesses: Access[]): boolean =>
  findUse(accesses, TIMER_1_REGISTERS) !== undefined;

export const usesChannelC = ({ handlers }: Layout, accesses: Access[]): boolean =>
  handlers.has(Vector.TIMER1_COMPC) || findUse(accesses, [chip.OCR1CL, chip.OCR1CH]) !== undefined;

export const touchesInfraredPins = (accesses: Access[]): boolean =>
  accesses.some(
    ({ instruction: { operation, opcode }, address }) =>
      (operation === 'skip-on-io-bit' || operation === 'change-io-bit') &&
      [chip.PIND, chip.DDRD, chip.PORTD].includes(address) &&
      INFRARED_BITS.includes(bitOf(opcode)),
  );

/** Whether every read of this kind has its stub. `otherwise` is for a program that has nothing of the kind to redirect. */
export function forwardingOf(
  purpose: Purpose,
  changes: PlannedChange[],
  left: readonly object[],
  otherwise: Carried,
): Carried {
  const own = changes.filter(({ purposes }) => purposes.includes(purpose));
  if (own.length === 0) return otherwise;
  return own.some((change) => left.includes(change)) ? 'not-carried' : 'carried';
}
