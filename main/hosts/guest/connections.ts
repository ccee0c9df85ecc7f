import type { Socket } from 'node:net';
import { RateLimiter } from 'limiter';
import type { GuestLimits } from '../../../common/guest/limits';

/** `stranger` until it has shown the link's secret. */
type Standing = 'stranger' | 'invited' | 'seated';

interface Connection {
  address: string | undefined;
  standing: Standing;
  rate: RateLimiter;
  silence: NodeJS.Timeout;
}

/** Holds every connection to the limits on number, rate and silence. */
export class Connections {
  /** Oldest first. */
  private readonly open = new Map<Socket, Connection>();
  private readonly limits: GuestLimits;

  constructor(limits: GuestLimits) {
    this.limits = limits;
  }

  add(socket: Socket): void {
    const { perSecond, silenceMs } = this.limits;
    this.open.set(socket, {
      address: socket.remoteAddress,
      standing: 'stranger',
      rate: new RateLimiter({ tokensPerInterval: perSecond, interval: 'second' }),
      silence: setTimeout(() => this.drop(socket), silenceMs),
    });
    this.makeRoomFor(socket);
    socket.once('close', () => this.drop(socket));
  }

  /** Counts a request or a message. False if the connection is dropped, for this or earlier. */
  allow(socket: Socket): boolean {
    const connection = this.open.get(socket);
    const isAllowed =
      connection !== undefined &&
      connection.rate.tryRemoveTokens(1) &&
      socket.writableLength <= this.limits.unreadBytes;
    if (isAllowed) connection.silence.refresh();
    else this.drop(socket);
    return isAllowed;
  }

  promote(socket: Socket, standing: 'invited' | 'seated'): void {
    const connection = this.open.get(socket);
    if (!connection) return;
    connection.standing = standing;
    this.makeRoomFor(socket);
  }

  drop(socket: Socket): void {
    clearTimeout(this.open.get(socket)?.silence);
    this.open.delete(socket);
    socket.destroy();
  }

  dropAll(): void {
    for (const socket of this.open.keys()) this.drop(socket);
  }

  /**
   * Displaces the oldest connection, since refusing the newest would let idle ones lock the guest out.
   * Strangers are counted apart, so that they displace only each other. The seated guest goes last.
   */
  private makeRoomFor(socket: Socket): void {
    const isStranger = (each: Socket): boolean => this.open.get(each)?.standing === 'stranger';
    const rivals = [...this.open].filter(
      ([other]) => other !== socket && isStranger(other) === isStranger(socket),
    );
    const neighbours = rivals.filter(([, { address }]) => address === socket.remoteAddress);
    const isAddressFull = neighbours.length >= this.limits.connectionsPerAddress;
    if (!isAddressFull && rivals.length < this.limits.connections) return;
    const crowd = isAddressFull ? neighbours : rivals;
    const [oldest] = crowd.find(([, { standing }]) => standing !== 'seated') ?? crowd[0] ?? [];
    if (oldest) this.drop(oldest);
  }
}
