import { randomBytes } from 'node:crypto';
import { once } from 'node:events';
import { createServer, type Server } from 'node:http';
import type { AddressInfo, Socket } from 'node:net';
import { setTimeout as pause } from 'node:timers/promises';
import { WebSocketServer, type WebSocket } from 'ws';
import type { SocketMessage } from '../../../common/api/channels';
import type { GuestView } from '../../../common/guest/api';
import { GUEST_LIMITS, type GuestLimits } from '../../../common/guest/limits';
import { ok, refuse, type Refusal, type Result } from '../../../common/result';
import type { GuestServer, Welcome } from '../../app/guests/network';
import { parseCommand } from '../web/messages';
import { secretSite } from '../web/secret-site';
import { Connections } from './connections';
import { loadPage, sendFile } from './page';

const SECRET_BYTES = 16;

/** How long a page has to take its last view, once the invitation ends. */
const CLOSE_GRACE_MS = 300;

export interface GuestServerOptions {
  address: string;
  pageFolder: string;
  welcome: Welcome;
  limits?: GuestLimits;
}

function cannotListen(address: string, { code }: NodeJS.ErrnoException): Refusal {
  const message =
    code === 'EADDRNOTAVAIL'
      ? `This computer does not have the address ${address}. Check its connection to the network.`
      : `This computer would not listen on ${address} (${code}). Check its firewall or security software.`;
  return { code: 'cannot-listen', message };
}

/** Carries one page's commands to the app, and its replies and views back. */
function relayMessages(
  socket: WebSocket,
  tcp: Socket,
  connections: Connections,
  welcome: Welcome,
): void {
  const post = (message: SocketMessage<GuestView>): void => socket.send(JSON.stringify(message));
  const visitor = welcome((view) => post({ event: view }));
  socket.on('close', () => visitor.leave());
  socket.on('error', () => connections.drop(tcp));
  for (const control of ['ping', 'pong']) socket.on(control, () => connections.allow(tcp));
  socket.on('message', async (data) => {
    const command = connections.allow(tcp) && parseCommand(data);
    if (!command) return connections.drop(tcp);
    const reply = await visitor.call(command.name, command.input);
    if (visitor.isSeated()) connections.promote(tcp, 'seated');
    post({ id: command.id, reply });
  });
}

async function shutDown(
  server: Server,
  sockets: WebSocketServer,
  connections: Connections,
): Promise<void> {
  server.close();
  const closings = [...sockets.clients].map(
    (socket) => new Promise((resolve) => socket.once('close', resolve).close()),
  );
  await Promise.race([Promise.all(closings), pause(CLOSE_GRACE_MS)]);
  connections.dropAll();
}

/** Serves the guest's page and the guest's API on one address, behind a new secret. */
export async function serveGuest(
  options: GuestServerOptions,
): Promise<Result<GuestServer, Refusal>> {
  const { address, pageFolder, welcome, limits = GUEST_LIMITS } = options;
  const page = await loadPage(pageFolder);
  const connections = new Connections(limits);
  const server = createServer({ maxHeaderSize: limits.headerBytes });
  try {
    await once(server.listen(0, address), 'listening');
  } catch (error) {
    return refuse(cannotListen(address, error as NodeJS.ErrnoException));
  }
  const { port } = server.address() as AddressInfo;
  // In hexadecimal, which has no letters that can be mistaken for each other when it is typed.
  const site = secretSite(address, port, randomBytes(SECRET_BYTES).toString('hex'));
  const sockets = new WebSocketServer({ noServer: true, maxPayload: limits.messageBytes });

  // A connection that cannot be accepted, for want of file handles, is no reason to stop.
  server.on('error', () => {});
  server.on('connection', (tcp) => connections.add(tcp));
  server.on('request', (request, response) => {
    if (!connections.allow(request.socket)) return;
    const name = site.admit(request);
    if (name) connections.promote(request.socket, 'invited');
    const lacksLastSlash =
      !name && site.admit({ headers: request.headers, url: `${request.url}/` });
    if (lacksLastSlash) response.writeHead(307, { Location: site.url.href }).end();
    else sendFile(page, name, request, response);
  });
  server.on('upgrade', (request, _stream, head) => {
    const tcp = request.socket;
    if (!site.admitsSocket(request) || !server.listening) {
      tcp.on('error', () => {}).end('HTTP/1.1 403 Forbidden\r\n\r\n', () => connections.drop(tcp));
      return;
    }
    connections.promote(tcp, 'invited');
    sockets.handleUpgrade(request, tcp, head, (socket) =>
      relayMessages(socket, tcp, connections, welcome),
    );
  });

  return ok({ link: site.url.href, close: () => shutDown(server, sockets, connections) });
}
