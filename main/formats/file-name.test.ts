import fc from 'fast-check';
import { expect, test } from 'vitest';
import { safeFileName } from './file-name';

test.each([
  ['Ada v Bo', 'Ada-v-Bo.txt'],
  ['../../etc/passwd', 'etc-passwd.txt'],
  ['C:\\<b>: "x"?', 'C-b-x.txt'],
  ['CON', 'CON_.txt'],
  ['lpt1. ', 'lpt1_.txt'],
  ['nul.txt', 'nul-txt.txt'],
  ['.hidden', 'hidden.txt'],
  ['-rf', 'rf.txt'],
  ['Zoë 艦隊', 'Zoë-艦隊.txt'],
  ['...', 'untitled.txt'],
])('%j is saved as %s', (label, name) => {
  expect(safeFileName(label, 'txt')).toBe(name);
});

test('the extension may come with its dot', () => {
  expect(safeFileName('fleet', '.csv')).toBe('fleet.csv');
});

test('any label gives one short, visible name', () => {
  fc.assert(
    fc.property(fc.string({ unit: 'binary', maxLength: 400, size: 'max' }), (label) => {
      const name = safeFileName(label, 'txt');
      expect(name).toMatch(/^[^\p{C}\s<>:"/\\|?*.]+\.txt$/u);
      expect(Buffer.byteLength(name)).toBeLessThan(255);
    }),
    { seed: 1 },
  );
});
