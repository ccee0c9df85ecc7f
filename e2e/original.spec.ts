// A program that behaves as the original Battleships does, through the window.
import { lookalikeHex, QUICK } from '../main/app/original/testing/lookalike';
import { fireFromKit, kitBoard, placeFleet, press } from './support/kit-steps';
import { button, cell, choose, click, dropFile, moves, openSection, region } from './support/steps';
import { expect, test } from './support/test';

test('the original plays the computer, and its game is restored after a reset', async ({
  page,
}) => {
  await openSection(page, 'Funkits');
  await click(page, 'Add a virtual kit');
  const card = region(page, 'Virtual kit A');
  await dropFile(card, 'game.hex', lookalikeHex(QUICK).toString());
  await expect(card).toContainText('game.hex');
  await expect(card).toContainText('Placing ships', { timeout: 60_000 });
  await click(card, 'Play');
  await region(page, 'Player 1').getByLabel('Name').fill('Griffin');
  await choose(region(page, 'Player 1'), 'On the kit');
  await click(page, 'Start game');

  const kit = kitBoard(page, 'Virtual kit A');
  await placeFleet(kit);
  await expect(cell(page, 'Your fleet', 'D5')).toHaveAccessibleName(/Battleship/);
  await fireFromKit(kit, 'A7', 'B7');
  await expect(moves(page)).toHaveCount(3);

  await press(kit, 'Reset');
  await expect(page.getByRole('alert')).toContainText(
    'The game has stalled: Griffin has restarted.',
  );
  await expect(button(page, 'Keep as unfinished')).toBeVisible();
  await click(page, 'Restore the game');
  await expect(page.getByText(/^Restoring the game on Griffin/)).toBeVisible();
  await expect(kit).toContainText('Aiming shot 2', { timeout: 60_000 });
  await fireFromKit(kit, 'A7', 'A6');
  await expect(moves(page)).toHaveCount(5);
  await expect(moves(page).nth(3)).toContainText('at A6');
});
