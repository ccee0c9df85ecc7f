import { button, cell, choose, click, fillSetup, openSection, region } from './support/steps';
import { expect, test } from './support/test';

test('a bad fleet file has every problem named by line, and nothing starts', async ({ page }) => {
  await click(page, 'Set up a game');
  const text = 'Carrier A1 H\nBattleship J10 H\nCruiser B1 V\nSubmarine G4 H7\nCanoe C9 H';
  await fillSetup(page, {
    seats: [{ kind: 'Person', fleet: { file: { name: 'bad.txt', text } } }, { kind: 'Computer' }],
  });
  await expect(page.getByRole('alert')).toContainText(/This file has \d problems/);
  await expect(region(page, 'Player 1')).not.toContainText(/\b[A-J]\d/);
  await click(page, 'Show details');
  for (const problem of [
    /Line 2: .*off the board/,
    /Line 3: .*overlaps/,
    /Line 4: .*diagonal/,
    /Line 5: .*Canoe/,
  ]) {
    await expect(page.getByRole('dialog')).toContainText(problem);
  }
  await click(page, 'Hide details');
  await expect(button(page, 'Start game')).toBeDisabled();
});

test('an ambiguous file is asked about, and another fleet is offered its own rules', async ({
  page,
}) => {
  await click(page, 'Set up a game');
  const text = 'Destroyer 4 4 R\nSubmarine 7 1 D\nCruiser 3 7 D\nBattleship 1 1 D\nCarrier 6 4 R';
  await fillSetup(page, {
    seats: [{ kind: 'Person', fleet: { file: { name: 'n.txt', text } } }, { kind: 'Computer' }],
  });
  await expect(button(page, 'Start game')).toBeDisabled();
  await click(page, 'Choose');
  await page.getByRole('radio', { name: /row then column, counting from 1/ }).check();
  await click(page, 'Use this fleet');
  await click(page, 'Start game');
  await expect(cell(page, 'Your fleet', 'D6')).toHaveAccessibleName('D6, Carrier');

  await click(page, 'Leave game');
  await click(page.getByRole('dialog'), 'Leave game');
  await click(page, 'Set up a game');
  const pair = { name: 'pair.txt', text: 'A1 H 6\nA10 H 2' };
  await fillSetup(page, {
    seats: [{ kind: 'Person', fleet: { file: pair } }, { kind: 'Computer' }],
  });
  await click(page, 'Use them');
  await expect(region(page, 'Rules')).toContainText('ships of 6, 2');
  await click(page, 'Start game');
  await expect(cell(page, 'Your fleet', 'F1')).toHaveAccessibleName('F1, Dreadnought');
});

test('the set-up keeps who starts and a typed name while other choices change', async ({
  page,
}) => {
  await click(page, 'Set up a game');
  const card = region(page, 'Player 1');
  await card.getByLabel('Name').fill('Ada');
  await page.getByLabel('Who starts').selectOption({ label: 'Ada' });
  await choose(region(page, 'Rules'), 'Funkit');
  await choose(card, 'Computer');
  await expect(card.getByLabel('Name')).toHaveValue('Ada');
  await expect(page.getByLabel('Who starts').locator(':checked')).toHaveText('Ada');
});

test('a refused file, its offer and a long name all fit the smallest window', async ({
  app,
  page,
}) => {
  await app.resize(900, 620);
  await click(page, 'Set up a game');
  const file = { name: 'three.txt', text: '4 A1 H\n2 A3 H\n1 H6' };
  await fillSetup(page, {
    seats: [{ kind: 'Person', name: 'W'.repeat(60), fleet: { file } }, { kind: 'Computer' }],
  });
  await expect(button(page, 'Use them')).toBeVisible();
  for (const name of ['Rules', 'Player 1'])
    await expect(region(page, name)).toBeInViewport({ ratio: 0.999 });
});

test('the form outlasts a visit to another screen, until it is cancelled', async ({ page }) => {
  await click(page, 'Set up a game');
  const text = 'Destroyer 4 4 R\nSubmarine 7 1 D\nCruiser 3 7 D\nBattleship 1 1 D\nCarrier 6 4 R';
  await fillSetup(page, {
    rules: 'Salvo',
    seats: [
      { kind: 'Person', name: 'Ada', fleet: { file: { name: 'n.txt', text } } },
      { kind: 'Computer', level: 'Cadet', fleet: 'Random' },
    ],
  });
  await click(page, 'Choose');
  await page.getByRole('radio', { name: /row then column, counting from 1/ }).check();
  await click(page, 'Use this fleet');
  await expect(button(page, 'Start game')).toBeEnabled();
  const filledIn = await page.getByRole('main').ariaSnapshot();

  for (const section of ['History', 'Play']) await openSection(page, section);
  await click(page, 'Set up a game');
  await expect.poll(() => page.getByRole('main').ariaSnapshot()).toBe(filledIn);
  for (const name of ['Cancel', 'Set up a game']) await click(page, name);
  await expect(region(page, 'Player 1').getByLabel('Name')).toHaveValue('');
});
