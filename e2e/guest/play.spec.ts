import type { Locator, Page } from '@playwright/test';
import { overlaps, placesOf, type Size } from '../support/overlap';
import { fireFromKit, kitBoard, placeFleet } from '../support/kit-steps';
import {
  dragByTouch,
  fireByTouch,
  joinAs,
  linkOf,
  placeAtRandom,
  shipCellsOn,
} from '../support/phone';
import {
  button,
  cell,
  choose,
  click,
  headline,
  moves,
  region,
  sampleFleet,
  startGame,
} from '../support/steps';
import { expect, test } from './test';

const BROWSER = { tag: '@browser' };
const ada = sampleFleet('funkit', 1);

/** Ada, at the window, has a known Funkit fleet. Her guest is to fire first. */
async function inviteToFunkitGame(page: Page): Promise<string> {
  await startGame(page, {
    rules: 'Funkit',
    seats: [{ kind: 'Person', name: 'Ada', fleet: { file: ada.path } }, { kind: 'Guest' }],
    first: 1,
  });
  return linkOf(page);
}

async function fireFromWindow(page: Page, name: string): Promise<void> {
  await expect(headline(page)).toHaveText('Your turn');
  await cell(page, 'Enemy waters', name).click();
}

test('a guest on a phone plays a whole game by touch, and then a rematch', async ({
  app,
  page,
  visit,
}) => {
  const guest = await visit(await inviteToFunkitGame(page));
  const name = '<img src=x>';
  await joinAs(guest, name);
  await expect(button(page, `Invitation: ${name} is here`)).toBeVisible();
  const sounds = await guest.evaluateHandle(() => {
    const heard = { count: 0 };
    const { createBuffer } = AudioContext.prototype;
    AudioContext.prototype.createBuffer = function (...shape) {
      heard.count++;
      return createBuffer.apply(this, shape);
    };
    return heard;
  });
  await button(guest, 'Ready').tap();
  await expect(headline(guest)).toHaveText('Your turn');

  // No number of taps on the board fires a shot, and the last one is the aim.
  for (const name of ['E7', 'E7', 'E7', 'D7']) await cell(guest, 'Enemy waters', name).tap();
  await expect(button(guest, 'Fire at D7')).toBeVisible();
  await expect(moves(page)).toHaveCount(0);

  for (const [index, target] of ada.cells.entries()) {
    if (index > 0) await fireFromWindow(page, `${'AB'[index % 2]}${1 + (index >> 1)}`);
    await fireByTouch(guest, target);
  }
  await expect(headline(guest)).toHaveText('You win');
  await expect(headline(page)).toHaveText(`${name} wins`);

  // Each shot's sound has one burst of noise in it.
  await expect.poll(() => sounds.evaluate(({ count }) => count)).toBe(2 * ada.cells.length - 1);
  const record = await app.saved(() => click(page, `${name}’s record`));
  expect(record.name).toMatch(/^img-src-x[\d-]+\.txt$/);
  expect(record.text).toContain(`${name} won`);

  await button(guest, 'Moves').tap();
  await moves(guest).first().tap();
  await expect(headline(guest)).toHaveText('Earlier move');
  await cell(guest, 'Enemy waters', 'A1').tap();
  await button(guest, 'Rematch').tap();
  await expect(button(page, `Invitation: ${name} wants a rematch`)).toBeVisible();
  await click(page, 'Rematch');
  await expect(headline(guest)).toHaveText('Place your fleet');
});

test(
  'ships are dragged and turned by touch, and a reload keeps them',
  BROWSER,
  async ({ page, visit }) => {
    await click(page, 'Invite a friend');
    await choose(page, 'Funkit');
    const guest = await visit(await linkOf(page));
    await guest.evaluate(() => {
      const fleet = [4, 3, 2].map((length, row) => ({ col: 0, row, length, orientation: 'H' }));
      localStorage.setItem(`${location.pathname}draft`, JSON.stringify({ matchId: '2', fleet }));
    });
    await joinAs(guest, 'Ben');
    await dragByTouch(guest, 'A3', 'D7');
    await expect.poll(() => shipCellsOn(guest, 'Destroyer')).toEqual(['D7', 'E7']);
    // Turned where it lies it would leave the board, so it moves up.
    await button(guest, 'Rotate').tap();
    await expect.poll(() => shipCellsOn(guest, 'Destroyer')).toEqual(['D6', 'D7']);
    await cell(guest, 'Your fleet', 'A2').tap();
    await cell(guest, 'Your fleet', 'B4').tap();
    await guest.reload();
    await expect.poll(() => shipCellsOn(guest, 'Cruiser')).toEqual(['B4', 'C4', 'D4']);
  },
);

