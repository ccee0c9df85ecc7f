import { pinB, pinC, pinD, Vector } from '../../../common/atmega32u2';

export interface TimerMode {
  /** `plain` covers the normal and clear-on-compare modes. */
  waveform: 'plain' | 'fastPwm' | 'phaseCorrect' | 'frequencyCorrect';
  top: number | 'compareA' | 'capture';
}

/** What tells timer 0 from timer 1. */
export interface TimerLayout {
  name: string;
  max: number;
  /** TCCRnA, which TCCRnB follows. */
  control: number;
  /** The register with the FOCnx bits. */
  force: number;
  count: number;
  capture: number | null;
  flags: number;
  mask: number;
  /** By register: the bits that hold what is written. The rest are reserved, or strobes, and read as 0. */
  storedBits: Record<number, number>;
  overflowVector: number;
  firstCompareVector: number;
  channels: { compare: number; pin: number }[];
  /** By WGM number; null where it is reserved. */
  modes: (TimerMode | null)[];
}

const mode = (waveform: TimerMode['waveform'], top: TimerMode['top']): TimerMode => ({
  waveform,
  top,
});

export const TIMER_0: TimerLayout = {
  name: 'Timer 0',
  max: 0xff,
  control: 0x44,
  force: 0x45,
  count: 0x46,
  capture: null,
  flags: 0x35,
  mask: 0x6e,
  storedBits: { 0x44: 0xf3, 0x45: 0x0f, 0x6e: 0x07 },
  overflowVector: Vector.TIMER0_OVF,
  firstCompareVector: Vector.TIMER0_COMPA,
  channels: [
    { compare: 0x47, pin: pinB(7) },
    { compare: 0x48, pin: pinD(0) },
  ],
  modes: [
    mode('plain', 0xff),
    mode('phaseCorrect', 0xff),
    mode('plain', 'compareA'),
    mode('fastPwm', 0xff),
    null,
    mode('phaseCorrect', 'compareA'),
    null,
    mode('fastPwm', 'compareA'),
  ],
};

export const TIMER_1: TimerLayout = {
  name: 'Timer 1',
  max: 0xffff,
  control: 0x80,
  force: 0x82,
  count: 0x84,
  capture: 0x86,
  flags: 0x36,
  mask: 0x6f,
  storedBits: { 0x80: 0xff, 0x81: 0xdf, 0x82: 0x00, 0x6f: 0x2f },
  overflowVector: Vector.TIMER1_OVF,
  firstCompareVector: Vector.TIMER1_COMPA,
  channels: [
    { compare: 0x88, pin: pinC(6) },
    { compare: 0x8a, pin: pinC(5) },
    { compare: 0x8c, pin: pinB(7) },
  ],
  modes: [
    mode('plain', 0xffff),
    mode('phaseCorrect', 0xff),
    mode('phaseCorrect', 0x1ff),
    mode('phaseCorrect', 0x3ff),
    mode('plain', 'compareA'),
    mode('fastPwm', 0xff),
    mode('fastPwm', 0x1ff),
    mode('fastPwm', 0x3ff),
    mode('frequencyCorrect', 'capture'),
    mode('frequencyCorrect', 'compareA'),
    mode('phaseCorrect', 'capture'),
    mode('phaseCorrect', 'compareA'),
    mode('plain', 'capture'),
    null,
    mode('fastPwm', 'capture'),
    mode('fastPwm', 'compareA'),
  ],
};
