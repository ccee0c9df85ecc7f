import { expect, test } from 'vitest';
import { globalRows } from './globals-table';

const variable = (file: string, name: string, address: number) => {
  return { file, name, address, size: 1, isOwn: file === 'game.c', value: String(address) };
};

test('two builds share a row for each variable, and namesakes keep their own', () => {
  const rows = globalRows([
    [variable('game.c', 'tick', 1), variable('game.c', 'tick', 2), variable('display.c', 'col', 3)],
    [variable('game.c', 'col', 4), variable('game.c', 'tick', 5), variable('display.c', 'col', 6)],
  ]);
  expect(
    rows.map(({ variable, values }) => [
      variable.file,
      variable.name,
      ...values.map((each) => each?.value),
    ]),
  ).toEqual([
    ['game.c', 'col', undefined, '4'],
    ['game.c', 'tick', '1', '5'],
    ['game.c', 'tick', '2', undefined],
    ['display.c', 'col', '3', '6'],
  ]);
});