test('quick taps on neighbouring cells mark each of them', BROWSER, async ({ page, visit }) => {
  await startGame(page, {
    rules: 'Salvo',
    seats: [{ kind: 'Person', fleet: 'Random' }, { kind: 'Guest' }],
    first: 1,
  });
  const guest = await visit(await linkOf(page));
  await joinAs(guest, 'Ben');
  await button(guest, 'Ready').tap();
  // A phone counts taps that are close together as one double tap, even on different cells.
  for (const [index, name] of ['A1', 'A2', 'B2', 'B2'].entries()) {
    await cell(guest, 'Enemy waters', name).dispatchEvent('click', { detail: 1 + (index % 2) });
  }
  await expect(button(guest, '3 of 5 marked')).toBeVisible();
});

test('a guest at a computer plays by keyboard and mouse', BROWSER, async ({ page, visit }) => {
  const guest = await visit(await inviteToFunkitGame(page), {
    viewport: { width: 1100, height: 700 },
  });
  await joinAs(guest, 'Ben');
  await expect(guest.getByRole('grid')).toBeFocused();
  await button(guest, 'Ready').focus();
  await guest.keyboard.press('Enter');
  await expect(headline(guest)).toHaveText('Your turn');
  // The first Enter is a stray one, and the first arrow takes the focus to the board.
  for (const key of ['Enter', 'ArrowRight', 'ArrowRight', 'Enter']) await guest.keyboard.press(key);
  await fireFromWindow(page, 'A1');
  await cell(guest, 'Enemy waters', 'C3').click();
  await expect(moves(guest)).toHaveText([/Ben .* at B1/, /Ada .* at A1/, /Ben .* at C3/]);
});

test(
  'a locked phone, a lost connection, a reload and a restart of the host cost nothing',
  BROWSER,
  async ({ app, page, visit }) => {
    const guest = await visit(await inviteToFunkitGame(page));
    await joinAs(guest, 'Ben');
    await button(guest, 'Ready').tap();
    await fireByTouch(guest, 'A1');
    await cell(guest, 'Enemy waters', 'C3').tap();

    for (const [hidden, news] of [
      [true, 'away'],
      [false, 'here'],
    ] as const) {
      await guest.evaluate((value) => {
        Object.defineProperty(document, 'hidden', { value, configurable: true });
        document.dispatchEvent(new Event('visibilitychange'));
      }, hidden);
      await expect(button(page, `Invitation: Ben is ${news}`)).toBeVisible();
    }

    let isCut = true;
    await guest.routeWebSocket(/socket$/, (socket) =>
      isCut ? socket.close() : socket.connectToServer(),
    );
    await guest.reload();
    await expect(button(page, 'Invitation: Ben is away')).toBeVisible();
    await expect(guest.getByText('Reconnecting')).toBeVisible();
    await fireFromWindow(page, 'B2');
    isCut = false;
    await expect(button(page, 'Invitation: Ben is here')).toBeVisible();
    await button(guest, 'Fire at C3').tap();
    await expect(moves(page)).toHaveCount(3);

    await app.quit();
    await expect(guest.getByText('This invitation has ended')).toBeVisible();
    const restarted = await app.relaunch();
    await click(restarted, /^Resume/);
    await guest.goto(await linkOf(restarted));
    await expect(guest.getByLabel('Your name')).toHaveValue('Ben');
    await button(guest, 'Join the game').tap();
    await expect(cell(guest, 'Enemy waters', 'C3')).toHaveAccessibleName(/hit|miss/);
    await expect(headline(restarted)).toHaveText('Your turn');
  },
);

test('removing the guest, or ending the invitation, voids its link', async ({ page, visit }) => {
  await click(page, 'Invite a friend');
  const first = await linkOf(page);
  await click(page, 'Copy');
  await expect(button(page, 'Copied')).toBeFocused();
  const guest = await visit(first);
  await joinAs(guest, 'Ben');
  await click(page, 'Invitation: Ben is here');
  await click(page, 'Remove guest');
  await click(page, 'Remove');
  await expect(guest.getByText('withdrawn this link')).toBeVisible();
  await expect(page.getByLabel('Invitation link')).not.toHaveValue(first);
  await expect(guest.goto(first)).rejects.toThrow('ERR_CONNECTION_REFUSED');

  const second = await linkOf(page);
  await click(page, 'End invitation');
  await expect(button(page, 'Play the computer')).toBeVisible();
  await expect(button(page, /^Resume/)).toHaveCount(0);
  await expect(visit(second)).rejects.toThrow('ERR_CONNECTION_REFUSED');
});

