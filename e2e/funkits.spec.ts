import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { startSimavrKit } from '../main/funkit/testing/simavr-kit';
import { SHIPPED_IMAGE } from '../main/testing/firmware-image';
import {
  choosePort,
  display,
  expectBright,
  fireFromKit,
  KIT_FLEET_CELLS,
  kitBoard,
  placeFleet,
  press,
} from './support/kit-steps';
import {
  button,
  cell,
  choose,
  click,
  dropFile,
  headline,
  moves,
  openSection,
  region,
  sampleFleet,
  startGame,
} from './support/steps';
import { expect, test } from './support/test';

test('two virtual kits play a whole game over a faulty link, which the app follows', async ({
  page,
}) => {
  await openSection(page, 'Funkits');
  await click(page, 'Add a pair');
  const [a, b] = [kitBoard(page, 'Virtual kit A'), kitBoard(page, 'Virtual kit B')];
  await placeFleet(a);
  await placeFleet(b);
  await expect(page.getByText('Virtual kit A’s turn')).toBeVisible();
  await expect(cell(page, 'Virtual kit A', 'A5')).toHaveAccessibleName('A5, not fired at');
  await page.getByRole('switch', { name: 'Show fleets' }).check();
  await expect(cell(page, 'Virtual kit A', 'A5')).toHaveAccessibleName('A5, Battleship');

  await choose(page, 'Infrared link');
  await page.getByRole('slider', { name: 'Lose bytes' }).fill('0.1');
  await expect(page.getByRole('cell', { name: 'lost' }).first()).toBeAttached({ timeout: 90_000 });
  await choose(page, 'Game');

  const hits = ['A7', 'B7', 'B6', 'A6', 'A5', 'B5', 'C5', 'D5', 'C6'];
  const misses = ['C7', 'D7', 'E7', 'E6', 'E5', 'E4', 'E3', 'E2'];
  for (const [round, hit] of hits.entries()) {
    await fireFromKit(a, hits[round - 1] ?? 'A7', hit);
    await expect(moves(page)).toHaveCount(2 * round + 1);
    if (!misses[round]) break;
    await fireFromKit(b, misses[round - 1] ?? 'A7', misses[round]);
  }
  await expect(page.getByText('Virtual kit A wins')).toBeVisible();
  await expect(region(page, 'Virtual kit B')).toContainText('Lost.');
  await openSection(page, 'History');
  await expect(page.getByRole('list', { name: 'Games' }).getByRole('listitem')).toHaveText([
    /Virtual kit A\s*won\s*9 shots, 100% accuracy\s*Virtual kit B\s*8 shots, 0% accuracy/,
  ]);
});

test('a virtual kit takes held keys, reset, pause and programs', async ({ page }) => {
  await openSection(page, 'Funkits');
  await click(page, 'Add a virtual kit');
  const card = region(page, 'Virtual kit A');
  const kit = kitBoard(page, 'Virtual kit A');
  await expectBright(kit, 'A7 B7 C7 D7');
  await button(kit, /^Push/).focus();
  await page.keyboard.down('ArrowUp');
  await expectBright(kit, 'A1 B1 C1 D1');
  await page.keyboard.up('ArrowUp');
  await page.keyboard.press('Enter');
  await expectBright(kit, 'B1 B2 B3 B4');
  await press(kit, 'Reset');
  await expectBright(kit, 'A7 B7 C7 D7');
  await click(page, 'Pause');
  await expect(card).toContainText('Paused');
  await click(page, 'Resume');
  await expect(card).toContainText('Placing ships');

  await dropFile(card, 'broken.hex', ':02000000FFCF31\n:00000001FF\n');
  await expect(page.getByRole('alert')).toContainText(/broken\.hex: .*line 1.*checksum/i);
  // One instruction, which jumps to itself.
  await dropFile(card, 'hang.hex', ':02000000FFCF30\n:00000001FF\n');
  await expect(card).toContainText('Running hang.hex');
  await expectBright(kit, 'none');
  await click(card, 'Battleships');
  await expectBright(kit, 'A7 B7 C7 D7');
  await click(card, 'Remove');
  await expect(headline(page)).toHaveText('No funkit is connected');
});

