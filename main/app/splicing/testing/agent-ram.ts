import { RAM_END } from '../../../../common/atmega32u2';
import { program } from '../../../emulator/testing/programs';
import { SplicedKit } from './spliced-kit';
import { splicedUnchecked } from './programs';

const MAIN_RETURN_ADDRESS_BYTES = 2;

/** Works every part of the agent, under a program that has no stack, and gives the RAM taken. */
export function measureAgentRam(): number {
  const image = program(`
    start_usart(); DDRB = 0x40; DDRC = 0x40;
    for (;;) {
      if (bit_is_set(PIND, 7)) PINB = 0x40;
      if (bit_is_set(UCSR1A, RXC1)) UDR1 = UDR1;
    }`);
  const kit = new SplicedKit(splicedUnchecked(image)).connect();
  for (let round = 0; round < 4; round++) {
    kit.send({ kind: 'infrared', byte: round });
    kit.press('button');
    kit.emulated.usb.setPlugged(false);
    kit.run(10);
    kit.emulated.usb.setPlugged(true);
    kit.connect();
  }
  return RAM_END - kit.emulated.lowestStackPointer - MAIN_RETURN_ADDRESS_BYTES;
}
