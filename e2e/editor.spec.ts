import type { Locator, Page } from '@playwright/test';
import {
  button,
  cell,
  choose,
  click,
  fireAtComputer,
  headline,
  openSection,
  startGame,
} from './support/steps';
import { expect, test, type RunningApp } from './support/test';

const own = (page: Page, name: string) => cell(page, 'Your fleet', name);
const cards = (page: Page) =>
  page.getByRole('list', { name: 'Saved layouts' }).getByRole('listitem');

async function expectShips(page: Page, ships: Record<string, string>) {
  for (const [name, ship] of Object.entries(ships)) {
    await expect(own(page, name)).toHaveAccessibleName(new RegExp(`^${name}, ${ship}`));
  }
}

async function restart(app: RunningApp) {
  expect(await app.quit()).toBe(0);
  return app.relaunch();
}

test('a layout is designed by mouse, saved, and played after a restart', async ({ app, page }) => {
  await openSection(page, 'Layouts');
  await click(page, 'New layout');
  await choose(page, 'Funkit');
  await button(page, /^Cruiser/).dragTo(own(page, 'B7'));
  await own(page, 'C1').hover();
  await expect(page.getByText('The Battleship runs off the board')).toBeVisible();
  await own(page, 'C1').click({ button: 'right' });
  await own(page, 'C4').click();
  await expect(
    page.getByRole('main').getByText('The Battleship overlaps the Cruiser at C7.'),
  ).toBeVisible();
  await own(page, 'C1').click();
  await own(page, 'A1').click();
  await own(page, 'A1').dragTo(headline(page), { steps: 30 });
  await expectShips(page, { A1: 'Destroyer' });
  await own(page, 'C2').dragTo(own(page, 'E3'));
  await expectShips(page, { E2: 'Battleship', E5: 'Battleship', C1: 'water' });
  await click(page, 'Undo');
  await expectShips(page, { C1: 'Battleship', E5: 'water' });
  await click(page, 'Redo');
  await page.getByLabel('Name').fill('Harbour');
  await click(page, 'Save layout');
  await expect(cards(page)).toHaveCount(1);

  page = await restart(app);
  await startGame(page, {
    rules: 'Funkit',
    seats: [{ kind: 'Person', fleet: 'Saved' }, { kind: 'Computer' }],
  });
  await expectShips(page, { E2: 'Battleship', D7: 'Cruiser', A2: 'Destroyer' });
  await fireAtComputer(page, ['A1']);
});

test('a layout is designed by keyboard alone, saved, and played after a restart', async ({
  app,
  page,
}) => {
  const keys = async (list: string) => {
    for (const key of list.split(' ')) await page.keyboard.press(key);
  };
  const activate = async (target: Locator) => {
    await expect(target).toBeEnabled();
    while (!(await target.evaluate((element) => element === document.activeElement)))
      await keys('Tab');
    await keys('Enter');
  };
  await activate(button(page, 'Layouts'));
  await activate(button(page, 'New layout'));
  await expect(page.getByRole('grid')).toBeFocused();
  await keys('Home Enter ArrowDown Enter ArrowDown Enter ArrowDown Enter End r Enter');
  // Picks the Destroyer up again and moves it, then deletes it and takes that back.
  await keys('Enter ArrowDown Enter Delete ControlOrMeta+z');
  await activate(button(page, 'Save layout'));
  await expect(cards(page)).toHaveCount(1);

  page = await restart(app);
  await activate(button(page, 'Set up a game'));
  await activate(button(page, 'Start game'));
  await activate(button(page, 'Saved layouts'));
  await activate(button(page, /^Untitled layout/));
  await activate(button(page, 'Ready'));
  await expectShips(page, { E1: 'Carrier', D2: 'Battleship', C4: 'Submarine', J6: 'Destroyer' });
  await fireAtComputer(page, ['A1']);
});

test('unsaved work is never dropped without asking', async ({ page }) => {
  await openSection(page, 'Layouts');
  await click(page, 'New layout');
  await own(page, 'A1').click();
  await openSection(page, 'History');
  await click(page, 'Cancel');
  await expectShips(page, { E1: 'Carrier' });
  const wouldClose = () =>
    page.evaluate(() => dispatchEvent(new Event('beforeunload', { cancelable: true })));
  expect(await wouldClose()).toBe(false);
  await openSection(page, 'History');
  await click(page, 'Discard');
  await expect(headline(page)).toHaveText('History');
  expect(await wouldClose()).toBe(true);
});

test('leaving asks about a typed name or changed rules, with no ship placed', async ({ page }) => {
  await openSection(page, 'Layouts');
  for (const change of [() => page.getByLabel('Name').fill('Reef'), () => choose(page, 'Funkit')]) {
    await click(page, 'New layout');
    await change();
    await click(page, 'Back to layouts');
    await click(page, 'Discard');
  }
  await click(page, 'New layout');
  await click(page, 'Back to layouts');
  await expect(headline(page)).toHaveText('Layouts');
});

test('other rules keep the ships that fit, and Undo brings back the rest', async ({ page }) => {
  await openSection(page, 'Layouts');
  await click(page, 'New layout');
  for (const name of ['A1', 'A3', 'H9']) await own(page, name).click();
  await choose(page, 'Funkit');
  await expectShips(page, { A1: 'water', D3: 'Battleship' });
  await expect(page.getByText('These rules take 2 ships off the board')).toBeVisible();
  await click(page, 'Undo');
  await expect(page.getByRole('radio', { name: 'Classic' })).toBeChecked();
  await expectShips(page, { E1: 'Carrier', D3: 'Battleship', J9: 'Cruiser' });
});

test('a placed ship is turned, moved and put back while the dock has ships', async ({ page }) => {
  await openSection(page, 'Layouts');
  await click(page, 'New layout');
  await own(page, 'A1').click();
  await own(page, 'A1').click({ button: 'right' });
  await expectShips(page, { A5: 'Carrier', B1: 'water' });
  await own(page, 'A2').click();
  await own(page, 'C2').click();
  await expectShips(page, { C1: 'Carrier', A1: 'water' });

  // Esc puts a lifted ship back, even in mid-drag, and placing goes on with the next.
  await page.mouse.down();
  await own(page, 'F2').hover();
  await page.keyboard.press('Escape');
  await page.mouse.up();
  await expectShips(page, { C1: 'Carrier', F2: 'water' });
  await expect(button(page, /^Battleship/)).toHaveAttribute('aria-pressed', 'true');

  // A ship from the dock goes back there, and Enter takes it again.
  await page.keyboard.press('Escape');
  await expect(button(page, /^Battleship/)).toHaveAttribute('aria-pressed', 'false');
  await page.keyboard.press('Enter');
  await page.keyboard.press('Enter');
  await expectShips(page, { F2: 'Battleship' });
});
