// The agent's interrupts would end a SLEEP early. So a stub goes back to sleep until one of the
// program's own interrupts has run, which it learns from one byte of RAM.
import { EIMSK, PCICR, SMCR, SREG, TIMSK1, UDIEN } from '../../../../common/atmega32u2';
import * as asm from './assembler';

/** Bits of that byte. */
const [SLEEPING, WOKEN] = [0, 1];
const [SLEEP_ENABLE_BIT, INTERRUPTS_ON_BIT, INT4_BIT, OCIE1C_BIT] = [0, 7, 4, 3];
const [BYTE, STATUS] = [24, 25];

const store = (address: number, byte: number): number[] => [
  asm.ldi(BYTE, byte),
  ...asm.sts(address, BYTE),
];

/** For the start-up code, where r24 is free. */
export const resetSleep = (state: number): number[] => store(state, 0);

/** Stands in for an SEI just before a SLEEP. An interrupt that follows it must end that sleep. */
export const seiBeforeSleep = (state: number): number[] => [
  ...[asm.push(BYTE), ...store(state, 1 << SLEEPING), asm.pop(BYTE)],
  asm.SEI,
];

/** Goes between one of the program's vectors and its handler. */
export const wakingHandler = (state: number, handler: number): number[] => [
  ...[asm.push(BYTE), ...asm.lds(BYTE, state), asm.sbrc(BYTE, SLEEPING)],
  ...[...store(state, (1 << SLEEPING) | (1 << WOKEN)), asm.pop(BYTE)],
  ...asm.jmp(handler),
];

function sleepUntilWoken(state: number): number[] {
  const test = [...asm.lds(BYTE, state), asm.sbrc(BYTE, WOKEN)];
  const nap = [asm.SEI, asm.SLEEP, asm.CLI];
  const loop = [...test, asm.jumpOver(nap.length + 1), ...nap];
  const begin = [...asm.lds(BYTE, state), asm.ori(BYTE, 1 << SLEEPING), ...asm.sts(state, BYTE)];
  return [...begin, ...loop, asm.jumpBackOver(loop.length)];
}

/**
 * With interrupts off, any that is enabled still wakes the chip, and no handler runs to say whose it
 * was. So the agent's are disabled. Once USB's is back, the agent enables the others itself.
 */
function sleepWithoutAgent(usesChannelC: boolean): number[] {
  const stopSamples = [
    ...[...asm.lds(BYTE, TIMSK1), asm.andi(BYTE, 0xff ^ (1 << OCIE1C_BIT))],
    ...asm.sts(TIMSK1, BYTE),
  ];
  return [
    ...[...asm.lds(BYTE, UDIEN), asm.push(BYTE), ...store(UDIEN, 0)],
    ...[...asm.sts(PCICR, BYTE), asm.cbi(EIMSK, INT4_BIT), ...(usesChannelC ? stopSamples : [])],
    ...[asm.SLEEP, asm.pop(BYTE), ...asm.sts(UDIEN, BYTE)],
  ];
}

export function guardedSleep(state: number, usesChannelC: boolean): number[] {
  const ifOn = sleepUntilWoken(state);
  const ifOff = [...sleepWithoutAgent(usesChannelC), asm.jumpOver(ifOn.length)];
  const sleep = [
    asm.sbrc(STATUS, INTERRUPTS_ON_BIT),
    asm.jumpOver(ifOff.length),
    ...ifOff,
    ...ifOn,
  ];
  return [
    ...[asm.push(BYTE), asm.push(STATUS), asm.input(STATUS, SREG), asm.CLI],
    ...[asm.input(BYTE, SMCR), asm.sbrs(BYTE, SLEEP_ENABLE_BIT), asm.jumpOver(sleep.length)],
    ...sleep,
    ...[...resetSleep(state), asm.output(SREG, STATUS), asm.pop(STATUS), asm.pop(BYTE)],
  ];
}
