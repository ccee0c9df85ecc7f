import { once } from 'node:events';
import { createServer, type Server, type Socket } from 'node:net';
import { BENCH_SLOTS, type BenchSlot } from '../../../common/kits';
import { ok, refuse, type Refusal, type Result } from '../../../common/result';
import type { Bench } from '../bench';
import { makePacket, PacketReader, type Incoming } from './packets';
import { GdbSession } from './session';

export const GDB_HOST = '127.0.0.1';
/** Kit B takes the port after. */
export const MAX_GDB_PORT = 65_534;

export const gdbPortOf = (slot: BenchSlot, firstPort: number): number =>
  firstPort + BENCH_SLOTS.indexOf(slot);

export interface GdbServerOptions {
  /** Kit A's. */
  port: number;
  slots?: readonly BenchSlot[];
  /** A gdb has come, gone, stopped or resumed. It may also have moved the bench or changed a kit. */
  changed(): void;
}

function cannotListen(port: number, error: NodeJS.ErrnoException): Refusal {
  const cause = error.code === 'EADDRINUSE' ? 'another program is using it' : error.message;
  return {
    code: 'port-unavailable',
    message: `Cannot listen for gdb on port ${port}: ${cause}. Choose another port.`,
  };
}

/**
 * Serves gdb's remote protocol for the kits of a bench that keeps its history. The server does not
 * keep time: its owner goes on calling `bench.run`, which stops short while a gdb holds the kits.
 */
export class GdbServer {
  private readonly listeners: Server[] = [];
  /** A session begins with its first packet, so that a mere look at the port does not stop the kits. */
  private readonly sessions = new Map<Socket, GdbSession | null>();

  private constructor(
    private bench: Bench,
    private readonly changed: () => void,
  ) {}

  static async listen(
    bench: Bench,
    { port: firstPort, slots = BENCH_SLOTS, changed }: GdbServerOptions,
  ): Promise<Result<GdbServer, Refusal>> {
    const server = new GdbServer(bench, changed);
    for (const slot of slots) {
      const port = gdbPortOf(slot, firstPort);
      const listener = createServer({ noDelay: true }, (socket) => server.accept(slot, socket));
      try {
        await once(listener.listen(port, GDB_HOST), 'listening');
      } catch (error) {
        server.close();
        return refuse(cannotListen(port, error as NodeJS.ErrnoException));
      }
      server.listeners.push(listener);
    }
    return ok(server);
  }

  get attachedSlots(): BenchSlot[] {
    return this.bench.debugger.attachedSlots;
  }

  get isHolding(): boolean {
    return this.bench.debugger.holdingSlots.length > 0;
  }

  /** Stops each gdb that is running, and tells it why. */
  interrupt(message: string): void {
    for (const session of this.sessions.values()) session?.interrupt(message);
  }

  /** Goes on listening, for another bench. Each gdb must connect again. */
  moveTo(bench: Bench): void {
    this.endSessions('The program has been loaded again.');
    this.bench = bench;
  }

  close(): void {
    for (const listener of this.listeners) listener.close();
    this.endSessions('The kits are no longer served to gdb.');
  }

  private endSessions(message: string): void {
    for (const [socket, session] of this.sessions) {
      if (session) session.end(message);
      else socket.destroy();
    }
  }

  private accept(slot: BenchSlot, socket: Socket): void {
    this.sessions.set(socket, null);
    const reader = new PacketReader();
    socket.setEncoding('latin1').on('data', (chunk: string) => {
      for (const incoming of reader.read(chunk)) {
        if (socket.writable) this.hear(slot, socket, incoming);
      }
      this.changed();
    });
    // A connection that fails is then closed, which is all that matters here.
    socket.on('error', () => {});
    socket.on('close', () => {
      this.sessions.get(socket)?.detach();
      this.sessions.delete(socket);
      this.changed();
    });
  }

  private hear(slot: BenchSlot, socket: Socket, incoming: Incoming): void {
    // A web page can send to this port too, but its request must begin with an HTTP method.
    if (incoming.type === 'foreign') return void socket.destroy();
    if (incoming.type === 'interrupt') return this.sessions.get(socket)?.pressCtrlC();
    if (incoming.type === 'damaged') return void socket.write('-');
    const session = this.sessions.get(socket) ?? this.startSession(slot, socket);
    if (!session) return void socket.destroy();
    if (session.acknowledges) socket.write('+');
    session.obey(incoming.data);
  }

  /** Null if the slot is empty, or has a gdb already. */
  private startSession(slot: BenchSlot, socket: Socket): GdbSession | null {
    const host = this.bench.debugger;
    const attachment = host.attach(slot, {
      stopped: (stop) => {
        session.reportStop(stop);
        this.changed();
      },
      removed: () => session.end('The kit has been removed, or given another program.'),
    });
    if (!attachment) return null;
    const session = new GdbSession(host, attachment, {
      send: (data) => socket.writable && socket.write(makePacket(data)),
      end: () => socket.destroySoon(),
    });
    this.sessions.set(socket, session);
    return session;
  }
}
