import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import type { Page } from '@playwright/test';
import { ROOT } from './support/hosts';
import {
  cell,
  choose,
  click,
  dropFile,
  fillSetup,
  headline,
  openSection,
  region,
  startGame,
} from './support/steps';
import { expect, test } from './support/test';

const FUNKIT = 'Battleship A1 H\nCruiser A3 H\nDestroyer A5 H';
const LETTERED_ROWS = readFileSync(
  join(ROOT, 'main/formats/fixtures/reference/letter-is-row.txt'),
  'utf8',
);

const dialog = (page: Page) => page.getByRole('dialog').first();
const textBox = (page: Page) => dialog(page).getByRole('textbox', { name: /paste its text/ });
const cards = (page: Page) =>
  page.getByRole('list', { name: 'Saved layouts' }).getByRole('listitem');
const lettersAreRows = (page: Page) => page.getByRole('switch', { name: 'Read letters as rows' });

test('an exported layout comes back with its name and house rules', async ({ app, page }) => {
  await openSection(page, 'Layouts');
  await click(page, 'New layout');
  await choose(page, 'House rules');
  await page.getByRole('switch', { name: 'Ships may touch' }).uncheck();
  await click(page, 'Use these rules');
  await click(page, 'Shuffle');
  await page.getByLabel('Name').fill('Zoë’s reef, №2');
  await click(page, 'Save layout');
  const exported = await app.saved(() => click(page, /^Export/));
  await click(page, /^Delete/);
  await expect(cards(page)).toHaveCount(0);

  await dropFile(headline(page), exported.name, exported.text);
  await expect(dialog(page).getByLabel('Name', { exact: true })).toHaveValue('Zoë’s reef, №2');
  await expect(dialog(page).getByRole('alert')).toHaveCount(0);
  await dialog(page).getByLabel('Name', { exact: true }).press('Enter');
  await expect(cards(page)).toHaveCount(1);
  expect(await app.saved(() => click(cards(page).first(), /^Export/))).toEqual(exported);
});

test('a Funkit file is judged as one, unless other rules are chosen', async ({ page }) => {
  await dropFile(headline(page), 'kit.txt', FUNKIT.replace('A3 H', 'A1 V'));
  await expect(page.getByRole('radio', { name: 'Funkit' })).toBeChecked();
  await expect(dialog(page).getByRole('alert')).toHaveText(
    /^\s*Line 2:\s+The Cruiser overlaps[^.]*\. Move one of them\.\s*$/,
  );
  await choose(page, 'Classic');
  await expect(dialog(page).getByRole('alert')).toContainText('The Carrier (5 cells) is missing');
});

test('typed text survives a typo and Esc, until it is saved', async ({ page }) => {
  const typo = FUNKIT.replace('A3 H', 'A3 Q');
  await openSection(page, 'Layouts');
  await click(page, 'Import');
  await textBox(page).fill(typo);
  await click(page, 'Preview');
  await expect(dialog(page).getByRole('alert')).toContainText('"Q" is not a direction');
  await page.keyboard.press('Escape');
  await click(page, 'Import');
  await expect(textBox(page)).toHaveValue(typo);

  await textBox(page).fill(FUNKIT);
  await click(page, 'Preview');
  await click(page, 'Edit text');
  await expect(textBox(page)).toHaveValue(FUNKIT);
  await click(page, 'Preview');
  await expect(dialog(page).getByLabel('Name', { exact: true })).toBeFocused();
  await page.keyboard.press('ControlOrMeta+a');
  await page.keyboard.type('Typed\n');
  await expect(cards(page).locator('strong')).toHaveText(['Typed']);
  await click(page, 'Import');
  await expect(textBox(page)).toHaveValue('');
});

test('a fleet typed by one player is not there for the next', async ({ page }) => {
  await startGame(page, { rules: 'Funkit', seats: [{ kind: 'Person' }, { kind: 'Person' }] });
  await click(page, 'Show my board');
  await click(page, 'From a file');
  await textBox(page).fill(FUNKIT);
  await page.keyboard.press('Escape');
  await click(page, 'Shuffle');
  await click(page, 'From a file');
  await expect(textBox(page)).toHaveValue(FUNKIT);
  await page.keyboard.press('Escape');
  await click(page, 'Ready');
  await click(page, 'Show my board');
  await click(page, 'From a file');
  await expect(textBox(page)).toHaveValue('');
});

test('letters can be read as rows, in Import and in the set-up', async ({ page }) => {
  await dropFile(headline(page), 'rows.txt', LETTERED_ROWS);
  await expect(dialog(page).getByRole('alert')).toContainText('if the file uses letters for rows');
  await lettersAreRows(page).check();
  await expect(dialog(page)).toContainText('Carrier, B5 to B9');
  await click(page, 'Cancel');

  await click(page, 'Set up a game');
  const fleet = { file: { name: 'rows.txt', text: LETTERED_ROWS } };
  await fillSetup(page, { seats: [{ kind: 'Person', fleet }, { kind: 'Computer' }] });
  await expect(page.getByRole('alert')).toContainText(
    'legal only if the file uses letters for rows',
  );
  await lettersAreRows(page).check();
  await expect(region(page, 'Player 1')).toContainText('The fleet is legal');
  await click(page, 'Start game');
  await expect(cell(page, 'Your fleet', 'B9')).toHaveAccessibleName(/Carrier/);
});
