import { expect, test } from 'vitest';
import { readProgram } from '../../emulator/program/read-program';
import { signallerHex } from '../../funkit/testing/signaller';
import { valueOf } from '../../testing/value-of';
import { behavesAsOriginal } from './recognise';
import { lookalike, QUICK } from './testing/lookalike';

test.each([
  ['with its own timing', []],
  ['built another way, with shorter pauses', ['-O2', ...QUICK]],
])('a program that behaves as the original is recognised %s', (_, flags) => {
  expect(behavesAsOriginal(lookalike(flags))).toBe(true);
});

test.each([
  ['another fleet', '-DFLEET=4,3,3'],
  ['a fourth ship', '-DFLEET=4,3,2,2'],
  ['another byte for each cell', '-DSHOT_BYTE(col,row)=(col*ROWS+row)'],
])('a Battleships with %s is not', (_, change) => {
  expect(behavesAsOriginal(lookalike([change, ...QUICK]))).toBe(false);
});

test('nor is another program that uses the keys and infrared', () => {
  expect(behavesAsOriginal(valueOf(readProgram(signallerHex())))).toBe(false);
});
