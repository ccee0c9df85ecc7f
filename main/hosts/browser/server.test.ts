import { once } from 'node:events';
import { statSync, writeFileSync } from 'node:fs';
import { get } from 'node:http';
import { join } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { WebSocket } from 'ws';
import { ok } from '../../../common/result';
import { scratchFolder } from '../../testing/scratch-folder';
import { recallAddress, rememberAddress } from './address';
import { serveBrowser } from './server';

async function serve() {
  const folder = scratchFolder();
  writeFileSync(join(folder, 'index.html'), 'page');
  const server = await serveBrowser(folder, async (name, input) => ok({ name, input }));
  onTestFinished(() => server.close());
  const { hostname, port, origin, pathname: token } = new URL(server.url);

  const status = (path: string, headers = {}) =>
    new Promise((resolve) =>
      get({ hostname, port, path, headers }, (reply) => resolve(reply.resume().statusCode)),
    );
  const socket = (path: string, options: object = { origin }) =>
    new WebSocket(`ws://${hostname}:${port}${path}socket`, options);
  return { server, hostname, port, token, status, socket };
}

test('serves the page on loopback, to a request with the token', async () => {
  const { hostname, token, status } = await serve();
  expect(hostname).toBe('127.0.0.1');
  expect(await status(token)).toBe(200);
  expect(await status(`${token}../index.html`)).toBe(404);
});

test('refuses a request without the token, or for another host or origin', async () => {
  const { token, port, status } = await serve();
  expect(await status('/')).toBe(403);
  expect(await status(token.replace(/\w/g, 'x'))).toBe(403);
  expect(await status(token, { host: `other.test:${port}` })).toBe(403);
  expect(await status(token, { origin: 'http://other.test' })).toBe(403);
});

test('refuses a socket without the token or from another origin', async () => {
  const { token, socket } = await serve();
  for (const refused of [
    () => socket('/'),
    () => socket(token, { origin: 'http://other.test' }),
    () => socket(token, {}),
  ]) {
    expect((await once(refused(), 'error'))[0].message).toContain('403');
  }
});

test('answers commands, and gives a new tab the place of the old', async () => {
  const { server, token, socket } = await serve();
  const first = socket(token);
  await once(first, 'open');
  first.send(JSON.stringify({ id: 4, name: 'app:open' }));
  expect(JSON.parse((await once(first, 'message'))[0])).toEqual({
    id: 4,
    reply: ok({ name: 'app:open' }),
  });

  const second = socket(token);
  await Promise.all([once(first, 'close'), once(second, 'open')]);
  server.send({ name: 'match', data: null });
  expect(JSON.parse((await once(second, 'message'))[0])).toEqual({
    event: { name: 'match', data: null },
  });
  second.send('not JSON');
  await once(second, 'close');
});

test('returns to its last address, unless the port is taken', async () => {
  const folder = scratchFolder();
  const start = async () => serveBrowser(folder, async () => ok(0), await recallAddress(folder));
  const first = await start();
  await rememberAddress(folder, first.address);
  await first.close();

  const [second, third] = [await start(), await start()];
  await Promise.all([second.close(), third.close()]);
  expect(second.url).toBe(first.url);
  expect(third.address.port).not.toBe(first.address.port);
  expect(third.address.token).not.toBe(first.address.token);
  if (process.platform !== 'win32')
    expect(statSync(join(folder, 'browser-address.json')).mode & 0o077).toBe(0);
});

test('drops a tab that has stopped reading, instead of queueing for it', async () => {
  const { server, token, socket } = await serve();
  const tab = socket(token);
  await once(tab, 'open');
  let received = 0;
  tab.on('message', () => received++).pause();
  const megabyte = { name: 'menu', data: 'x'.repeat(2 ** 20) } as never;
  for (let sent = 0; sent < 64; sent++) server.send(megabyte);
  tab.resume();
  await once(tab, 'close');
  expect(received).toBeLessThan(32);
});