test('a control is let go with the pointer, wherever that is and whoever has captured it', async ({
  page,
}) => {
  await openSection(page, 'Funkits');
  await click(page, 'Add a virtual kit');
  const kit = kitBoard(page, 'Virtual kit A');
  await expectBright(kit, 'A7 B7 C7 D7');
  const north = button(kit, /^North/);
  await north.hover();
  await page.mouse.down();
  await north.evaluate((control) => control.releasePointerCapture(1));
  await expectBright(kit, 'A1 B1 C1 D1');
  await page.mouse.move(0, 0);
  await page.mouse.up();
  await press(kit, 'South');
  await expectBright(kit, 'A2 B2 C2 D2');
});

test('layouts go to a kit and come back from it', async ({ page }) => {
  await dropFile(headline(page), 'Column.txt', 'Battleship E1 V\nCruiser A1 V\nDestroyer C6 V');
  await click(page, 'Save layout');
  await openSection(page, 'Funkits');
  await click(page, 'Add a virtual kit');
  await click(page, 'Send a layout');
  await click(page, /^Column/);
  await expect(region(page, 'Virtual kit A')).toContainText('Fleet placed');
  await click(page, 'Save its fleet');
  await page.keyboard.type('Copy\n');
  await openSection(page, 'Layouts');
  await click(page, /^Copy/);
  await expect(cell(page, 'Your fleet', 'E4')).toHaveAccessibleName('E4, Battleship');
  await expect(cell(page, 'Your fleet', 'C7')).toHaveAccessibleName('C7, Destroyer');
});

test('a person and a virtual kit share the screen by the curtain', async ({ page }) => {
  await openSection(page, 'Funkits');
  await click(page, 'Add a virtual kit');
  await startGame(page, {
    seats: [{ kind: 'Funkit' }, { kind: 'Person', name: 'Ada', fleet: 'Random' }],
  });
  const kit = kitBoard(page, 'Virtual kit A');
  await click(page, 'Show my board');
  await placeFleet(kit);
  await fireFromKit(kit, 'A7', 'B7');
  await click(page, 'Hand over');
  await click(page, 'Show my board');
  await expect(headline(page)).toHaveText('Ada’s turn');
  await expect(kit).toHaveCount(0);

  await openSection(page, 'Funkits');
  await expect(kit).toContainText('Hidden from its opponent');
  await expect(button(kit, /^Button/)).toBeDisabled();
  await openSection(page, 'Play');
  await cell(page, 'Enemy waters', 'A5').click();
  await expect(headline(page)).toHaveText('Hit!');
});

test(
  'a kit under simavr is mirrored through a pty, and plays on after a power cut',
  { tag: ['@pty', '@desktop'] },
  async ({ app, page }) => {
    const port = join(app.dataFolder, 'tty');
    let bridge = await startSimavrKit(port);
    try {
      await openSection(page, 'Funkits');
      await choosePort(page, port);
      const kit = kitBoard(page, 'Funkit');
      await expectBright(kit, 'A7 B7 C7 D7');

      const enemy = sampleFleet('funkit', 2);
      await startGame(page, {
        seats: [
          { kind: 'Funkit' },
          { kind: 'Computer', level: 'Cadet', fleet: { file: enemy.path } },
        ],
      });
      await placeFleet(kit);
      for (const [round, target] of enemy.cells.entries()) {
        if (round === 4) {
          await bridge.kill();
          await expect(page.getByRole('alert')).toContainText('Waiting for Funkit');
          await expect(display(kit)).toHaveAccessibleName(/Bright: none/);
          bridge = await startSimavrKit(port);
          await expect(page.getByRole('alert')).toBeHidden();
        }
        await fireFromKit(kit, enemy.cells[round - 1] ?? 'A7', target);
        await expect(moves(page).nth(2 * round)).toContainText(`hit at ${target}.`);
      }
      await expect(headline(page)).toHaveText('You win');
      await expect(cell(page, 'Funkit’s fleet', KIT_FLEET_CELLS[0]!)).toHaveAccessibleName(
        /Battleship/,
      );
      await openSection(page, 'Funkits');
      await expect(region(page, 'Funkit')).toContainText('Won.');
    } finally {
      await bridge.kill();
    }
  },
);

