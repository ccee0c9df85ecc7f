import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import type { Fleet } from '../common/ships';
import {
  button,
  cell,
  click,
  fireAtComputer,
  headline,
  openSection,
  sampleFleet,
  startGame,
} from './support/steps';
import { expect, test } from './support/test';

/** The ships of a fleet that any message spells out, at any depth and in any key order. */
function shipsMentioned(messages: string[], fleet: Fleet): Fleet {
  const objects: Record<string, unknown>[] = [];
  for (const message of messages) {
    JSON.parse(
      message,
      (_key, value) => (value && typeof value === 'object' && objects.push(value), value),
    );
  }
  return fleet.filter((ship) =>
    objects.some((found) => Object.entries(ship).every(([key, value]) => found[key] === value)),
  );
}

const [ada, enemy] = [sampleFleet('classic', 1), sampleFleet('classic', 2)];

test(
  'the hidden fleet is in no message to the renderer until the end',
  { tag: '@both' },
  async ({ app, page }) => {
    await startGame(page, {
      seats: [
        { kind: 'Person', fleet: { file: ada.path } },
        { kind: 'Computer', level: 'Cadet', fleet: { file: enemy.path } },
      ],
    });
    await fireAtComputer(page, enemy.cells.slice(0, -1));
    await click(page, 'Hint');
    await expect(button(page, /^Hint: /)).toBeVisible();
    await openSection(page, 'History');
    await click(page, 'Replay');
    await expect(page.getByText('the fleets stay hidden')).toBeVisible();
    await openSection(page, 'Play');

    const before = await app.messages();
    expect(shipsMentioned(before, ada.fleet)).toEqual(ada.fleet);
    expect(shipsMentioned(before, enemy.fleet)).toEqual([]);
    expect(before.join()).not.toContain('seed');

    await fireAtComputer(page, enemy.cells.slice(-1));
    expect(shipsMentioned(await app.messages(), enemy.fleet)).toEqual(enemy.fleet);
  },
);

test('with two people, a fleet is sent only once its owner has lifted the curtain', async ({
  app,
  page,
}) => {
  await startGame(page, {
    seats: [
      { kind: 'Person', fleet: { file: ada.path } },
      { kind: 'Person', fleet: { file: enemy.path } },
    ],
  });
  expect(shipsMentioned(await app.messages(), [...ada.fleet, ...enemy.fleet])).toEqual([]);
  await click(page, 'Show my board');
  await cell(page, 'Enemy waters', 'A1').click();
  await click(page, 'Hand over');
  await expect(button(page, 'Show my board')).toBeVisible();
  const soFar = await app.messages();
  expect(shipsMentioned(soFar, enemy.fleet)).toEqual([]);

  await click(page, 'Show my board');
  await expect(page.getByRole('grid')).toHaveCount(2);
  const since = (await app.messages()).slice(soFar.length);
  expect(shipsMentioned(since, [...ada.fleet, ...enemy.fleet])).toEqual(enemy.fleet);
});

test('names are shown as text and never become paths', { tag: '@both' }, async ({ app, page }) => {
  const name = '../<img src=x>';
  await startGame(page, {
    seats: [
      { kind: 'Person', name, fleet: 'Random' },
      { kind: 'Person', fleet: 'Random' },
    ],
  });
  await expect(headline(page)).toHaveText(`${name}’s turn`);
  await click(page, 'Show my board');
  const record = await app.saved(() => click(page, 'Save record'));
  expect(record.name).not.toMatch(/[/\\<>]/);
  expect(record.text).toContain(name);
});

test(
  'the page can run no injected script and reach no server',
  { tag: '@both' },
  async ({ page }) => {
    const requests: string[] = [];
    const server = createServer(
      (request, response) => void (requests.push(request.url!), response.end()),
    );
    await new Promise<void>((resolve) => server.listen(0, '127.0.0.1', resolve));
    const url = `http://127.0.0.1:${(server.address() as AddressInfo).port}/`;
    const outcome = await page.evaluate(async (url) => {
      document.head.append(
        Object.assign(document.createElement('script'), { text: 'window.ran = 1' }),
      );
      const fetched = await fetch(url, { mode: 'no-cors' }).then(
        () => true,
        () => false,
      );
      return { ran: 'ran' in window, fetched };
    }, url);
    server.close();
    expect(outcome).toEqual({ ran: false, fetched: false });
    expect(requests).toEqual([]);
  },
);

test(
  'the window is isolated, and gets no navigation, window or permission',
  { tag: '@desktop' },
  async ({ app, page }) => {
    const preferences = await app.electron!.evaluate(({ BrowserWindow }) =>
      Reflect.get(BrowserWindow.getAllWindows()[0]!.webContents, 'getLastWebPreferences').call(
        BrowserWindow.getAllWindows()[0]!.webContents,
      ),
    );
    expect(preferences).toMatchObject({
      sandbox: true,
      contextIsolation: true,
      nodeIntegration: false,
    });
    expect(
      await page.evaluate(async () => ({
        node: ['require', 'process'].filter((name) => name in window),
        opened: window.open('about:blank'),
        permission: await Notification.requestPermission(),
        invalid: await Reflect.get(window, 'battleships').call('match:fire', { col: -1 }),
      })),
    ).toMatchObject({
      node: [],
      opened: null,
      permission: 'denied',
      invalid: { error: { code: 'invalid-input' } },
    });

    const prevented = await app.electron!.evaluate(
      ({ BrowserWindow }) =>
        new Promise((resolve) => {
          const { webContents } = BrowserWindow.getAllWindows()[0]!;
          webContents.once('will-navigate', (event) => resolve(event.defaultPrevented));
          void webContents.executeJavaScript("location.href = 'elsewhere.html'");
        }),
    );
    expect(prevented).toBe(true);
  },
);
