import type { Locator, Page } from '@playwright/test';
import { expectBright, kitBoard, placeFleet } from './support/kit-steps';
import { controlsOf, overlaps, placesOf, type Places, type Size } from './support/overlap';
import {
  button,
  cell,
  click,
  fillSetup,
  headline,
  moves,
  openSection,
  startGame,
} from './support/steps';
import { expect, test } from './support/test';

const TWO_PEOPLE = {
  seats: [
    { kind: 'Person', name: 'Ada', fleet: 'Random' },
    { kind: 'Person', name: 'Grace', fleet: 'Random' },
  ],
} as const;

/** From the smallest window to very wide and very tall ones. */
const SIZES: Size[] = [
  [2560, 1440],
  [2200, 620],
  [900, 1400],
  [1280, 800],
  [900, 620],
];

/** A round trip to the app, behind any command that a press sent. */
async function settle(page: Page) {
  await click(page, 'Leave game');
  await click(page, 'Cancel');
}

async function centreOf(control: Locator): Promise<[number, number]> {
  const { x, y, width, height } = (await control.boundingBox())!;
  return [x + width / 2, y + height / 2];
}

/**
 * Presses a button, waits for the screen that it opens, and presses again in every way. Nothing in
 * the app measures the time between presses, so the wait stands for a delay of any length.
 */
async function pressAndRepeat(page: Page, name: string, first: string, opens: string | RegExp) {
  await expect(button(page, name)).toBeEnabled();
  const [x, y] = await centreOf(button(page, name));
  await (first === 'click' ? page.mouse.click(x, y) : button(page, name).press(first));
  await expect(button(page, name)).toHaveCount(0);
  await expect(headline(page)).toHaveText(opens);
  await expect(headline(page)).toBeFocused();
  for (const key of ['Enter', 'Space']) await page.keyboard.press(key);
  await page.mouse.click(x + 5, y - 5);
  for (const key of ['Enter', 'Space']) await page.keyboard.press(key);
}

test('no second press, by key or click, lifts the curtain or fires from behind it', async ({
  page,
}) => {
  await startGame(page, { seats: [TWO_PEOPLE.seats[0], { kind: 'Person', name: 'Grace' }] });
  for (const name of ['Show my board', 'Shuffle']) await click(page, name);
  await pressAndRepeat(page, 'Ready', 'click', 'Ada’s turn');

  for (const [turn, first] of ['click', 'Enter', 'Space'].entries()) {
    const [player, next] = turn % 2 === 0 ? ['Ada', 'Grace'] : ['Grace', 'Ada'];
    await settle(page);
    await expect(page.getByRole('grid')).toHaveCount(0);
    await pressAndRepeat(page, 'Show my board', first, `${player}’s turn`);
    await cell(page, 'Enemy waters', `C${turn + 2}`).click();
    await expect(moves(page).last()).toContainText(`at C${turn + 2}`);
    await expect(moves(page)).toHaveCount(turn + 1);
    await pressAndRepeat(page, 'Hand over', first, `${next}’s turn`);
  }
  await settle(page);
  await expect(page.getByRole('grid')).toHaveCount(0);
});

for (const rules of ['Funkit', 'Salvo'] as const) {
  test(`in ${rules}, the curtain’s button lies over no control, and no answer over a shot`, async ({
    page,
  }) => {
    const screens: Places = [];
    const note = async (controls = controlsOf(page)) =>
      screens.push(...(await placesOf(controls, SIZES)));
    // An earlier game makes the first screen's list of unfinished games its longest.
    for (const name of ['Play the computer', 'Leave game']) await click(page, name);
    await click(page.getByRole('dialog'), 'Leave game');
    await click(page, 'Set up a game');
    await fillSetup(page, { rules, seats: [TWO_PEOPLE.seats[0], { kind: 'Person' }] });
    await note(button(page, 'Start game'));
    await click(page, 'Start game');
    const lift = await placesOf(button(page, 'Show my board'), SIZES);
    for (const name of ['Show my board', 'Shuffle']) await click(page, name);
    await note();
    for (const name of ['Ready', 'Show my board']) await click(page, name);
    const waters = await placesOf(page.getByRole('grid', { name: 'Enemy waters' }), SIZES);
    await page.keyboard.type(rules === 'Salvo' ? 'A1 A2 A3 A4 A5\n' : 'A1\n');
    if (rules === 'Salvo') await click(page, 'Fire 5 shots');
    await expect(button(page, 'Hand over')).toBeVisible();
    await note();

    await click(page, 'Leave game');
    const cancel = await placesOf(button(page, 'Cancel'), SIZES);
    await note(page.getByRole('dialog').getByRole('button'));
    await click(page.getByRole('dialog'), 'Leave game');
    await expect(button(page, 'Resume')).toHaveCount(2);
    await note();
    await openSection(page, 'History');
    await note(button(page, /^Resume/));
    expect([...overlaps(lift, screens), ...overlaps(cancel, waters)]).toEqual([]);
  });
}

test('a game with one fleet placed is saved, and a rematch of it is set up as it was', async ({
  app,
}) => {
  await startGame(app.page, {
    seats: [TWO_PEOPLE.seats[0], { kind: 'Person', name: 'Grace' }],
    first: 1,
  });
  await app.quit();
  const page = await app.relaunch();
  await click(page, /^Resume/);
  await expect(headline(page)).toHaveText('Grace, place your fleet');
  for (const name of ['Show my board', 'Shuffle', 'Ready', 'Resign']) await click(page, name);
  await click(page.getByRole('dialog'), 'Resign');
  await click(page, 'Rematch');
  await expect(headline(page)).toHaveText('Grace, place your fleet');
  for (const name of ['Show my board', 'Shuffle', 'Ready']) await click(page, name);
  await expect(headline(page)).toHaveText('Grace’s turn');
});

test('a tab shows no fleet once another has taken over', { tag: '@browser' }, async ({ page }) => {
  await startGame(page, TWO_PEOPLE);
  await click(page, 'Show my board');
  await expect(page.getByRole('grid')).toHaveCount(2);
  const second = await page.context().newPage();
  await second.goto(page.url());
  await expect(headline(second)).toHaveText('Ada’s turn');
  await expect(button(page, 'Reconnect')).toBeVisible();
  await expect(page.getByRole('grid')).toHaveCount(0);
  await expect(second.getByRole('grid')).toHaveCount(0);

  await pressAndRepeat(page, 'Reconnect', 'Enter', 'Ada’s turn');
  await settle(page);
  await expect(page.getByRole('grid')).toHaveCount(0);
});

test('ships placed on a kit in plain view are cleared, after a question', async ({ page }) => {
  await openSection(page, 'Funkits');
  await click(page, 'Add a virtual kit');
  await placeFleet(kitBoard(page, 'Virtual kit A'));
  await openSection(page, 'Play');
  await click(page, 'Set up a game');
  await fillSetup(page, { seats: [TWO_PEOPLE.seats[0], { kind: 'Funkit' }] });
  await click(page, 'Start game');
  await expect(page.getByRole('dialog')).toContainText('the other player may have seen them');
  await click(page, 'Clear and start');
  await click(page, 'Show my board');
  await expectBright(kitBoard(page, 'Virtual kit A'), 'A7 B7 C7 D7');
});