test('a layout does not replace ships placed by hand unasked, and each saved fleet has its own name', async ({
  page,
}) => {
  await openSection(page, 'Funkits');
  await click(page, 'Add a virtual kit');
  const [card, kit] = [region(page, 'Virtual kit A'), kitBoard(page, 'Virtual kit A')];
  await placeFleet(kit);
  for (const name of [/^Saved “Fleet of Virtual kit A”/, /^Saved “Fleet of Virtual kit A.+2.*”/]) {
    await click(card, 'Save its fleet');
    await click(page.getByRole('dialog'), 'Save');
    await expect(page.getByText(name)).toBeVisible();
  }
  await press(kit, 'Reset');
  await expectBright(kit, 'A7 B7 C7 D7');
  await press(kit, 'North');
  await press(kit, 'Button');
  await expectBright(kit, 'A7 B7 C7');
  await click(card, 'Send a layout');
  await button(page.getByRole('dialog'), /Fleet of/)
    .first()
    .click();
  await expect(page.getByRole('dialog')).toContainText('Replace the ships on Virtual kit A?');
  await click(page, 'Send layout');
  await expect(card).toContainText('Fleet placed');
});

test('a port that cannot be opened says why, and leaves no kit behind', async ({ app, page }) => {
  await openSection(page, 'Funkits');
  await choosePort(page, join(app.dataFolder, 'absent'));
  await expect(page.getByRole('dialog').getByRole('alert')).toContainText('There is no port');
  await click(page, 'Cancel');
  await expect(headline(page)).toHaveText('No funkit is connected');
});

test('a game over infrared is not ended unasked, and is then shown as abandoned', async ({
  page,
}) => {
  await openSection(page, 'Funkits');
  await click(page, 'Add a pair');
  const card = region(page, 'Virtual kit A');
  await placeFleet(kitBoard(page, 'Virtual kit A'));
  await placeFleet(kitBoard(page, 'Virtual kit B'));
  await expect(card).toContainText('Aiming');
  await click(card, 'Remove');
  await expect(page.getByRole('dialog')).toContainText('End the game on Virtual kit A?');
  await click(page, 'Cancel');
  await expect(page.getByText('Virtual kit A’s turn')).toBeVisible();

  // Our own image is still Battleships when it comes from a file.
  await dropFile(card, 'copy.hex', readFileSync(SHIPPED_IMAGE, 'utf8'));
  await click(page, 'End that game');
  await expect(card).toContainText('copy.hex');
  await expect(button(card, 'Send a layout')).toBeEnabled();
  await expect(page.getByText('Abandoned: a kit left')).toBeVisible();
});

test('resuming a kit’s game asks before it ends one over infrared', async ({ page }) => {
  await openSection(page, 'Funkits');
  await click(page, 'Add a pair');
  await startGame(page, { seats: [{ kind: 'Funkit', fleet: 'Random' }, { kind: 'Computer' }] });
  await fireFromKit(kitBoard(page, 'Virtual kit A'), 'A7', 'B7');
  await click(page, 'Leave game');
  await click(page.getByRole('dialog'), 'Leave game');
  await openSection(page, 'Funkits');
  await placeFleet(kitBoard(page, 'Virtual kit A'));
  await placeFleet(kitBoard(page, 'Virtual kit B'));
  await expect(page.getByText('Virtual kit A’s turn')).toBeVisible();

  await openSection(page, 'History');
  await click(page, /^Resume/);
  await click(page, 'End that game');
  await expect(moves(page).first()).toContainText('at B7.');
  await openSection(page, 'Funkits');
  await expect(page.getByText('Abandoned: a kit left')).toBeVisible();
});

test('a game whose kit runs another program offers the ways to go on', async ({ page }) => {
  await openSection(page, 'Funkits');
  await click(page, 'Add a pair');
  const card = region(page, 'Virtual kit A');
  await startGame(page, { seats: [{ kind: 'Funkit', fleet: 'Random' }, { kind: 'Computer' }] });
  await fireFromKit(kitBoard(page, 'Virtual kit A'), 'A7', 'B7');
  await expect(moves(page)).toHaveCount(2);

  await openSection(page, 'Funkits');
  await expect(button(card, 'Send a layout')).toBeDisabled();
  await dropFile(card, 'hang.hex', ':02000000FFCF30\n:00000001FF\n');
  await click(page, 'Take it out');
  await expect(card).toContainText('hang.hex');
  await openSection(page, 'Play');
  await expect(page.getByRole('alert')).toContainText('It is running another program.');
  await expect(button(page, 'Run Battleships on it')).toBeVisible();
  await click(page, 'Use Virtual kit B');
  await fireFromKit(kitBoard(page, 'Virtual kit B'), 'B7', 'C7');
  await expect(moves(page)).toHaveCount(4);
});
