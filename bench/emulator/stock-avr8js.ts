import {
  avrInstruction,
  AVRIOPort,
  AVRTimer,
  AVRUSART,
  CPU,
  portBConfig,
  portCConfig,
  portDConfig,
  timer0Config,
  timer1Config,
  usart0Config,
} from 'avr8js';
import { FLASH_BYTES, RAM_END, RAM_START } from '../../common/atmega32u2';
import { TICKS_PER_MS } from '../../main/emulator/chip/clock';

// The ATmega328P's ports and timers are at the same addresses as ours. Its USART is not.
const USART_1 = {
  ...usart0Config,
  UCSRA: 0xc8,
  UCSRB: 0xc9,
  UCSRC: 0xca,
  UBRRL: 0xcc,
  UBRRH: 0xcd,
  UDR: 0xce,
};
const CARRIER_TIMER = { ...timer0Config, compPortB: portDConfig.PORT, compPinB: 0 };

function stockKit(image: Uint8Array): { cpu: CPU; usart: AVRUSART } {
  const flash = new Uint8Array(FLASH_BYTES);
  flash.set(image);
  const cpu = new CPU(new Uint16Array(flash.buffer), RAM_END + 1 - RAM_START);
  for (const config of [portBConfig, portCConfig, portDConfig]) {
    const port = new AVRIOPort(cpu, config);
    // It has no pull-ups, and every key would read as pressed.
    for (let pin = 0; pin < 8; pin++) port.setPin(pin, true);
  }
  new AVRTimer(cpu, CARRIER_TIMER);
  new AVRTimer(cpu, timer1Config);
  return { cpu, usart: new AVRUSART(cpu, USART_1, 1000 * TICKS_PER_MS) };
}

/** Kits made only of what avr8js ships, with their USARTs crossed. Returns a way to run them. */
export function stockAvr8js(image: Uint8Array, count: number): (ms: number) => void {
  const kits = Array.from({ length: count }, () => stockKit(image));
  kits.forEach(({ usart }, index) => {
    usart.onByteTransmit = (byte) => kits[1 - index]?.usart.writeByte(byte);
  });
  return (ms) => {
    for (let elapsed = 0; elapsed < ms; elapsed++) {
      for (const { cpu } of kits) {
        const end = cpu.cycles + TICKS_PER_MS;
        while (cpu.cycles < end) {
          avrInstruction(cpu);
          cpu.tick();
        }
      }
    }
  };
}
