// Settings of the chip that are harmless in the plain program, but not beside the agent.
import * as chip from '../../../common/atmega32u2';
import type { InterruptUse } from './interrupts';
import type { SpliceProblem } from './problems';
import { findReached, type Code } from './reading/code';
import type { Write } from './reading/functions';
import type { Layout } from './reading/layout';
import { bitsRaised, mustSetIn } from './reading/values';

interface EnableRegister {
  name: string;
  address: number;
  /** By bit. */
  vectors: Record<number, number>;
}

/** Every interrupt enable bit, short of USB's and the pin changes', which the agent has to itself. */
const ENABLE_REGISTERS: EnableRegister[] = [
  { name: 'EIMSK', address: chip.EIMSK, vectors: [1, 2, 3, 4, 5, 6, 7, 8] },
  { name: 'WDTCSR', address: chip.WDTCSR, vectors: { 6: 13 } },
  { name: 'WDTCKD', address: 0x62, vectors: { 2: 13 } },
  { name: 'TIMSK1', address: chip.TIMSK1, vectors: { 0: 18, 1: 15, 2: 16, 3: 17, 5: 14 } },
  { name: 'TIMSK0', address: chip.TIMSK0, vectors: { 0: 21, 1: 19, 2: 20 } },
  { name: 'SPCR', address: 0x4c, vectors: { 7: 22 } },
  { name: 'UCSR1B', address: 0xc9, vectors: { 5: 24, 6: 25, 7: 23 } },
  { name: 'ACSR', address: 0x50, vectors: { 3: 26 } },
  { name: 'EECR', address: chip.EECR, vectors: { 3: 27 } },
  { name: 'SPMCSR', address: chip.SPMCSR, vectors: { 7: 28 } },
];

const [PRUSB, SLEEP_MODE_BITS, PRESCALER_BITS] = [0x80, 0x0e, 0x0f];

export const HAZARD_REGISTERS = [
  ...ENABLE_REGISTERS.map(({ address }) => address),
  ...[chip.PRR0, chip.PRR1, chip.SMCR],
];

/** The first write that may set one of `bits`. */
export const findSetting = (writes: Write[], address: number, bits: number): Write | undefined =>
  writes.find((write) => write.address === address && bitsRaised(write.value, address) & bits);

/** A value that could be anything is not blamed for a particular bit. */
function blame({ at, address, value }: Write, register: string, known: SpliceProblem) {
  const isUnknown = bitsRaised(value, address) === 0xff && mustSetIn(value) === 0;
  return isUnknown ? ({ code: 'unknown-setting', at, register } as const) : known;
}

/** Once the splicer has turned interrupts on, an enable bit does what it never did before. */
function findEnabledInterrupt({ handlers }: Layout, writes: Write[]): SpliceProblem | undefined {
  for (const { name, address, vectors } of ENABLE_REGISTERS) {
    for (const [bit, vector] of Object.entries(vectors)) {
      const write = findSetting(writes, address, 1 << Number(bit));
      if (!write) continue;
      const isHandled = handlers.has(vector);
      return blame(write, name, { code: 'enables-interrupt', at: write.at, vector, isHandled });
    }
  }
  return undefined;
}

export function findHazard(
  layout: Layout,
  code: Code,
  writes: Write[],
  interrupts: InterruptUse,
): SpliceProblem | undefined {
  const power = findSetting(writes, chip.PRR1, PRUSB);
  if (power) return blame(power, 'PRR1', { code: 'powers-down-usb', at: power.at });

  // Every mode but idle stops the USB controller's clock.
  const mode = findSetting(writes, chip.SMCR, SLEEP_MODE_BITS);
  if (mode && findReached(code, 'sleep').length > 0) {
    return blame(mode, 'SMCR', { code: 'deep-sleep', at: mode.at });
  }

  const slow = writes.find(
    ({ address, value }) => address === chip.CLKPR && mustSetIn(value) & PRESCALER_BITS,
  );
  if (slow) return { code: 'slows-clock', at: slow.at };

  return interrupts === 'handled' ? undefined : findEnabledInterrupt(layout, writes);
}
