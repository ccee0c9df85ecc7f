import { fork } from 'node:child_process';
import { once } from 'node:events';
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, onTestFinished, test, vi } from 'vitest';
import type { WebSocket } from 'ws';
import { GUEST_LIMITS } from '../../../common/guest/limits';
import { bundle } from '../../testing/bundle';
import { scratchFolder } from '../../testing/scratch-folder';
import { fetchFrom, pageSocket, rawSocket } from './testing/clients';

const HEAP_CAP_MB = 48;

/** Buffers lie outside the heap. Each large flood sends twice this much. */
const MOST_GROWTH_MB = 64;
const LARGE = Buffer.alloc(8 * 2 ** 20, 'x');
const SENDERS = 16;

const KEY = 'a'.repeat(32);
const times = <T>(count: number, act: () => Promise<T>) =>
  Promise.all(Array.from({ length: count }, act));

const rawFlood = (link: string, ...chunks: (string | Buffer)[]) =>
  times(SENDERS, async () => {
    const { socket, closed } = await rawSocket(link);
    for (const chunk of chunks) socket.write(chunk);
    await closed;
  });

const socketFlood = (link: string, send: (socket: WebSocket) => void) =>
  times(SENDERS, async () => {
    const { socket, closed } = await pageSocket(link);
    send(socket);
    await closed;
  });

function requestFor(link: string, method = 'GET', more = '') {
  const { pathname, host } = new URL(link);
  return `${method} ${pathname} HTTP/1.1\r\nHost: ${host}\r\n${more}\r\n`;
}

/** Each ends once the host has dropped its connections, except that the last leaves some open. */
const FLOODS: Record<string, (link: string) => Promise<unknown>> = {
  garbage: (link) => rawFlood(link, LARGE),
  'an endless header': (link) => rawFlood(link, 'GET / HTTP/1.1\r\nA: ', LARGE),
  uploads: (link) =>
    rawFlood(link, requestFor(link, 'POST', `Content-Length: ${LARGE.length}\r\n`), LARGE),
  requests: (link) => rawFlood(link, requestFor(link).repeat(2000)),
  'large messages': (link) => socketFlood(link, (socket) => socket.send(LARGE)),
  'an endless message': (link) =>
    socketFlood(link, (socket) => {
      for (let at = 0; at < LARGE.length; at += 4096)
        socket.send(LARGE.subarray(0, 4096), { fin: false });
    }),
  commands: (link) =>
    socketFlood(link, (socket) => {
      for (let id = 0; id < 2000; id++)
        socket.send(JSON.stringify({ id, name: 'join', input: 'Cleo' }));
    }),
  async 'idle sockets'(link) {
    let open = 0;
    for (let count = 0; count < 300; count++) {
      const { closed } = await (count % 2 === 0 ? rawSocket : pageSocket)(link);
      open++;
      void closed.then(() => open--);
    }
    await vi.waitFor(
      () => expect(open).toBeLessThanOrEqual(2 * GUEST_LIMITS.connectionsPerAddress),
      60_000,
    );
  },
};

test('after each kind of flood, the guest can load the page and fire, and memory stays capped', async () => {
  const pageFolder = scratchFolder();
  writeFileSync(join(pageFolder, 'index.html'), LARGE.subarray(0, 150_000));
  const { path, remove } = await bundle('main/hosts/guest/testing/lone-host.ts');
  const host = fork(path, [pageFolder], { execArgv: [`--max-old-space-size=${HEAP_CAP_MB}`] });
  onTestFinished(() => void (host.kill(), remove()));
  const [link] = await once(host, 'message');
  async function peakMegabytes(): Promise<number> {
    host.send('peak');
    return (await once(host, 'message'))[0];
  }
  async function reload() {
    expect((await fetchFrom(link)).status).toBe(200);
    const page = await pageSocket(link);
    await page.call('hello', { key: KEY, looking: true });
    return page;
  }

  const first = await reload();
  await first.call('join', 'Ben');
  await first.call('place', ((await first.call('shuffle')) as { value: unknown }).value);
  const atRest = await peakMegabytes();

  for (const [col, [name, flood]] of Object.entries(FLOODS).entries()) {
    await flood(link);
    const page = await reload();
    expect(await page.call('fire', [{ col, row: 0 }]), name).toEqual({ ok: true });
    expect((await peakMegabytes()) - atRest, name).toBeLessThan(MOST_GROWTH_MB);
    page.socket.close();
  }
});
