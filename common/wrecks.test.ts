import { expect, test } from 'vitest';
import { parseCell } from './cells';
import { PRESETS } from './rules';
import type { Shot } from './shots';
import { locateWrecks } from './wrecks';

const CRUISER = 2;
const DESTROYER = 4;

const hit = (name: string): Shot => ({ cell: parseCell(name)!, result: 'hit' });
const sunk = (name: string, ship: number): Shot => ({
  cell: parseCell(name)!,
  result: 'sunk',
  ship,
});
const wrecks = (...shots: Shot[]) => locateWrecks(PRESETS.classic, shots);

test('locates a ship that only one line of hits can hold', () => {
  expect(wrecks(hit('B2'), sunk('B3', DESTROYER))[DESTROYER]).toEqual({
    col: 1,
    row: 1,
    length: 2,
    orientation: 'V',
  });
});

test('leaves a wreck unplaced while two lines could hold it', () => {
  expect(wrecks(hit('A1'), hit('C1'), sunk('B1', DESTROYER))[DESTROYER]).toBeNull();
});

test('places it once another wreck takes one of those lines', () => {
  const shots = [hit('A1'), hit('C1'), sunk('B1', DESTROYER), hit('A2'), sunk('A3', CRUISER)];
  expect(wrecks(...shots)[DESTROYER]).toEqual({ col: 1, row: 0, length: 2, orientation: 'H' });
});

test('does not count hits made after the sinking', () => {
  expect(wrecks(hit('A1'), sunk('B1', DESTROYER), hit('C1'))[DESTROYER]).toMatchObject({ col: 0 });
});
