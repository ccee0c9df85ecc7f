// Programs of our own, each of which keeps time or drives the display in another way.
import { parseHex } from '../../../emulator/hex';
import { build } from '../../../emulator/testing/programs';
import { splice } from '../../../funkit/splice/splice';
import { signallerSource } from '../../../funkit/testing/signaller';
import { valueOf } from '../../../testing/value-of';
import { spliceProgram } from '../splice-program';
import type { Spliced } from '../spliced';
import { AGENT } from './spliced-kit';

export const compiled = (source: string, flags: string[] = []): Uint8Array =>
  valueOf(parseHex(build(source, flags).hex));

export const spliced = (image: Uint8Array): Spliced =>
  valueOf(spliceProgram({ image, symbols: null }, AGENT, 'game.hex'));

/** Quicker, for a test that is not about the check. */
export const splicedUnchecked = (image: Uint8Array): Uint8Array =>
  valueOf(splice(image, AGENT, 'game')).image;

const signallerWith = (main: string, declarations = ''): Uint8Array =>
  compiled(`${signallerSource()}\n${declarations}\nint main(void) { set_up(); ${main} }`, [
    '-DOWN_MAIN',
  ]);

/** In place of what needs the optimiser: avr-libc's delays, and two writes within four cycles. */
const UNOPTIMISED = `
  #define _delay_us(us) __builtin_avr_delay_cycles(8 * us)
  #define full_speed() asm volatile("sts 0x61, %0 $ sts 0x61, r1" :: "r"((uint8_t)_BV(CLKPCE)))
`;

/** They all behave as signaller.c does. */
export const SIGNALLERS = {
  'built with -Os': () => compiled(signallerSource()),
  'built with -O0': () => compiled(UNOPTIMISED + signallerSource(), ['-O0', '-D_UTIL_DELAY_H_']),
  'built with -O2': () => compiled(signallerSource(), ['-O2']),
  'built with short calls and shared prologues': () =>
    compiled(signallerSource(), ['-mrelax', '-mcall-prologues']),
  'whose pacer resets timer 1': () =>
    signallerWith(
      'TCCR1B = _BV(CS12) | _BV(CS10); for (;;) { while (TCNT1 < 15); TCNT1 = 0; pass(); }',
    ),
  'that waits in delay loops': () => signallerWith('for (;;) { _delay_ms(2); pass(); }'),
  'that scans and receives by interrupt': () =>
    signallerWith(
      `OCR1A = 1999; TCCR1B = _BV(WGM12) | _BV(CS11); TIMSK1 = _BV(OCIE1A); UCSR1B |= _BV(RXCIE1);
       sei(); for (;;) sleep_mode();`,
      'ISR(TIMER1_COMPA_vect) { pass(); } ISR(USART1_RX_vect) { heard = UDR1; }',
    ),
} satisfies Record<string, () => Uint8Array>;

/** A1 is lit for a quarter of the time and A2 for three quarters, 5,000 times a second. */
export const PWM_LOOP = `
  DDRB = 0x60; DDRC = 0x40;
  while (bit_is_clear(PIND, 7)) { PORTB = 0x20; _delay_us(50); PORTB = 0x40; _delay_us(150); }`;
