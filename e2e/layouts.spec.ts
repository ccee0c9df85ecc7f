import type { Page } from '@playwright/test';
import {
  button,
  cell,
  choose,
  click,
  dropFile,
  headline,
  openSection,
  pickFile,
  region,
  sampleFleet,
} from './support/steps';
import { expect, test } from './support/test';

const cards = (page: Page) =>
  page.getByRole('list', { name: 'Saved layouts' }).getByRole('listitem');

async function importFleet(page: Page, name: string) {
  await dropFile(headline(page), 'fleet.txt', 'Battleship A1 H\nCruiser A3 H\nDestroyer A5 H');
  await page.getByRole('dialog').getByLabel('Name', { exact: true }).fill(name);
  await click(page, 'Save layout');
  await expect(page.getByRole('dialog')).toBeHidden();
}

test('the library renames, duplicates, searches, exports, and deletes with undo', async ({
  app,
  page,
}) => {
  await openSection(page, 'Layouts');
  const names = ['../x', 'CON', '<b>bold</b>', 'con'];
  for (const name of names) await importFleet(page, name);
  await expect(cards(page).locator('strong')).toHaveText(names.toReversed());

  await click(page, 'Rename CON');
  await page.keyboard.type('Café\n');
  await click(page, 'Duplicate Café');
  await page.getByRole('searchbox').fill('cafe');
  await expect(cards(page).locator('strong')).toHaveText(['Café', 'Café (copy)']);
  await click(page, 'Delete Café');
  await expect(cards(page)).toHaveCount(1);
  await click(page, 'Undo');
  await expect(cards(page).locator('strong')).toHaveText(['Café', 'Café (copy)']);

  await page.getByRole('searchbox').clear();
  const exported = await app.saved(() => click(page, 'Export ../x'));
  expect(exported.name).not.toMatch(/[/\\]/);
  expect(exported.text).toMatch(/^Cruiser +A3 +H$/m);
});

test(
  'an import by dialog or paste is previewed, and saves nothing until accepted',
  { tag: '@both' },
  async ({ page }) => {
    await openSection(page, 'Layouts');
    await click(page, 'Import');
    await pickFile(page, button(page, 'Choose a file'), sampleFleet('classic', 1).path);
    await expect(page.getByRole('dialog')).toContainText('Submarine,');
    await click(page, 'Cancel');
    await expect(page.getByText('No layouts yet')).toBeVisible();

    await page.evaluate(() => {
      const clipboardData = new DataTransfer();
      clipboardData.setData('text/plain', 'a1-a6\nc3-d3');
      document.body.dispatchEvent(new ClipboardEvent('paste', { clipboardData, bubbles: true }));
    });
    await expect(page.getByRole('dialog')).toContainText('The fleet fits these other rules');
    await click(page, 'Save layout');
    await expect(cards(page)).toContainText(['House rules']);

    await dropFile(headline(page), 'huge.txt', 'x'.repeat(1024 * 1024 + 1));
    await expect(page.getByRole('alert')).toContainText('huge.txt is over 1 MB');
  },
);

test('a file dropped while another is being saved keeps its preview', async ({ page }) => {
  const text = 'Battleship A2 V\nCruiser C1 H\nDestroyer D5 V';
  await openSection(page, 'Layouts');
  await dropFile(headline(page), 'First.txt', text);
  await expect(button(page, 'Save layout')).toBeEnabled();
  await button(page, 'Save layout').evaluate((save: HTMLElement, text) => {
    const dataTransfer = new DataTransfer();
    dataTransfer.items.add(new File([text], 'Second.txt'));
    save.dispatchEvent(new DragEvent('drop', { dataTransfer, bubbles: true, cancelable: true }));
    save.click();
  }, text);
  await expect(page.getByText('Saved “First”')).toBeAttached();
  await expect(page.getByRole('dialog', { name: 'Second.txt' })).toBeVisible();
});

test('after Duplicate, the pointer and the focus are still on the same layout', async ({
  page,
}) => {
  await openSection(page, 'Layouts');
  for (const name of ['Old', 'Middle', 'New']) await importFleet(page, name);
  const bin = (await button(page, 'Delete Middle').boundingBox())!;
  await click(page, 'Duplicate Middle');
  await expect(cards(page).locator('strong')).toHaveText(['New', 'Middle', 'Middle (copy)', 'Old']);
  await expect(button(page, 'Duplicate Middle')).toBeFocused();
  expect(await button(page, 'Delete Middle').boundingBox()).toEqual(bin);
});

test('deleted layouts come back after another has been opened', async ({ page }) => {
  await openSection(page, 'Layouts');
  for (const name of ['One', 'Two', 'Three']) await importFleet(page, name);
  for (const name of ['One', 'Two']) await click(page, `Delete ${name}`);
  await click(page, /^Three/);
  await click(page, 'Back to layouts');
  await click(page, 'Bring back “Two”');
  await expect(cards(page)).toHaveCount(2);
  await page.getByRole('searchbox').pressSequentially('5 x 7');
  await page.getByRole('searchbox').blur();
  await page.keyboard.press('ControlOrMeta+z');
  await expect(page.getByRole('searchbox')).toHaveValue('5 x 7');
  await expect(cards(page).locator('strong')).toHaveText(['Three', 'Two', 'One']);
});

test('a layout is rated, improved around a lock, played, and offered again', async ({ page }) => {
  await openSection(page, 'Layouts');
  await dropFile(headline(page), 'Huddle.txt', 'Battleship C2 V\nCruiser B3 V\nDestroyer D3 V');
  await click(page, 'Save layout');
  await importFleet(page, 'Rows');
  await importFleet(page, 'Rows');
  await expect(cards(page)).toContainText([/\d shots/, /\d shots/, /\d shots/], {
    timeout: 120_000,
  });
  await choose(page, 'Name');
  await expect(cards(page).locator('strong')).toHaveText(['Huddle', 'Rows', 'Rows 2']);
  await choose(page, 'Rating');
  await expect(cards(page).last()).toContainText('Huddle');

  await click(page, /^Huddle/);
  for (const ship of ['Battleship', 'Cruiser']) await click(page, `Lock the ${ship}`);
  await button(page, 'Improve').dblclick();
  await expect(region(page, 'Rating')).toContainText('Moved the Destroyer', { timeout: 120_000 });
  await click(page, 'Undo');
  await expect(cell(page, 'Your fleet', 'D4')).toHaveAccessibleName(/Destroyer/);
  await click(page, 'Back to layouts');

  await click(page, 'Play with Huddle');
  await expect(headline(page)).toHaveText('Your turn');
  await click(page, 'Resign');
  await click(page.getByRole('dialog'), 'Resign');
  await click(page, 'Rematch');
  await click(page, 'Use “Huddle” again');
  await expect(region(page, 'Rating')).toContainText('against the Lieutenant');
  await click(page, 'Ready');
  await expect(headline(page)).toHaveText('Your turn');
  await openSection(page, 'Layouts');
  await expect(cards(page).last()).toContainText(/Won 0 of 1.*The Fleet Admiral has seen it/);
  await openSection(page, 'History');
  await page.getByLabel('Search games').fill('huddle');
  await expect(page.getByRole('heading', { name: '1 game' })).toBeVisible();
});
