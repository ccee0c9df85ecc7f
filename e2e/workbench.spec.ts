// Writing a program of one's own, on the virtual kits.
import { execFileSync, spawnSync } from 'node:child_process';
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import AxeBuilder from '@axe-core/playwright';
import type { Locator, Page } from '@playwright/test';
import { buildCounter } from '../main/app/workbench/testing/counter';
import { ROOT } from './support/hosts';
import { expectBright, kitBoard, placeFleet, press } from './support/kit-steps';
import { button, choose, click, headline, openSection, region } from './support/steps';
import { expect, test, type RunningApp } from './support/test';

const CLI = join(ROOT, 'out', 'main', 'cli.js');

const boards = (page: Page) =>
  [kitBoard(page, 'Virtual kit A'), kitBoard(page, 'Virtual kit B')] as const;

function make(app: RunningApp, greeting: string): string {
  const path = join(app.dataFolder, 'game.out');
  writeFileSync(path, buildCounter(greeting).elf);
  return path;
}

/** As the system drops a file, so that it is one on the disk. */
async function dropFromDisk(target: Locator, ...files: string[]): Promise<void> {
  const { x, y } = (await target.boundingBox())!;
  const browser = await target.page().context().newCDPSession(target.page());
  const data = { items: [], files, dragOperationsMask: 1 };
  for (const type of ['dragEnter', 'dragOver', 'drop'] as const) {
    await browser.send('Input.dispatchDragEvent', { type, x: x + 5, y: y + 5, data });
  }
}

const expectPrinted = (page: Page, ...lines: string[]) =>
  expect(region(page, 'Console').getByRole('listitem')).toContainText(lines);

async function expectAccessible(page: Page): Promise<void> {
  const { violations } = await new AxeBuilder({ page }).setLegacyMode().analyze();
  expect(violations.flatMap(({ id, nodes }) => nodes.map(({ html }) => `${id}: ${html}`))).toEqual(
    [],
  );
}

async function addPair(page: Page): Promise<void> {
  await openSection(page, 'Funkits');
  await click(page, 'Add a pair');
  for (const board of boards(page)) {
    await expectBright(board, 'A7 B7 C7 D7');
    // The display lights before the app has been greeted over USB.
    await expect(board).toHaveAccessibleDescription('Placing ships');
  }
}

test('each kit has its keys, which follow its turn, and Enter pushes', async ({ app, page }) => {
  await addPair(page);
  const [a, b] = boards(page);
  await page.keyboard.press('w');
  await page.keyboard.press('l');
  await expectBright(a, 'A6 B6 C6 D6');
  await expectBright(b, 'B7 C7 D7 E7');

  await press(a, 'Reset');
  await expectBright(a, 'A7 B7 C7 D7');
  await click(region(page, 'Virtual kit A'), 'Turn the board');
  await expect(button(a, 'North (right arrow or D)')).toBeVisible();
  await page.keyboard.press('ArrowRight');
  await expectBright(a, 'A6 B6 C6 D6');
  await page.keyboard.press('Enter');
  await expectBright(a, 'B4 B5 B6 B7');
  await expectBright(b, 'B7 C7 D7 E7');

  await app.quit();
  const again = await app.relaunch();
  await openSection(again, 'Funkits');
  await expect(button(boards(again)[0], 'North (right arrow or D)')).toBeVisible();
  await expect(button(boards(again)[1], 'North (up arrow or I)')).toBeVisible();
});

test('a blocked link is shown beside the game, and the stall after it has a remedy', async ({
  page,
}) => {
  await addPair(page);
  const [a, b] = boards(page);
  await choose(page, 'Infrared link');
  await page.getByRole('switch', { name: 'Block the link' }).check();
  await placeFleet(a);
  await placeFleet(b);
  await expect(page.getByRole('cell', { name: 'Lost: the link is blocked' })).toHaveCount(2);
  await choose(page, 'Game');
  await click(page, 'Clear the faults');
  await expect(page.getByText('to call again')).toBeVisible();
  await press(a, 'Button');
  await expect(page.getByText(/^Virtual kit .’s turn$/)).toBeVisible();
  await expect(page.getByText('to call again')).toBeHidden();
});

test('a paused kit can be chosen for a game, which resumes it', async ({ app, page }) => {
  await addPair(page);
  await click(page, 'Pause');
  await expect.poll(app.log).toContain('silent');
  await click(region(page, 'Virtual kit A'), 'Play');
  await click(page, 'Start game');
  await placeFleet(boards(page)[0]);
});

test(
  'a dropped ELF runs, and the desktop app loads its next build',
  { tag: ['@avr', '@both'] },
  async ({ app, page, host }) => {
    await dropFromDisk(headline(page), make(app, 'first'));
    await choose(page, 'Console');
    await expectPrinted(page, 'A first', 'B first');
    await expect(region(page, 'Virtual kit B')).toContainText(/game\.out\s+built\s+[\d:.]+/);
    if (host === 'browser') {
      await choose(page, 'Program');
      return expect(page.getByText('A browser cannot watch')).toBeVisible();
    }
    make(app, 'second');
    await expectPrinted(page, 'A second', 'B second');
  },
);

