// What a player does, by the names that a player sees.
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import type { Locator, Page } from '@playwright/test';
import { cellName } from '../../common/cells';
import { PRESETS, type PresetName } from '../../common/rules';
import { shipCells } from '../../common/ships';
import { parseFleetFile } from '../../main/formats/fleet-file';
import { expect } from './expect';
import { ROOT } from './hosts';

type Scope = Page | Locator;

export const button = (scope: Scope, name: string | RegExp): Locator =>
  scope.getByRole('button', { name, exact: true });

export const click = (scope: Scope, name: string | RegExp): Promise<void> =>
  button(scope, name).click();

export const choose = (scope: Scope, name: string): Promise<void> =>
  scope.getByRole('radio', { name, exact: true }).click();

export const region = (scope: Scope, name: string): Locator =>
  scope.getByRole('region', { name, exact: true });

export const headline = (page: Page): Locator => page.getByRole('heading', { level: 1 });

export const openSection = (page: Page, name: string): Promise<void> =>
  click(page.getByRole('navigation'), name);

export const cell = (page: Page, board: string, name: string): Locator =>
  page.getByRole('grid', { name: board }).locator(`[role=gridcell][aria-label^="${name},"]`);

export const moves = (page: Page): Locator => page.getByRole('listbox').getByRole('option');

export type Upload = string | { name: string; text: string };

export async function pickFile(page: Page, opener: Locator, file: Upload): Promise<void> {
  const [chooser] = await Promise.all([page.waitForEvent('filechooser'), opener.click()]);
  await chooser.setFiles(
    typeof file === 'string'
      ? file
      : { name: file.name, mimeType: 'text/plain', buffer: Buffer.from(file.text) },
  );
}

export async function dropFile(target: Locator, name: string, text: string): Promise<void> {
  await target.evaluate(
    (element, { name, text }) => {
      const dataTransfer = new DataTransfer();
      dataTransfer.items.add(new File([text], name));
      element.dispatchEvent(
        new DragEvent('drop', { dataTransfer, bubbles: true, cancelable: true }),
      );
    },
    { name, text },
  );
}

export function sampleFleet(preset: PresetName, number: 1 | 2) {
  const path = join(ROOT, 'resources', 'fleets', `${preset}-${number}.txt`);
  const read = parseFleetFile(readFileSync(path), PRESETS[preset]);
  if (read.kind !== 'fleet') throw new Error(`${path} is not a fleet`);
  const { fleet } = read.reading;
  return { path, fleet, cells: fleet.flatMap(shipCells).map(cellName) };
}

export interface SeatChoice {
  kind: 'Person' | 'Guest' | 'Computer' | 'Funkit';
  name?: string;
  level?: string;
  /** The name of a fleet source, or a file for it. */
  fleet?: 'Random' | 'Saved' | { file: Upload };
}

export interface GameChoice {
  rules?: 'Classic' | 'Funkit' | 'Salvo';
  seats: [SeatChoice, SeatChoice];
  first?: 0 | 1;
  seed?: number;
}

export async function fillSetup(page: Page, { rules, seats, first = 0, seed = 1 }: GameChoice) {
  if (rules) await choose(region(page, 'Rules'), rules);
  for (const [side, { kind, name, level, fleet }] of seats.entries()) {
    const card = region(page, `Player ${side + 1}`);
    await choose(card, kind);
    if (name) await card.getByLabel('Name').fill(name);
    if (level) await card.getByLabel('Level').selectOption(level);
    if (fleet) await choose(card, typeof fleet === 'string' ? fleet : 'From a file');
    if (typeof fleet === 'object') await pickFile(page, button(card, 'Choose a file'), fleet.file);
  }
  await page.getByLabel('Who starts').selectOption({ index: 2 + first });
  if (await button(page, 'Advanced').isVisible()) await click(page, 'Advanced');
  await page.getByLabel('Random seed').fill(String(seed));
}

export async function startGame(page: Page, choice: GameChoice): Promise<void> {
  await openSection(page, 'Play');
  await click(page, 'Set up a game');
  await fillSetup(page, choice);
  await click(page, 'Start game');
  await expect(headline(page)).not.toHaveText('New game');
}

const ENDING = /wins?$/;

/** Types calls at the computer until they run out or the game ends. */
export async function fireAtComputer(page: Page, calls: string[]): Promise<void> {
  for (const call of calls) {
    await expect(headline(page)).toHaveText(/^Your turn$|wins?$/);
    if (ENDING.test((await headline(page).textContent()) ?? '')) return;
    const before = await moves(page).count();
    await page.keyboard.type(`${call}\n`);
    await expect(moves(page).nth(before)).toContainText(`at ${call}.`);
  }
  await expect(headline(page)).toHaveText(/^Your turn$|wins?$/);
}
