import { mkdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import {
  button,
  cell,
  click,
  fireAtComputer,
  headline,
  moves,
  openSection,
  sampleFleet,
  startGame,
} from './support/steps';
import { expect, test } from './support/test';

test('a game between two people survives a kill, and resumes behind the curtain', async ({
  app,
  page,
}) => {
  await startGame(page, {
    seats: [
      { kind: 'Person', name: 'Ada', fleet: 'Random' },
      { kind: 'Person', name: 'Grace', fleet: 'Random' },
    ],
  });
  await click(page, 'Show my board');
  await cell(page, 'Enemy waters', 'C3').click();
  await expect(moves(page)).toHaveCount(1);
  await app.kill();

  page = await app.relaunch();
  await click(page, 'Resume');
  await expect(headline(page)).toHaveText('Grace’s turn');
  await expect(page.getByRole('grid')).toHaveCount(0);
  await click(page, 'Show my board');
  await expect(moves(page)).toContainText(['at C3.']);
});

test('history lists, replays, exports and deletes a game', async ({ app, page }) => {
  const enemy = sampleFleet('funkit', 2);
  await startGame(page, {
    rules: 'Funkit',
    seats: [
      { kind: 'Person', name: 'Ada', fleet: 'Random' },
      { kind: 'Computer', level: 'Cadet', fleet: { file: enemy.path } },
    ],
  });
  await fireAtComputer(page, enemy.cells);
  await openSection(page, 'History');
  await expect(page.getByRole('list', { name: 'Standings' })).toContainText(
    /Ada\s*1 of 1 won\s*9 shots, 100% accuracy/,
  );

  const scroller = await page
    .getByRole('list', { name: 'Standings' })
    .evaluateHandle((list) => list.parentElement!);
  await click(page, 'Replay');
  // A scroll that is reported after its list has gone must not throw.
  await scroller.evaluate((gone) => gone.dispatchEvent(new Event('scroll')));
  await click(page, 'First move');
  const struck = cell(page, 'Cadet’s fleet', enemy.cells[0]!);
  await expect(struck).toHaveAccessibleName(/Battleship$/);
  await click(page, 'Next move');
  await expect(struck).toHaveAccessibleName(/Battleship, hit$/);
  expect((await app.saved(() => click(page, 'Cadet’s record'))).text).toMatch(
    /Player: +Cadet[^]*Shots: +8,/,
  );

  await click(page, 'Back to history');
  await click(page, 'Delete game');
  await click(page, 'Delete');
  await expect(page.getByText('No games yet')).toBeVisible();
});

test('a damaged file is reported and left intact', async ({ app, page }) => {
  const path = join(app.dataFolder, 'layouts', '00000000-0000-4000-8000-000000000000.json');
  mkdirSync(join(path, '..'), { recursive: true });
  writeFileSync(path, '{"half a layo');
  await openSection(page, 'Layouts');
  await expect(page.getByRole('alert')).toContainText('1 saved file could not be read');
  await click(page, 'Details');
  await expect(page.getByRole('dialog')).toContainText(path);
  expect(readFileSync(path, 'utf8')).toBe('{"half a layo');
});

test('a game goes on when the disk refuses it, and is written once it can be', async ({
  app,
  page,
}) => {
  const obstacle = join(app.dataFolder, 'games');
  writeFileSync(obstacle, 'a file where the folder should be');
  await click(page, 'Play the computer');
  await fireAtComputer(page, ['A1']);
  await expect(button(page, 'Try again')).toBeVisible();
  rmSync(obstacle);
  await click(page, 'Try again');
  await expect(button(page, 'Try again')).toBeHidden();
  await app.kill();

  page = await app.relaunch();
  await click(page, 'Resume');
  await expect(cell(page, 'Enemy waters', 'A1')).toHaveAccessibleName(/miss|hit/);
});

test('ships that are not yet ready survive another screen, and a restart', async ({
  app,
  page,
}) => {
  await startGame(page, { seats: [{ kind: 'Person' }, { kind: 'Computer' }] });
  await cell(page, 'Your fleet', 'B2').click();
  for (const section of ['History', 'Play']) await openSection(page, section);
  await expect(cell(page, 'Your fleet', 'F2')).toHaveAccessibleName('F2, Carrier');
  await app.quit();

  page = await app.relaunch();
  await click(page, 'Resume');
  await expect(cell(page, 'Your fleet', 'F2')).toHaveAccessibleName('F2, Carrier');
});
