import { allCells, cellName } from '../common/cells';
import { PRESETS } from '../common/rules';
import {
  button,
  cell,
  click,
  fireAtComputer,
  headline,
  moves,
  openSection,
  region,
  sampleFleet,
  startGame,
} from './support/steps';
import { expect, test } from './support/test';

const [ada, grace] = [sampleFleet('classic', 1), sampleFleet('classic', 2)];
const water = (ships: string[]) =>
  allCells(PRESETS.classic)
    .map(cellName)
    .filter((name) => !ships.includes(name));

const shipCellsShown = (page, board: string) =>
  page
    .getByRole('grid', { name: board })
    .locator('[role=gridcell]')
    .evaluateAll((cells: Element[]) =>
      cells
        .map((each) => each.getAttribute('aria-label')!.split(', '))
        .filter(([, what]) => /^[A-Z]/.test(what!))
        .map(([name]) => name)
        .sort(),
    );

test('two people play a Classic game from two fleet files, and save the record', async ({
  app,
  page,
}) => {
  await startGame(page, {
    seats: [
      { kind: 'Person', name: 'Ada', fleet: { file: ada.path } },
      { kind: 'Person', name: 'Grace', fleet: { file: grace.path } },
    ],
  });
  const turn = async (name: string, own: string[], call: string) => {
    await expect(headline(page)).toHaveText(`${name}’s turn`);
    await expect(page.getByRole('grid')).toHaveCount(0);
    await click(page, 'Show my board');
    await cell(page, 'Enemy waters', call).click();
    if (call === grace.cells.at(-1) && name === 'Ada') return;
    await expect(headline(page)).toHaveText(name === 'Ada' ? /Hit!|Sunk!/ : 'Miss');
    expect(await shipCellsShown(page, 'Your fleet')).toEqual(own.toSorted());
    await click(page, 'Hand over');
  };
  for (const [round, call] of grace.cells.entries()) {
    await turn('Ada', ada.cells, call);
    if (round < 16) await turn('Grace', grace.cells, water(ada.cells)[round]!);
  }

  await expect(headline(page)).toHaveText('Ada wins');
  await expect(page.getByText('Ada: 17 shots, 100% accuracy')).toBeVisible();
  expect(await shipCellsShown(page, 'Grace’s fleet')).toEqual(grace.cells.toSorted());

  const record = await app.saved(() => click(page, 'Ada’s record'));
  expect(record.name).toMatch(/^Ada[\d-]+\.txt$/);
  expect(record.text).toContain('Ada won by sinking the whole fleet');
  expect(record.text.match(/^ ?\d+\. \w+/gm)).toEqual(
    grace.cells.map((name, index) => `${String(index + 1).padStart(2)}. ${name}`),
  );
  expect(record.text).toMatch(new RegExp(`5\\. ${grace.cells[4]} +sunk Carrier`));

  await moves(page).first().click();
  await expect(cell(page, 'Grace’s fleet', grace.cells[0]!)).toHaveAccessibleName(/Carrier, hit$/);
  await expect(cell(page, 'Grace’s fleet', grace.cells[1]!)).toHaveAccessibleName(/Carrier$/);
  await click(page, 'Back to the latest move');
  await click(page, 'Rematch');
  await expect(headline(page)).toHaveText('Ada, place your fleet');
});

test('a Funkit game against the computer is played to its end by keyboard alone', async ({
  app,
  page,
}) => {
  const { keyboard } = page;
  const tabTo = async (target) => {
    await expect(target).toBeEnabled();
    while (!(await target.evaluate((e: Element) => e === document.activeElement)))
      await keyboard.press('Tab');
  };
  await tabTo(button(page, 'Set up a game'));
  await keyboard.press('Enter');
  await tabTo(page.getByRole('radio', { name: 'Classic' }));
  await keyboard.press('ArrowRight');
  await tabTo(button(page, 'Advanced'));
  await keyboard.press('Enter');
  await keyboard.type('5');
  await tabTo(button(page, 'Start game'));
  await keyboard.press('Enter');

  await expect(page.getByRole('grid')).toBeFocused();
  for (const key of ['Enter', 'ArrowDown', 'Enter', 'ArrowDown', 'r', 'Enter'])
    await keyboard.press(key);
  await tabTo(button(page, 'Ready'));
  await keyboard.press('Enter');
  await expect(headline(page).filter({ hasText: /turn$/ })).toBeFocused();
  await keyboard.press('ArrowDown');
  await expect(page.getByRole('grid', { name: 'Enemy waters' })).toBeFocused();

  const fired: string[] = [];
  for (const target of allCells(PRESETS.funkit)) {
    await expect(headline(page)).toHaveText(/^Your turn$|wins?$/);
    if ((await headline(page).textContent()) !== 'Your turn') break;
    const steps =
      target.col > 0 ? ['ArrowRight'] : target.row > 0 ? ['Home', 'ArrowDown'] : ['Home'];
    for (const key of [...steps, 'Enter']) await keyboard.press(key);
    fired.push(cellName(target));
    await expect(moves(page).filter({ hasText: /^\s*Player 1/ })).toHaveCount(fired.length);
  }
  await expect(headline(page)).toHaveText(/wins?$/);
  await expect(page.getByRole('log')).toContainText(/wins?\./);

  await tabTo(button(page, 'Player 1’s record'));
  const { text } = await app.saved(() => keyboard.press('Enter'));
  expect(text).toContain('Funkit; sinkings not announced');
  expect([...text.matchAll(/^ ?\d+\. (\w+) +(?:hit|miss)$/gm)].map((move) => move[1])).toEqual(
    fired,
  );
});

