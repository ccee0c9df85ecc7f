import AxeBuilder from '@axe-core/playwright';
import type { Page } from '@playwright/test';
import { PRESETS } from '../common/rules';
import type { SavedGame } from '../main/engine/saved-game';
import { openStorage } from '../main/storage/storage';
import { sampleGame } from '../main/storage/testing/samples';
import { button, cell, click, headline, moves, openSection, region } from './support/steps';
import { expect, test, type RunningApp } from './support/test';

async function store({ dataFolder }: RunningApp, games: SavedGame[]): Promise<void> {
  const storage = await openStorage(dataFolder);
  await Promise.all(games.map((game) => storage.games.save(game)));
}

function playedBy(name: string, n: number, turns = Infinity): SavedGame {
  const game = sampleGame(n, turns);
  return { ...game, players: [{ kind: 'person', name }, game.players[1]] };
}

const rows = (page: Page) => page.getByRole('list', { name: 'Games' }).getByRole('listitem');
const chosenMove = (page: Page) => page.getByRole('option', { selected: true });

test('the first screen dates its unfinished games, and points to the rest', async ({
  app,
  page,
}) => {
  await store(app, [...[1, 2, 3, 4, 5].map((n) => sampleGame(n, 3)), sampleGame(6, Infinity)]);
  await page.reload();
  await expect(region(page, 'Unfinished games')).toContainText(/20(25|26).* · 3 moves/);
  await click(page, 'More in History');
  await expect(rows(page)).toHaveCount(5);
});

test('a long list is fetched as it scrolls, and Back finds it as it was', async ({ app, page }) => {
  const games = Array.from({ length: 130 }, (_, n) => playedBy(`Ada’s ${n}`, n, 2));
  await store(app, [...games, playedBy('Bo', 130, 2)]);
  await openSection(page, 'History');
  await page.getByLabel('Search games').fill("ada's");
  await expect(page.getByRole('heading', { name: '130 games' })).toBeVisible();
  await rows(page).first().hover();
  await page.mouse.wheel(0, 100_000);
  const oldest = rows(page).filter({ has: page.getByText('Ada’s 0', { exact: true }) });
  await click(oldest, 'Replay');
  await click(page, 'Back to history');
  await expect(page.getByLabel('Search games')).toHaveValue("ada's");
  await expect(oldest).toBeInViewport();
});

test('a player’s page has their habits and progress, and Forget deletes no game', async ({
  app,
  page,
}) => {
  const others = ['Bo', 'Cy', 'Di', 'Ed'].map((name, n) => playedBy(name, 10 + n));
  await store(app, [playedBy('Ada', 2), { ...playedBy('Ada', 8), assisted: true }, ...others]);
  await openSection(page, 'History');
  await expect(page.getByRole('list', { name: 'Standings' }).getByRole('listitem')).toHaveCount(6);
  await click(page, /^Ada/);
  await expect(cell(page, 'Where they put ships', 'A3')).toHaveAccessibleName(/a ship in 100%/);
  const skill = region(page, 'Progress').getByRole('slider');
  await expect(skill).toHaveAttribute('aria-valuemax', '2');
  await expect(skill).toHaveAttribute(
    'aria-valuetext',
    /aimed like .* beat Admiral in \d+ shots, assisted$/,
  );
  expect((await new AxeBuilder({ page }).setLegacyMode().analyze()).violations).toEqual([]);

  const [score] = /\d+%/.exec((await skill.getAttribute('aria-valuetext'))!)!;
  await skill.press('Enter');
  await expect(region(page, 'Aim').getByText(score, { exact: true })).toBeVisible();
  await click(page, 'Back to history');
  await click(page, 'Forget');
  await click(page.getByRole('dialog'), 'Forget');
  await expect(region(page, 'Habits')).toContainText('remembers nothing of Ada');
  await click(page, 'Back to history');
  await expect(rows(page)).toHaveCount(6);
});

test('a replay and a review follow the arrows, and a volley can be tried again', async ({
  app,
  page,
}) => {
  await store(app, [sampleGame(1, Infinity, { ...PRESETS.funkit, salvo: true })]);
  await app.resize(900, 620);
  await openSection(page, 'History');
  await expect(rows(page)).toContainText('volleys');
  await click(page, 'Replay');
  await expect(chosenMove(page)).toBeVisible();
  await expect(headline(page)).toBeFocused();
  for (const key of ['Home', 'ArrowRight', 'ArrowRight']) await page.keyboard.press(key);
  await expect(chosenMove(page)).toHaveAttribute('data-move', '6');

  await click(page, 'Review');
  await click(page, 'Review Admiral’s shots');
  await click(page, 'Review Ada’s shots');
  for (const key of ['Home', 'ArrowRight', 'ArrowRight']) await page.keyboard.press(key);
  await expect(region(page, 'Aim')).toContainText('Ada aimed');
  await expect(region(page, 'Review')).toContainText('Shot 3: C1');
  await button(page, 'Try again from here').dblclick();
  await expect(headline(page)).toHaveText('Your turn');
  await expect(moves(page)).toHaveCount(3);
  await openSection(page, 'History');
  await expect(rows(page)).toHaveCount(2);
});

test('Practise hides the answer until a good shot is found', async ({ app, page }) => {
  await store(app, [sampleGame(1, Infinity)]);
  await openSection(page, 'History');
  await click(page, 'Review');
  await click(page, 'Go through the mistakes');
  const [, played, best] = /: (\w\d),.* at (\w\d)\./s.exec(
    await region(page, 'Review').innerText(),
  )!;
  await click(page, 'Practise');
  const practice = region(page, 'Practice');
  const fireAt = (name: string) => page.getByRole('gridcell', { name: `${name},` }).click();
  await fireAt(played!);
  await expect(practice).toContainText('Try another cell');
  await expect(practice).not.toContainText(best!);
  await expect(page.getByRole('gridcell', { name: /%|Battleship|Cruiser|Destroyer/ })).toHaveCount(
    0,
  );
  await fireAt(best!);
  await expect(practice).toContainText('That’s better');
  await page.keyboard.press('Enter');
  await expect(practice).toContainText('Practice 2 of 3');
  await button(page, 'Show the answer').dblclick();
  await expect(practice).toContainText('The best was');
});
