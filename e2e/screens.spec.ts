// Visits every screen, checking that it is accessible and that nothing is cut off.
// Set SCREENSHOTS to a folder to keep a picture of each.
import { join } from 'node:path';
import AxeBuilder from '@axe-core/playwright';
import type { Page } from '@playwright/test';
import { fireFromKit, kitBoard, placeFleet } from './support/kit-steps';
import {
  button,
  cell,
  choose,
  click,
  dropFile,
  fillSetup,
  fireAtComputer,
  headline,
  moves,
  openSection,
  region,
  sampleFleet,
  startGame,
} from './support/steps';
import { expect, test } from './support/test';

type Inspect = (screen: string) => Promise<void>;

const AMBIGUOUS =
  'Destroyer 4 4 R\nSubmarine 7 1 D\nCruiser 3 7 D\nBattleship 1 1 D\nCarrier 6 4 R';
const BROKEN = 'Carrier A1 H\nBattleship J10 H\nCruiser B1 V\nSubmarine G4 sideways';

/** Controls and boards that lie outside the window, other than in a list that scrolls to them. */
const clipped = (page: Page): Promise<string[]> =>
  page.evaluate(() =>
    [...document.querySelectorAll('button, input, select, h1, h2, p, [role=grid]')]
      .filter(
        (element) =>
          !element.closest('.scroller, .unseen, [role=alert], dialog section, [aria-label=Dock]'),
      )
      .filter((element) => {
        const { left, top, right, bottom } = element.getBoundingClientRect();
        return left < 0 || top < 0 || right > innerWidth + 1 || bottom > innerHeight + 1;
      })
      .map((element) => element.outerHTML.slice(0, 120)),
  );

/** Choices whose words are cut short. */
const abbreviated = (page: Page): Promise<(string | null)[]> =>
  page
    .locator('[role=radiogroup] .clip')
    .evaluateAll((labels) =>
      labels.filter((each) => each.scrollWidth > each.clientWidth).map((each) => each.textContent),
    );

async function tourPlay(page: Page, inspect: Inspect) {
  const enemy = sampleFleet('classic', 2);
  await inspect('home');
  await click(page, 'Set up a game');
  await inspect('new-game');
  await fillSetup(page, {
    seats: [
      { kind: 'Person', name: 'Ada', fleet: { file: { name: 'fleet.txt', text: BROKEN } } },
      { kind: 'Computer', level: 'Cadet', fleet: { file: enemy.path } },
    ],
  });
  await expect(page.getByRole('alert')).toBeVisible();
  await inspect('new-game-files');
  await choose(region(page, 'Player 1'), 'By hand');
  await click(page, 'Start game');
  await cell(page, 'Your fleet', 'B2').click();
  await cell(page, 'Your fleet', 'D2').hover();
  await inspect('placement');
  await click(page, 'Fill in');
  await click(page, 'Ready');
  const misses = ['E5', 'C8', 'H3', 'A10', 'J1', 'F7'].filter(
    (name) => !enemy.cells.includes(name),
  );
  await fireAtComputer(page, [...misses, ...enemy.cells.slice(0, 7)]);
  await inspect('battle');
  await click(page, 'Heat map');
  await click(page, 'Hint');
  await expect(button(page, /^Hint: /)).toBeVisible();
  await inspect('coach');
  await click(page, 'Resign');
  await inspect('question');
  await click(page, 'Cancel');
  await fireAtComputer(page, enemy.cells.slice(7));
  await inspect('end');
  await click(page, 'Review');
  await button(page, 'Go through the mistakes').click({ timeout: 120_000 });
  await inspect('review');
  await click(page, 'Practise');
  await inspect('practice');

  await openSection(page, 'Play');
  await click(page, 'Done');
  await startGame(page, {
    rules: 'Funkit',
    seats: [
      { kind: 'Person', name: 'Ada', fleet: 'Random' },
      { kind: 'Person', name: 'Grace', fleet: 'Random' },
    ],
  });
  await inspect('curtain');
  await click(page, 'Show my board');
  await cell(page, 'Enemy waters', 'C4').click();
  await expect(button(page, 'Hand over')).toBeVisible();
  await inspect('hand-over');
  await click(page, 'Leave game');
  await click(page.getByRole('dialog'), 'Leave game');
  await expect(button(page, 'Resume')).toBeVisible();
  await inspect('home-resume');
  await openSection(page, 'History');
  await expect(button(page, 'Resume')).toBeVisible();
  await inspect('history');
}

