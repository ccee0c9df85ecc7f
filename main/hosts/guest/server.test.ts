import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { gunzipSync } from 'node:zlib';
import { expect, onTestFinished, test, vi } from 'vitest';
import { GUEST_LIMITS, type GuestLimits } from '../../../common/guest/limits';
import { ok } from '../../../common/result';
import { scratchFolder } from '../../testing/scratch-folder';
import { valueOf } from '../../testing/value-of';
import { serveGuest } from './server';
import { fetchFrom, pageSocket, rawSocket } from './testing/clients';

/** A server on loopback, in front of an app that echoes commands and seats whoever says `sit`. */
async function serve(limits: Partial<GuestLimits> = {}) {
  const pageFolder = scratchFolder();
  writeFileSync(join(pageFolder, 'index.html'), 'page');
  const heard: unknown[] = [];
  const leave = vi.fn();
  const server = valueOf(
    await serveGuest({
      address: '127.0.0.1',
      pageFolder,
      // Only a test of silence is to be ended by it.
      limits: { ...GUEST_LIMITS, silenceMs: 1e9, ...limits },
      welcome(show) {
        let isSeated = false;
        return {
          async call(name, input) {
            heard.push(name);
            isSeated ||= name === 'sit';
            if (name === 'look') show({ seat: 'taken' });
            return ok(input);
          },
          isSeated: () => isSeated,
          leave,
        };
      },
    }),
  );
  onTestFinished(() => server.close());
  return { ...server, heard, leave };
}

test('each link holds a secret of 128 bits of its own', async () => {
  const secrets = [await serve(), await serve()].map(({ link }) => link.split('/')[3]!);
  expect(Buffer.from(secrets[0]!, 'hex')).toHaveLength(16);
  expect(secrets[0]).not.toBe(secrets[1]);
});

test('serves the page, compressed where the browser can take that', async () => {
  const { link } = await serve();
  expect(String((await fetchFrom(`${link}?from=chat`)).body)).toBe('page');
  const { body, headers } = await fetchFrom(link, { headers: { 'accept-encoding': 'gzip, br' } });
  expect([headers['content-encoding'], String(gunzipSync(body))]).toEqual(['gzip', 'page']);
});

test('leads a link that was typed without its last slash to the page', async () => {
  const { link } = await serve();
  expect(await fetchFrom(link.slice(0, -1))).toMatchObject({
    status: 307,
    headers: { location: link },
  });
});

test('serves nothing else, and nothing without the secret or for another host or origin', async () => {
  const { link } = await serve();
  const { pathname, port } = new URL(link);
  const status = async (options: object) => (await fetchFrom(link, options)).status;
  expect(await status({ path: `${pathname}../index.html` })).toBe(404);
  expect(await status({ method: 'POST' })).toBe(404);
  expect(await status({ path: '/' })).toBe(403);
  expect(await status({ path: pathname.replace(/[^/]/g, 'x') })).toBe(403);
  expect(await status({ headers: { host: `other.test:${port}` } })).toBe(403);
  expect(await status({ headers: { origin: 'http://other.test' } })).toBe(403);
  expect(await status({ headers: { cookie: 'x'.repeat(GUEST_LIMITS.headerBytes) } })).toBe(431);
});

test('opens a socket only with the secret, from its own page', async () => {
  const { link } = await serve();
  const { origin } = new URL(link);
  await expect(pageSocket(`${origin}/`)).rejects.toThrow('403');
  for (const options of [
    {},
    { origin: 'http://other.test' },
    { origin, headers: { host: 'other.test' } },
  ]) {
    await expect(pageSocket(link, options)).rejects.toThrow('403');
  }
});

test('carries commands, replies and views, and tells the app when a page has gone', async () => {
  const { link, leave } = await serve();
  const page = await pageSocket(link);
  expect(await page.call('look', 7)).toEqual(ok(7));
  expect(page.views).toEqual([{ seat: 'taken' }]);
  page.socket.terminate();
  await vi.waitFor(() => expect(leave).toHaveBeenCalledOnce(), 60_000);
});

test.each([
  ['garbage', 'not JSON'],
  [
    'a message that is too long',
    JSON.stringify({ id: 1, name: 'x'.repeat(GUEST_LIMITS.messageBytes) }),
  ],
])('drops a socket for %s, which never reaches the app', async (_what, message) => {
  const { link, heard } = await serve();
  const { socket, closed } = await pageSocket(link);
  socket.send(message);
  await closed;
  expect(heard).toEqual([]);
});

test.each(['send', 'ping'] as const)(
  'drops a socket that exceeds the rate by %s',
  async (method) => {
    const { link, heard } = await serve({ perSecond: 5 });
    const { socket, closed } = await pageSocket(link);
    for (let id = 0; id < 100; id++) socket[method](JSON.stringify({ id, name: 'look' }));
    await closed;
    expect(heard.length).toBeLessThan(100);
  },
);

test('drops a silent connection, and one that never finishes its request', async () => {
  const { link } = await serve({ silenceMs: 200 });
  const [silent, slow] = [await rawSocket(link), await rawSocket(link)];
  slow.socket.write('GET / HTTP/1.1\r\n');
  const drip = setInterval(() => slow.socket.write('A: b\r\n'), 50);
  await Promise.all([silent.closed, slow.closed]).finally(() => clearInterval(drip));
  // Had one of Node's own, longer timeouts closed them, it would have answered 408.
  expect(silent.socket.bytesRead + slow.socket.bytesRead).toBe(0);
});

test.each(['connections', 'connectionsPerAddress'])(
  'past the limit on %s, a newcomer displaces the oldest, but not the seated guest',
  async (limit) => {
    const { link } = await serve({ [limit]: 3 });
    const guest = await pageSocket(link);
    await guest.call('sit');
    const [older, newer, newest] = [
      await pageSocket(link),
      await pageSocket(link),
      await pageSocket(link),
    ];
    await older.closed;
    for (const page of [guest, newer, newest]) expect(await page.call('look', 1)).toEqual(ok(1));
  },
);

test.each(['connections', 'connectionsPerAddress'])(
  'past the limit on %s, strangers displace only each other',
  async (limit) => {
    const { link } = await serve({ [limit]: 2 });
    const notYetJoined = [await pageSocket(link), await pageSocket(link)];
    const strangers = [];
    for (let count = 0; count < 6; count++) strangers.push(await rawSocket(link));
    await Promise.all(strangers.slice(0, 4).map(({ closed }) => closed));
    for (const page of notYetJoined) expect(await page.call('look', 1)).toEqual(ok(1));
  },
);

test('once closed, it has no connection and takes none', async () => {
  const { link, close } = await serve();
  const [page, idle] = [await pageSocket(link), await rawSocket(link)];
  await close();
  await Promise.all([page.closed, idle.closed]);
  await expect(fetchFrom(link)).rejects.toThrow('ECONNREFUSED');
});
