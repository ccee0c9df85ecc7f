import { randomBytes } from 'node:crypto';
import { once } from 'node:events';
import { readdir, readFile } from 'node:fs/promises';
import { createServer, type IncomingMessage, type Server, type ServerResponse } from 'node:http';
import type { AddressInfo } from 'node:net';
import { join } from 'node:path';
import { WebSocketServer, type WebSocket } from 'ws';
import { MAX_MESSAGE_LENGTH, type AppEvent } from '../../../common/api';
import type { SocketMessage } from '../../../common/api/channels';
import type { Dispatch } from '../../app/dispatch';
import { contentType, parseCommand, SAFE_HEADERS } from '../web/messages';
import { secretSite } from '../web/secret-site';
import type { Address } from './address';

const LOOPBACK = '127.0.0.1';

/** A tab that falls this far behind has stopped reading. It is dropped, and offers to reconnect. */
const MAX_UNREAD_BYTES = 16 * 2 ** 20;

export interface BrowserServer {
  /** Holds the token, as its first path segment. */
  url: string;
  address: Address;
  send(event: AppEvent): void;
  close(): Promise<void>;
}

/** Takes the last address if its port is free. A token never moves to another port. */
async function listen(server: Server, last: Address | undefined): Promise<Address> {
  const listenOn = (port: number): Promise<unknown> =>
    once(server.listen(port, LOOPBACK), 'listening');
  if (last && (await listenOn(last.port).catch(() => false))) return last;
  await listenOn(0);
  const { port } = server.address() as AddressInfo;
  return { port, token: randomBytes(24).toString('base64url') };
}

/** Serves the renderer and the API to one tab on this machine. */
export async function serveBrowser(
  pageFolder: string,
  call: Dispatch,
  last?: Address,
): Promise<BrowserServer> {
  // Only these names are ever opened, so no request can name a path of its own.
  const files = new Set(await readdir(pageFolder));
  const server = createServer((request, response) => void sendFile(request, response));
  const address = await listen(server, last);
  const site = secretSite(LOOPBACK, address.port, address.token);

  async function sendFile(request: IncomingMessage, response: ServerResponse): Promise<void> {
    const name = site.admit(request);
    if (name === undefined) {
      response.writeHead(403, SAFE_HEADERS).end('Open the address that battleships printed.');
      return;
    }
    const body = files.has(name) && (await readFile(join(pageFolder, name)).catch(() => false));
    if (body)
      response.writeHead(200, { ...SAFE_HEADERS, 'Content-Type': contentType(name) }).end(body);
    else response.writeHead(404, SAFE_HEADERS).end();
  }

  let tab: WebSocket | undefined;
  const post = (socket: WebSocket | undefined, message: SocketMessage<AppEvent>): void => {
    if (socket && socket.bufferedAmount > MAX_UNREAD_BYTES) socket.terminate();
    else socket?.send(JSON.stringify(message));
  };

  const sockets = new WebSocketServer({
    server,
    maxPayload: 2 * MAX_MESSAGE_LENGTH,
    verifyClient: ({ req }, answer) => answer(site.admitsSocket(req), 403),
  });
  sockets.on('connection', (socket) => {
    // One tab at a time: a second could show a fleet that the curtain hides.
    tab?.close();
    tab = socket;
    socket.on('error', () => socket.terminate());
    socket.on('message', async (data) => {
      const request = parseCommand(data);
      if (!request) return socket.close();
      post(socket, { id: request.id, reply: await call(request.name, request.input) });
    });
  });

  return {
    url: site.url.href,
    address,
    send: (event) => post(tab, { event }),
    async close() {
      for (const socket of sockets.clients) socket.terminate();
      server.closeAllConnections();
      await once(server.close(), 'close');
    },
  };
}
