// Playing on a drawn funkit, by its controls and its lights alone.
import type { Locator, Page } from '@playwright/test';
import { cellName, parseCell, type Cell } from '../../common/cells';
import { expect } from './expect';
import { button, click } from './steps';

export const kitBoard = (page: Page, name: string): Locator =>
  page.getByRole('group', { name: `${name} board` });

export const display = (kit: Locator): Locator => kit.getByRole('img', { name: /^Display/ });

export const press = (kit: Locator, control: string): Promise<void> =>
  button(kit, new RegExp(`^${control}`)).click();

export async function choosePort(page: Page, path: string): Promise<void> {
  await click(page, 'Choose a port');
  await page.keyboard.type(`${path}\n`);
}

export const expectBright = (kit: Locator, cells: string): Promise<void> =>
  expect(display(kit)).toHaveAccessibleName(new RegExp(`Bright: ${cells}\\.`));

/** Where `placeFleet` puts the ships. */
export const KIT_FLEET_CELLS = ['A5', 'B5', 'C5', 'D5', 'A6', 'B6', 'C6', 'A7', 'B7'];

export async function placeFleet(kit: Locator): Promise<void> {
  const steps: [shown: string, control: string][] = [
    ['A7 B7 C7 D7', 'North'],
    ['A6 B6 C6 D6', 'North'],
    ['A5 B5 C5 D5', 'Button'],
    ['A7 B7 C7', 'North'],
    ['A6 B6 C6', 'Button'],
    ['A7 B7', 'Button'],
  ];
  for (const [shown, control] of steps) {
    await expectBright(kit, shown);
    await press(kit, control);
  }
}

/** Waits for the kit's turn, walks its cursor from `from` to `to`, and sees the kit take the shot. */
export async function fireFromKit(kit: Locator, from: string, to: string): Promise<void> {
  const target = parseCell(to)!;
  let at: Cell = parseCell(from)!;
  // A cursor also blinks while its shot awaits an answer, so the lights alone do not show a turn.
  const turn = await kit.getByText(/^Aiming shot \d+$/).textContent();
  await expectBright(kit, from);
  while (cellName(at) !== to) {
    const col = Math.sign(target.col - at.col);
    const row = col === 0 ? Math.sign(target.row - at.row) : 0;
    await press(kit, col === 0 ? (row < 0 ? 'North' : 'South') : col < 0 ? 'West' : 'East');
    at = { col: at.col + col, row: at.row + row };
    await expectBright(kit, cellName(at));
  }
  await press(kit, 'Push');
  await expect(kit.getByText(turn!, { exact: true })).toHaveCount(0);
}
