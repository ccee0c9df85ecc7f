import { expect, test } from 'vitest';
import { allCells, cellName, parseCell } from './cells';

test.each(['B7', 'b7', ' b 7 ', 'B-7', '7b', 'B,07'])('reads %j as B7', (text) => {
  expect(parseCell(text)).toEqual({ col: 1, row: 6 });
});

test.each(['', 'B', '7', 'BB7', 'B7 C3', 'B7.5', 'é7'])('reads no cell in %j', (text) => {
  expect(parseCell(text)).toBeUndefined();
});

test('every name on the largest board reads back', () => {
  const cells = allCells({ columns: 15, rows: 15 });
  expect(cells.map(cellName).map(parseCell)).toEqual(cells);
});