async function tourLayouts(page: Page, inspect: Inspect) {
  await openSection(page, 'History');
  await expect(page.getByText('No games yet')).toBeVisible();
  await inspect('history-empty');
  await openSection(page, 'Layouts');
  await expect(page.getByText('No layouts yet')).toBeVisible();
  await inspect('library-empty');
  await click(page, 'Import');
  await inspect('import');
  await dropFile(page.getByRole('dialog'), 'broken.txt', BROKEN);
  await expect(page.getByRole('alert')).toBeVisible();
  await inspect('import-refused');
  await dropFile(page.getByRole('dialog'), 'From a friend.txt', AMBIGUOUS);
  await page
    .getByRole('radio', { name: /Read the numbers/ })
    .first()
    .check();
  await inspect('import-ambiguous');
  await click(page, 'Save layout');
  await dropFile(headline(page), 'Harbour.txt', 'Battleship A2 V\nCruiser C1 H\nDestroyer D5 V');
  await expect(page.getByRole('dialog', { name: 'Harbour.txt' })).toBeVisible();
  await expect(button(page, 'Save layout')).toBeEnabled();
  await inspect('import-preview');
  await click(page, 'Save layout');

  await click(page, 'New layout');
  await choose(page, 'House rules');
  for (const more of ['Columns', 'Rows'])
    for (let i = 0; i < 5; i++) await click(page, `More: ${more}`);
  for (const ship of [
    'Dreadnought (7)',
    'Dreadnought (6)',
    'Battleship (4)',
    'Destroyer (2)',
    'Destroyer (2)',
    'Patrol Boat (1)',
    'Patrol Boat (1)',
  ]) {
    await click(page, `More: ${ship}`);
  }
  await inspect('house-rules');
  await click(page, 'Use these rules');
  await click(page, 'Shuffle');
  await expect(region(page, 'Rating')).toContainText(/Lasts about \d/, { timeout: 120_000 });
  await inspect('editor-15');
  await page.getByLabel('Name').fill('Armada');
  await click(page, 'Save layout');
  await expect(page.getByRole('listitem')).toHaveCount(3);
  await inspect('library');

  await openSection(page, 'Play');
  await click(page, 'Set up a game');
  await choose(page, 'House rules');
  for (const more of ['Columns', 'Rows'])
    for (let i = 0; i < 5; i++) await click(page, `More: ${more}`);
  await click(page, 'Use these rules');
  await fillSetup(page, { seats: [{ kind: 'Person', fleet: 'Random' }, { kind: 'Computer' }] });
  await click(page, 'Start game');
  await fireAtComputer(page, ['H8', 'C3', 'M12', 'O15', 'E10']);
  await inspect('battle-15');

  await click(page, 'Settings');
  await inspect('settings');
  await click(page, 'Close');
  await click(page, 'Help');
  for (const topic of ['Rules', 'The funkit', 'Keys', 'Manual', 'About']) {
    await choose(page, topic);
    await inspect(`help-${topic.split(' ').at(-1)!.toLowerCase()}`);
  }
}

async function tourFunkits(page: Page, inspect: Inspect) {
  await openSection(page, 'Funkits');
  await inspect('funkits-empty');
  await click(page, 'Flash a board');
  await inspect('flash');
  await click(page, 'Cancel');
  await click(page, 'Choose a port');
  await inspect('port');
  await click(page, 'Cancel');
  await click(page, 'Add a pair');
  const [a, b] = [kitBoard(page, 'Virtual kit A'), kitBoard(page, 'Virtual kit B')];
  await placeFleet(a);
  await inspect('funkits-placing');
  await placeFleet(b);
  await fireFromKit(a, 'A7', 'B6');
  await fireFromKit(b, 'A7', 'C7');
  await expect(moves(page)).toHaveCount(2);
  await inspect('funkits-following');
  await choose(page, 'Infrared link');
  await inspect('funkits-infrared');
  await click(region(page, 'Virtual kit A'), 'Play');
  await inspect('new-game-kit');
  await click(page, 'Start game');
  await click(page, 'End that game');
  await placeFleet(a);
  await expect(moves(page)).toHaveCount(1);
  await inspect('battle-kit');
}

const LOOKS = [
  { theme: 'Light', width: 900, height: 620, tag: '@desktop' },
  { theme: 'Dark', width: 1700, height: 1000, tag: '@browser' },
  ...(process.env.SCREENSHOTS
    ? [
        { theme: 'Dark', width: 900, height: 620, tag: '@browser' },
        { theme: 'Light', width: 1700, height: 1000, tag: '@desktop' },
      ]
    : []),
];

for (const { theme, width, height, tag } of LOOKS) {
  for (const [part, tour] of Object.entries({
    play: tourPlay,
    layouts: tourLayouts,
    funkits: tourFunkits,
  })) {
    test(`${part} screens, ${theme} at ${width} × ${height}`, { tag }, async ({ app, page }) => {
      await app.resize(width, height);
      await click(page, 'Settings');
      await choose(page, theme);
      await click(page, 'Close');

      await tour(page, async (screen) => {
        const folder = process.env.SCREENSHOTS;
        if (folder)
          await page.screenshot({ path: join(folder, `${theme}-${width}`, `${screen}.png`) });
        const { violations } = await new AxeBuilder({ page }).setLegacyMode().analyze();
        const found = violations.flatMap(({ id, nodes }) =>
          nodes.map(({ html }) => `${id}: ${html}`),
        );
        expect.soft(found, screen).toEqual([]);
        expect.soft(await clipped(page), screen).toEqual([]);
        expect.soft(await abbreviated(page), screen).toEqual([]);
      });
    });
  }
}
