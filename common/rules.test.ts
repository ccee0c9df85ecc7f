import { expect, test } from 'vitest';
import { PRESETS, presetOf, shipName } from './rules';

const names = (shipLengths: number[]) =>
  shipLengths.map((_, ship) => shipName({ shipLengths }, ship));

test('names the ships of the presets', () => {
  expect(names(PRESETS.classic.shipLengths).join()).toBe(
    'Carrier,Battleship,Cruiser,Submarine,Destroyer',
  );
  expect(names(PRESETS.funkit.shipLengths).join()).toBe('Battleship,Cruiser,Destroyer');
});

test('numbers ships that share a class', () => {
  expect(names([7, 6, 3, 3, 3]).join()).toBe(
    'Dreadnought,Dreadnought II,Cruiser,Submarine,Cruiser II',
  );
  expect(names(Array(12).fill(1)).at(-1)).toBe('Patrol Boat XII');
});

test('a preset survives the sinkings switch, but no house rule', () => {
  expect(presetOf({ ...PRESETS.classic, announceSunk: false })).toBe('classic');
  expect(presetOf({ ...PRESETS.classic, hitEarnsShot: true })).toBeUndefined();
  expect(presetOf({ ...PRESETS.funkit, shipsMayTouch: false })).toBeUndefined();
});