test(
  'a program is run, rebuilt, heard, inspected and seen to stop',
  { tag: ['@avr', '@both'] },
  async ({ app }) => {
    await app.quit();
    const path = make(app, 'first');
    const page = await app.relaunch(['--run', path, path]);
    const [a] = boards(page);
    await choose(page, 'Console');
    await expectPrinted(page, 'A first', 'B first');
    make(app, 'second');
    await expectPrinted(page, 'A second', 'B second');

    await choose(page, 'Program');
    const report = region(page, 'Program of kit A');
    await expect(report).toContainText(/Static \d+\s*Free \d+\s*Deepest stack \d+/);
    await page.keyboard.down('q');
    await expect(report).toContainText(/4[34]\d Hz/);
    await page.keyboard.up('q');
    await expectBright(a, 'A2');
    await click(page, 'Pause');
    await expect(region(page, 'Virtual kit A')).toContainText(/Paused in game\.c:\d+/);
    await expect(page.getByRole('row', { name: /^presses/ }).getByRole('cell')).toHaveText([
      '1',
      '0',
    ]);
    await click(page, 'Resume');

    await choose(page, 'Console');
    await click(page, 'Clear the console');
    const header = await app.saved(() => click(page, 'Save console.h'));
    expect(header).toMatchObject({ name: 'console.h', text: expect.stringContaining('GPIOR2') });

    await choose(page, 'Infrared link');
    await expect(region(page, 'Infrared log').getByRole('row').last()).toHaveText(
      /A\s*0x41\s*65\s*'A'\s*Read/,
    );
    const log = await app.saved(() => click(page, 'Save the log'));
    expect(log.text).toContain("\tA\t0x41\t65\t'A'\t0x41\tRead\n");
    await click(page, 'Clear the log');
    await expect(region(page, 'Infrared log').getByRole('row')).toHaveCount(0);

    await press(a, 'Button');
    await press(a, 'Button');
    await expect(region(page, 'Virtual kit A')).toContainText(/Stopped at [\d.]+ s/);
    await expect(report).toContainText(/run_away \(game\.c:\d+\)\s*called from main/);
    await press(a, 'Reset');
    await expect(region(page, 'Virtual kit A')).toContainText('Running game.out');
  },
);

test(
  'a run is gone back over, and its keys are played after a build',
  { tag: '@avr' },
  async ({ app }) => {
    await app.quit();
    const path = make(app, 'hello');
    const page = await app.relaunch(['--run', path, path]);
    const [a, b] = boards(page);
    await expectBright(b, 'A1');
    await press(a, 'Button');
    await expectBright(a, 'A2');
    await press(a, 'Button');
    await expectBright(a, 'A3');

    await choose(page, 'Infrared link');
    const chosen = region(page, 'Chosen moment');
    await region(page, 'Infrared log').getByRole('button', { name: 'Read' }).last().click();
    await expect(chosen).toContainText(/Kit B read 0x42\s*wait_for_button/);
    await expectAccessible(page);
    await choose(page, 'Program');
    await page
      .getByRole('row', { name: /^presses/ })
      .getByRole('button')
      .first()
      .click();
    await expect(chosen).toContainText('Kit A changed presses from 1 to 2');
    await expectAccessible(page);
    await page.getByRole('slider', { name: 'Timeline' }).press('ArrowLeft');
    await expectBright(a, 'A2');
    await click(page, 'Play from here');

    // The other kit's keys work under a full window.
    await click(region(page, 'Virtual kit A'), 'Full window');
    await page.keyboard.press('u');
    await page.keyboard.press('Escape');
    await expectBright(b, 'A2');

    await choose(page, 'Script');
    await click(page, 'Use my keys');
    const { text } = await app.saved(() => click(page, 'Save script'));
    const replay = (input: string) =>
      spawnSync(process.execPath, [CLI, 'emulate', path, path, '--strict'], { input }).status;
    expect(replay(text)).toBe(0);
    expect(replay(text.replace(/^hold B button\n/m, ''))).toBe(1);

    await choose(page, 'Flat out');
    await page.getByRole('switch', { name: 'Play it after each build' }).check();
    make(app, 'again');
    await expect(region(page, 'Time')).toContainText('script ended');
    await expectAccessible(page);
    await expectBright(a, 'A2');
    await expectBright(b, 'A2');
  },
);

test(
  'dropped source is refused, and two programs go to the two kits',
  { tag: '@avr' },
  async ({ app, page }) => {
    await openSection(page, 'Funkits');
    const write = (name: string, bytes: string | Buffer) => {
      writeFileSync(join(app.dataFolder, name), bytes);
      return join(app.dataFolder, name);
    };
    await dropFromDisk(headline(page), write('game.c', 'int main(void) {}'));
    await expect(page.getByText('game.c is source code')).toBeVisible();
    await dropFromDisk(
      headline(page),
      make(app, 'one'),
      write('other.out', buildCounter('two').elf),
    );
    await choose(page, 'Console');
    await expectPrinted(page, 'A one', 'B two');
  },
);

test(
  'a second --run hands its program to the open window',
  { tag: ['@avr', '@desktop'] },
  async ({ app, page }) => {
    make(app, 'handed over');
    execFileSync(process.execPath, [CLI, '--run', 'game.out'], {
      cwd: app.dataFolder,
      env: { ...process.env, BATTLESHIPS_DATA_DIR: app.dataFolder },
    });
    await choose(page, 'Console');
    await expectPrinted(page, 'A handed over');
  },
);
