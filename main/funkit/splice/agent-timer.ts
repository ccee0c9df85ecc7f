// The timers by which the agent times the LEDs' changes. It can always read timer 1, but that is the
// program's to slow or restart, so it takes timer 0 too if the program leaves that free.
import {
  PRR0,
  TCCR0B,
  TCCR1A,
  TCCR1B,
  TCNT0,
  TCNT1H,
  TCNT1L,
  UEDATX,
} from '../../../common/atmega32u2';
import { BOTH_TIMERS_CLOCK } from '../mirror/durations';
import { findSetting } from './hazards';
import { usesChannelC, usesTimer0, usesTimer1 } from './needs';
import type { Write } from './reading/functions';
import type { Reading } from './reading/reading';
import * as asm from './writing/assembler';

export interface TimerEvidence {
  /** Timer 1's clock select bits, as the program left them. */
  timer1Clock: number;
  /** It scanned its columns too fast for the agent to read timer 1 at every change. */
  scansFast: boolean;
  /** With which timers it has been mirrored badly, as when it restarts timer 1 many times a frame. */
  misleadingTimers?: 'timer-1' | 'both';
}

export interface TimerSettings {
  /**
   * Timer 0 alone counts 8 µs, and is the quickest to read. With both, it counts 1 µs, and the
   * course's 32 µs counts of timer 1 tell how often it has wrapped.
   */
  timedBy: 'timer-1' | 'timer-0' | 'both';
  /** The program leaves timer 1 alone, so the splicer starts it. */
  startsTimer1: boolean;
  /** The program leaves timer 1's channel C alone, so the agent can time samples with it. */
  usesChannelC: boolean;
  /** The screen must say that the mirror is approximate, whatever the agent reports. */
  approximate: boolean;
}

/** Bits of PRR0 that stop a timer. */
const [PRTIM0, PRTIM1] = [0x20, 0x08];
const [WGM1_IN_A, WGM1_IN_B] = [0x03, 0x18];
/** Clock select bits. */
const [COUNT_CYCLES, COUNT_1_US, COUNT_8_US, COUNT_32_US] = [1, 2, 3, 4];

/** By a write to its count, or by a waveform mode. A restart hides how long a state lasted. */
const mayRestartTimer1 = (writes: Write[]): boolean =>
  writes.some(({ address }) => address === TCNT1L) ||
  Boolean(findSetting(writes, TCCR1A, WGM1_IN_A) ?? findSetting(writes, TCCR1B, WGM1_IN_B));

export function chooseTimers(
  { layout, accesses, writes }: Reading,
  { timer1Clock, scansFast, misleadingTimers }: TimerEvidence,
): TimerSettings {
  const stops = (timer: number): boolean => findSetting(writes, PRR0, timer) !== undefined;
  const isTimer1Unfit = misleadingTimers !== undefined || stops(PRTIM1);
  const startsTimer1 = !usesTimer1(accesses);

  function choose(): TimerSettings['timedBy'] {
    if (usesTimer0(accesses) || stops(PRTIM0)) return 'timer-1';
    if (isTimer1Unfit || scansFast) return 'timer-0';
    if (timer1Clock === COUNT_32_US) return 'both';
    const isFine = [COUNT_CYCLES, COUNT_1_US].includes(timer1Clock) && !mayRestartTimer1(writes);
    return startsTimer1 || isFine ? 'timer-1' : 'timer-0';
  }

  const timedBy = choose();
  return {
    timedBy,
    startsTimer1,
    usesChannelC: !isTimer1Unfit && !usesChannelC(layout, accesses),
    approximate: misleadingTimers === 'both' || (isTimer1Unfit && timedBy === 'timer-1'),
  };
}

/** For the start-up code, where r24 is free. */
export function startTimers({ startsTimer1, timedBy }: TimerSettings): number[] {
  const timer0Clock = timedBy === 'both' ? COUNT_1_US : COUNT_8_US;
  return [
    ...(timedBy === 'timer-1' ? [] : [asm.ldi(24, timer0Clock), asm.output(TCCR0B, 24)]),
    ...(startsTimer1 ? [asm.ldi(24, COUNT_1_US), ...asm.sts(TCCR1B, 24)] : []),
  ];
}

// These are as firmware/agent/interrupts.S and packets.S have them.
const SEND = asm.sts(UEDATX, 24);
const record = (low: number, high: number): number[] => [
  ...[...asm.lds(25, TCNT1H), ...asm.lds(24, low), ...SEND],
  ...[...asm.lds(24, high), ...SEND, ...asm.sts(TCNT1H, 25)],
];
const RECORD_TIMER_1 = record(TCNT1L, TCNT1H);
const REPORT_TIMER_1_CLOCK = [...SEND, ...asm.lds(24, TCCR1B)];
/** `restore_registers` and RETI, which follow the record of a pin's change. */
const RETURN_WORDS = 5;

/** Rewrites the agent's reads of timer 1, since it has neither the room nor the time to choose. */
export function switchTimers(agent: Uint16Array, timedBy: TimerSettings['timedBy']): void {
  if (timedBy === 'timer-1') return;
  const find = (words: number[], from = 0): number => {
    const at = agent.findIndex((_, at) => at >= from && words.every((w, n) => agent[at + n] === w));
    if (at < 0) throw new Error("The agent's code is not as the splicer expects.");
    return at;
  };
  const atChange = find(RECORD_TIMER_1);
  const atFrame = find(RECORD_TIMER_1, atChange + 1);
  const clock = timedBy === 'both' ? BOTH_TIMERS_CLOCK : COUNT_8_US;
  agent.set([...SEND, asm.ldi(24, clock), asm.NOP], find(REPORT_TIMER_1_CLOCK));
  if (timedBy === 'both') {
    for (const at of [atChange, atFrame]) agent.set(record(TCNT0, TCNT1L), at);
    return;
  }
  const quick = [asm.input(24, TCNT0), ...SEND, asm.ldi(24, 0), ...SEND];
  const returning = agent.slice(atChange + RECORD_TIMER_1.length).subarray(0, RETURN_WORDS);
  agent.set([...quick, ...returning], atChange);
  agent.set([...quick, asm.jumpOver(RECORD_TIMER_1.length - quick.length - 1)], atFrame);
}
