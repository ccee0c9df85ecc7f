import { allCells, cellName } from '../common/cells';
import { PRESETS } from '../common/rules';
import {
  cell,
  click,
  fireAtComputer,
  headline,
  moves,
  openSection,
  region,
  sampleFleet,
  startGame,
} from './support/steps';
import { expect, test } from './support/test';

test('the Fleet Admiral goes straight to a layout used before, until told to forget', async ({
  page,
}) => {
  const { path, cells } = sampleFleet('funkit', 1);
  /** Ada sweeps the board, which is too slow to win. Gives the Fleet Admiral's misses. */
  async function play(seed: number): Promise<number> {
    await startGame(page, {
      rules: 'Funkit',
      seats: [
        { kind: 'Person', name: 'Ada', fleet: { file: path } },
        { kind: 'Computer', level: 'Fleet Admiral' },
      ],
      seed,
    });
    await fireAtComputer(page, allCells(PRESETS.funkit).map(cellName));
    await expect(headline(page)).toHaveText('Fleet Admiral wins');
    const shots = await moves(page)
      .filter({ hasText: /^\s*Fleet Admiral/ })
      .count();
    await click(page, 'Done');
    return shots - cells.length;
  }
  expect(await play(1)).toBeGreaterThan(3);
  await play(2);
  expect(await play(3)).toBeLessThan(2);

  await openSection(page, 'History');
  await click(page, /^Ada/);
  await expect(cell(page, 'Where they put ships', cells[0]!)).toHaveAccessibleName(
    /a ship in 100%/,
  );
  await click(page, 'Forget');
  await click(page.getByRole('dialog'), 'Forget');
  await expect(region(page, 'Habits')).toContainText('remembers nothing of Ada');
  expect(await play(3)).toBeGreaterThan(3);
});