test('a guest plays a funkit', BROWSER, async ({ page, visit }) => {
  await click(page, 'Invite a friend');
  const guest = await visit(await linkOf(page));
  await click(page, 'More options');
  await choose(region(page, 'Player 1'), 'Funkit');
  await click(page, 'Add a virtual kit');
  await page.getByLabel('Who starts').selectOption({ index: 3 });
  await click(page, 'Start game');
  await expect(guest.getByText('5 × 7')).toBeVisible();
  await joinAs(guest, 'Ben');
  await placeAtRandom(guest);
  const kit = kitBoard(page, 'Virtual kit A');
  await placeFleet(kit);
  await expect(headline(page)).toHaveText('Ben’s turn');
  await expect(page.getByText('push to fire')).toHaveCount(0);
  await fireByTouch(guest, 'A7');
  await expect(guest.getByText('You hit at A7.').first()).toBeVisible();
  await fireFromKit(kit, 'A7', 'A6');
  await expect(headline(guest)).toHaveText('Your turn');
});

test('a second tap never readies a fleet, fires or resigns', BROWSER, async ({ page, visit }) => {
  const sizes: Size[] = [
    [1200, 780],
    [820, 1100],
    [640, 360],
    [844, 390],
    [375, 553],
    [390, 760],
    [360, 640],
  ];
  const guest = await visit(await inviteToFunkitGame(page));
  const place = (name: string, scope: Page | Locator = guest) =>
    placesOf(button(scope, name), sizes);
  const join = await place('Join the game');
  await joinAs(guest, 'Ben');
  const ready = await place('Ready');
  await button(guest, 'Ready').tap();
  await cell(guest, 'Enemy waters', 'A1').tap();
  const [fire, resign] = [await place('Fire at A1'), await place('Resign')];
  await button(guest, 'Enlarge Your fleet').tap();
  const back = await placesOf(button(guest, 'Back'), sizes.slice(1));
  await button(guest, 'Back').tap();
  await button(guest, 'Fire at A1').dblclick();
  await expect(moves(page)).toHaveCount(1);

  for (const [width, height] of sizes) {
    await guest.setViewportSize({ width, height });
    await button(guest, 'Resign').tap();
    const answer = await placesOf(button(guest.getByRole('dialog'), 'Resign'), [[width, height]]);
    expect(overlaps(resign, answer)).toEqual([]);
    await button(guest, 'Cancel').tap();
  }
  await click(page, 'Resign');
  await click(page.getByRole('dialog'), 'Resign');
  const rematch = await place('Rematch');
  const pairs = [
    [join, ready],
    [back, fire],
    [fire, rematch],
    [rematch, ready],
  ] as const;
  expect(pairs.flatMap(([first, second]) => overlaps(first, second))).toEqual([]);
});

test(
  'a guest’s arrival drops nothing that the host is choosing',
  BROWSER,
  async ({ page, visit }) => {
    await click(page, 'Invite a friend');
    const guest = await visit(await linkOf(page));
    await page.getByLabel('Your name').fill('Ada');
    await joinAs(guest, 'Ben');
    await expect(page.getByRole('dialog')).toContainText('Ben is here');
    await choose(page, 'House rules');
    await expect(guest.getByText('Ada is placing ships')).toBeVisible();

    await click(guest, 'Ready');
    await page.getByRole('switch', { name: 'Ships may touch' }).click();
    for (const name of ['Use these rules', 'Change the rules']) await click(page, name);
    await expect(guest.getByText('no touching')).toBeVisible();
  },
);

test(
  'a Salvo guest keeps their marks, and is told which ships sank and who won',
  BROWSER,
  async ({ page, visit }) => {
    await startGame(page, {
      rules: 'Salvo',
      seats: [{ kind: 'Person', name: 'Admiral Hopper', fleet: 'Random' }, { kind: 'Guest' }],
    });
    const link = await linkOf(page);
    const guest = await visit(link);
    await joinAs(guest, 'Ben');
    const targets = [
      ...(await shipCellsOn(guest, 'Submarine')),
      ...(await shipCellsOn(guest, 'Destroyer')),
    ];
    await button(guest, 'Ready').tap();
    for (const name of ['A1', 'B1', 'C1', 'D1', 'E1'])
      await cell(guest, 'Enemy waters', name).tap();
    for (const name of targets) await cell(page, 'Enemy waters', name).click();
    await click(page, 'Fire 5 shots');
    await expect(button(guest, 'Unmark 2 cells')).toBeVisible();
    await guest.reload();
    await expect(button(guest, 'Unmark 2 cells')).toBeVisible();
    const news = guest.getByText(/sank your (Submarine and Destroyer|Destroyer and Submarine)/);
    expect(await news.evaluate((line) => line.scrollWidth - line.clientWidth)).toBe(0);

    await guest.goto('about:blank');
    await click(page, 'Resign');
    await click(page.getByRole('dialog'), 'Resign');
    await click(page, 'Done');
    await guest.goto(link);
    await expect(headline(guest)).toHaveText('You win');
    await expect(() => expect(fetch(link)).rejects.toThrow()).toPass();
  },
);
