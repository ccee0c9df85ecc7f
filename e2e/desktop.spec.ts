import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { electronBinary, electronFlags, ROOT } from './support/hosts';
import { kitBoard, expectBright } from './support/kit-steps';
import {
  choose,
  click,
  fireAtComputer,
  headline,
  moves,
  openSection,
  startGame,
} from './support/steps';
import { expect, test } from './support/test';

test('settings last, and ? lists the keys', async ({ app, page }) => {
  await page.keyboard.press('?');
  await expect(page.getByRole('dialog')).toContainText('Fire at a cell by name');
  await page.keyboard.press('Escape');
  await click(page, 'Settings');
  await page.getByLabel('Your name').fill('Ada');
  await choose(page, 'Dark');
  await expect(page.locator('html')).toHaveCSS('color-scheme', 'dark');
  await app.quit();

  page = await app.relaunch();
  await expect(page.locator('html')).toHaveCSS('color-scheme', 'dark');
  await click(page, 'Play the computer');
  await expect(page.getByRole('region', { name: 'Move history' })).toContainText('Ada');
});

test('shots make a sound unless it is switched off', async ({ page }) => {
  await page.evaluate(() => {
    const { start } = OscillatorNode.prototype;
    OscillatorNode.prototype.start = function (when) {
      document.body.dataset.tones += '.';
      start.call(this, when);
    };
    document.body.dataset.tones = '';
  });
  await click(page, 'Play the computer');
  await fireAtComputer(page, ['A1']);
  const tones = await page.locator('body').getAttribute('data-tones');
  expect(tones).not.toBe('');
  await click(page, 'Settings');
  await page.getByRole('switch', { name: 'Sound' }).uncheck();
  await click(page, 'Close');
  await fireAtComputer(page, ['B2']);
  await expect(page.locator('body')).toHaveAttribute('data-tones', tones!);
});

test(
  'quitting in mid-search, with kits running, exits cleanly',
  { tag: '@both' },
  async ({ app, page }) => {
    await openSection(page, 'Funkits');
    await click(page, 'Add a pair');
    await expectBright(kitBoard(page, 'Virtual kit B'), 'A7 B7 C7 D7');
    await startGame(page, {
      seats: [
        { kind: 'Computer', level: 'Admiral' },
        { kind: 'Computer', level: 'Admiral' },
      ],
    });
    await expect(moves(page).first()).toBeVisible();
    expect(await app.quit()).toBe(0);
    expect(app.log()).not.toContain('[error]');
  },
);

test.describe('as a desktop app', { tag: '@desktop' }, () => {
  test('the menu opens screens and the About box', async ({ app, page }) => {
    const select = (label: string) =>
      app.electron!.evaluate(({ Menu }, label) => {
        const items = Menu.getApplicationMenu()!.items.flatMap((menu) => menu.submenu?.items ?? []);
        items.find((item) => item.label === label)!.click();
      }, label);
    await select('New Game…');
    await expect(headline(page)).toHaveText('New game');
    await select('About Funkit Battleships');
    await expect(page.getByRole('dialog')).toContainText('battleships.log');
    await expect(() => expect(app.log()).toContain('Started version')).toPass();
  });

  test('the window keeps its size', async ({ app }) => {
    await app.resize(950, 650);
    await app.quit();
    const page = await app.relaunch();
    await expect.poll(() => page.evaluate(() => [innerWidth, innerHeight])).toEqual([950, 650]);
  });

  test('a second launch hands over to the first window', async ({ app }) => {
    await app.electron!.evaluate(({ BrowserWindow }) => {
      const window = BrowserWindow.getAllWindows()[0]!;
      Reflect.set(globalThis, 'focused', new Promise<void>((resolve) => (window.focus = resolve)));
    });
    const second = spawn(electronBinary(), [...electronFlags, ROOT], {
      env: { ...process.env, BATTLESHIPS_DATA_DIR: app.dataFolder },
    });
    expect((await once(second, 'exit'))[0]).toBe(0);
    await app.electron!.evaluate(() => Reflect.get(globalThis, 'focused'));
    expect(app.electron!.windows()).toHaveLength(1);
  });

  test('a crashed renderer comes back with the game intact', async ({ app, page }) => {
    await startGame(page, { seats: [{ kind: 'Person', fleet: 'Random' }, { kind: 'Computer' }] });
    await fireAtComputer(page, ['A1', 'B2']);
    // Playwright cannot drive a page that has crashed, so the new one is read through Electron.
    await app.electron!.evaluate(({ BrowserWindow }) => {
      const { webContents } = BrowserWindow.getAllWindows()[0]!;
      const reloaded = new Promise((resolve) =>
        webContents.once('did-finish-load', () => resolve(true)),
      );
      process.kill(webContents.getOSProcessId(), 'SIGKILL');
      return reloaded;
    });
    const movesShown = () =>
      app.electron!.evaluate(({ BrowserWindow }) =>
        BrowserWindow.getAllWindows()[0]!.webContents.executeJavaScript(
          "document.querySelectorAll('[role=option]').length",
        ),
      );
    await expect.poll(movesShown).toBe(4);
  });
});
