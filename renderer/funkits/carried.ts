// What the app can do for a spliced program, in words.
import type { Carried, MirroredProgram } from '../../common/mirror';

export interface Ability {
  title: string;
  detail: string;
}

export const KEYS: Record<Carried, Ability> = {
  carried: {
    title: 'You can press the board’s keys from here',
    detail: 'Click the drawn controls, or type the letters on them. The real keys still work.',
  },
  unused: {
    title: 'This program reads no keys',
    detail: 'The drawn controls will have no effect.',
  },
  'not-carried': {
    title: 'Only the board’s own keys work',
    detail: 'The program reads them by interrupt, or in another way that the app cannot reach.',
  },
};

export const INFRARED: Record<Carried, Ability> = {
  carried: {
    title: 'One board is enough',
    detail:
      'To try a two-board game, choose Face a kit. The app forwards the infrared bytes, and lists them.',
  },
  unused: {
    title: 'This program uses no infrared',
    detail: 'A program that does can talk to a virtual kit.',
  },
  'not-carried': {
    title: 'This program’s infrared can’t be sent to a virtual kit',
    detail: 'The app forwards bytes sent with ir_uart, but not the pulses of ir_serial.',
  },
};

export const APPROXIMATE: Ability = {
  title: 'The mirror is approximate',
  detail: 'Not every change of the LEDs can be timed, so brightness may be off and dim ones lost.',
};

export const limitsOf = ({ keys, infrared }: MirroredProgram): Ability[] => [
  ...(keys === 'not-carried' ? [KEYS[keys]] : []),
  ...(infrared === 'not-carried' ? [INFRARED[infrared]] : []),
];