test('leaving and resigning ask first, and cancelling changes nothing', async ({ page }) => {
  await startGame(page, { seats: [{ kind: 'Person', fleet: 'Random' }, { kind: 'Computer' }] });
  await fireAtComputer(page, ['A1', 'B2']);
  for (const way of ['Leave game', 'Resign']) {
    await click(page, way);
    await click(page, 'Cancel');
    await expect(headline(page)).toHaveText('Your turn');
    await expect(moves(page)).toHaveCount(4);
  }
  await click(page, 'Resign');
  await click(page.getByRole('dialog'), 'Resign');
  await expect(headline(page)).toHaveText('Lieutenant wins');
  expect(await shipCellsShown(page, 'Lieutenant’s fleet')).toHaveLength(17);
});

test('two people place by hand behind the curtain, which a held key cannot lift', async ({
  page,
}) => {
  await startGame(page, {
    rules: 'Funkit',
    seats: [
      { kind: 'Person', name: 'Ada' },
      { kind: 'Person', name: 'Grace' },
    ],
  });
  for (const name of ['Ada', 'Grace']) {
    await expect(headline(page)).toHaveText(`${name}, place your fleet`);
    await click(page, 'Show my board');
    await expect(button(page, 'Shuffle')).toBeVisible();
    expect(await shipCellsShown(page, 'Your fleet')).toEqual([]);
    await expect(page.getByRole('log')).not.toContainText('placed on');
    await cell(page, 'Your fleet', 'A2').click();
    await expect(page.getByRole('log')).toContainText('Battleship placed on A2');
    await click(page, 'Fill in');
    await click(page, 'Ready');
  }
  await click(page, 'Show my board');
  await cell(page, 'Enemy waters', 'A1').click();
  await expect(button(page, 'Hand over')).toBeFocused();
  await page.keyboard.down('Enter');
  await expect(button(page, 'Show my board')).toBeVisible();
  for (let repeat = 0; repeat < 5; repeat++) await page.keyboard.down('Enter');
  await page.keyboard.up('Enter');
  await click(page, 'Leave game');
  await expect(page.getByRole('dialog')).toBeVisible();
  await expect(page.getByText('Ada, please look away.')).toBeAttached();
});

test('the coach marks a game as assisted, and the review finds the mistake', async ({ page }) => {
  await startGame(page, {
    seats: [
      { kind: 'Person', fleet: 'Random' },
      { kind: 'Computer', level: 'Admiral', fleet: { file: grace.path } },
    ],
  });
  await click(page, 'Heat map');
  await expect(cell(page, 'Enemy waters', 'E5')).toHaveAccessibleName('E5, not fired at, 21%');
  await expect(cell(page, 'Enemy waters', 'A1')).toHaveAccessibleName('A1, not fired at, 8%');
  await click(page, 'Hint');
  await expect(button(page, /^Hint: [A-J]\d+$/)).toBeVisible();
  // A hit, and then a corner instead of following it up.
  await fireAtComputer(page, [
    grace.cells[2]!,
    water(grace.cells)[0]!,
    ...grace.cells.toSpliced(2, 1),
  ]);
  await click(page, 'Review');
  await expect(page.getByText('Classic · Player 1 won · assisted')).toBeVisible();
  await expect(region(page, 'Biggest mistakes')).toContainText(/Shot 2, .*left the wounded ship/, {
    timeout: 120_000,
  });
  await openSection(page, 'History');
  await expect(page.getByText('Classic · assisted')).toBeVisible();
});
