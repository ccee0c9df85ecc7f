import { join } from 'node:path';
import { startSimavrKit } from '../main/funkit/testing/simavr-kit';
import { choosePort, display, expectBright, kitBoard } from './support/kit-steps';
import { button, click, headline, openSection, region, startGame } from './support/steps';
import { expect, test } from './support/test';

test('the second player takes a saved layout by name, and sees none drawn', async ({ page }) => {
  await openSection(page, 'Layouts');
  await click(page, 'New layout');
  await page.getByLabel('Name').fill('Reef');
  await click(page, 'Fill in');
  await click(page, /^Save/);
  await startGame(page, {
    seats: [
      { kind: 'Person', name: 'Ada', fleet: 'Random' },
      { kind: 'Person', name: 'Bob' },
    ],
  });
  await openSection(page, 'Layouts');
  await expect(page.getByText('may have taken one of the saved layouts')).toBeVisible();
  await openSection(page, 'Play');
  await click(page, 'Show my board');
  await click(page, 'Saved layouts');
  await expect(page.getByRole('dialog')).toContainText('none is drawn here');
  await page.getByRole('combobox', { name: 'Saved layout' }).selectOption('Reef');
  await click(page, 'Ready with this layout');
  await expect(headline(page)).not.toContainText('place your fleet');
});

test(
  'two boards are covered while they show ships, and a hidden seat is not handed over unasked',
  { tag: '@pty' },
  async ({ app, page }) => {
    const ports = ['one', 'two'].map((name) => join(app.dataFolder, name));
    const bridges = await Promise.all(ports.map((port) => startSimavrKit(port)));
    try {
      const boards = kitBoard(page, 'Funkit');
      await openSection(page, 'Funkits');
      await choosePort(page, ports[0]!);
      await expectBright(boards, 'A7 B7 C7 D7');
      await choosePort(page, ports[1]!);
      await expect(button(page, 'Show fleets')).toHaveCount(2);
      await expect(display(boards.first())).toHaveAccessibleName(/Bright: none/);
      await page.setViewportSize({ width: 1024, height: 680 });
      await click(page, 'Add a virtual kit');
      await expect(region(page, 'Between the kits')).toBeInViewport({ ratio: 0.99 });
      await click(region(page, 'Virtual kit A'), 'Remove');
      await button(page, 'Show fleets').first().click();
      await expectBright(boards.last(), 'A7 B7 C7 D7');
      await click(region(page, 'Funkit').last(), 'Disconnect');

      await startGame(page, {
        seats: [
          { kind: 'Funkit', fleet: 'Random' },
          { kind: 'Person', name: 'Ada', fleet: 'Random' },
        ],
      });
      await openSection(page, 'Funkits');
      await click(page, 'Flash a board');
      await expect(page.getByRole('option', { name: /in a game/ })).toBeDisabled();
      await click(page, 'Cancel');
      await click(page, 'Disconnect');
      await openSection(page, 'Play');
      await click(page, 'Use a virtual kit');
      await expect(page.getByRole('dialog')).toContainText('Show the hidden fleet');
      await click(page, 'Show it and play on');
      await expect(button(page, 'Show my board')).toBeVisible();
      await openSection(page, 'History');
      await expect(page.getByText('fleet shown')).toBeVisible();
    } finally {
      await Promise.all(bridges.map((bridge) => bridge.kill()));
    }
  },
);
