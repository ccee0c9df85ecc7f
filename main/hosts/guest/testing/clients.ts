// Ways of connecting to an invitation that a test has opened on loopback.
import { once } from 'node:events';
import { request, type IncomingMessage, type RequestOptions } from 'node:http';
import { connect, type Socket } from 'node:net';
import { buffer } from 'node:stream/consumers';
import { onTestFinished } from 'vitest';
import { WebSocket, type ClientOptions } from 'ws';
import type { GuestView } from '../../../../common/guest/api';

/** Unlike `once`, it takes a reset for what it is: one way of closing. */
export const closing = (socket: Socket | WebSocket): Promise<unknown> =>
  new Promise((resolve) => socket.on('error', () => {}).once('close', resolve));

export async function fetchFrom(link: string, options: RequestOptions = {}) {
  const sent = request(link, { agent: false, ...options }).end();
  const [response] = (await once(sent, 'response')) as [IncomingMessage];
  return { status: response.statusCode, headers: response.headers, body: await buffer(response) };
}

export async function rawSocket(link: string) {
  const { hostname, port } = new URL(link);
  const socket = connect(Number(port), hostname).resume();
  const closed = closing(socket);
  onTestFinished(() => void socket.destroy());
  await once(socket, 'connect');
  return { socket, closed };
}

/** Speaks the guest's API, as the guest's page does. */
export async function pageSocket(
  link: string,
  options: ClientOptions = { origin: new URL(link).origin },
) {
  const socket = new WebSocket(`${link.replace('http', 'ws')}socket`, options);
  const closed = closing(socket);
  const views: GuestView[] = [];
  const awaiting = new Map<number, (reply: unknown) => void>();
  socket.on('message', (data) => {
    const { event, id, reply } = JSON.parse(String(data));
    if (event) views.push(event);
    else awaiting.get(id)?.(reply);
  });
  onTestFinished(() => socket.terminate());
  await once(socket, 'open');

  const call = (name: string, input?: unknown) =>
    new Promise((resolve) => {
      const id = awaiting.size + 1;
      awaiting.set(id, resolve);
      socket.send(JSON.stringify({ id, name, input }));
      void closed.then(() => resolve('closed'));
    });
  return { socket, closed, views, call };
}
