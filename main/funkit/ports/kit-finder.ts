import type { Duplex } from 'node:stream';
import { isDeepStrictEqual } from 'node:util';
import { ok, type Refusal } from '../../../common/result';
import type { KitLink, LinkListener } from '../kit-link';
import { ReconnectingLink, type Route } from './reconnecting-link';
import { asEnumerated, isSameBoard, speakerOf } from './serial-numbers';
import type { ListedPort, SerialPorts } from './serial-ports';

const POLL_MS = 1000;

export interface FinderListener extends LinkListener {
  /** The link has been forgotten. A kit that is only unplugged keeps its link. */
  removed(link: KitLink): void;
  /** `otherPorts` or `listProblem` has changed. */
  portsChanged(): void;
}

export interface OtherPort {
  path: string;
  label: string;
}

export interface KitFinder {
  links(): KitLink[];
  /** Listed, but held by no link. */
  otherPorts(): OtherPort[];
  listProblem(): Refusal | null;
  /** A port picked or typed. Its kit is known by the listed serial number, or else by the path. */
  connect(path: string): KitLink;
  /** Call each time that the kit's port appears: the same serial number gives the same link. */
  attachVirtual(serialNumber: string, open: () => Duplex): KitLink;
  /** Closes the link. The kit is left alone until it is replugged or picked. */
  forget(serialNumber: string): void;
  /** Settles once every port is free. */
  close(): Promise<void>;
}

class PollingKitFinder implements KitFinder {
  private readonly ports: SerialPorts;
  private readonly listener: FinderListener;
  private readonly linksBySerial = new Map<string, ReconnectingLink>();
  private readonly forgotten = new Set<string>();
  private readonly closing = new Set<Promise<void>>();
  private readonly clock = setInterval(() => void this.poll(), POLL_MS).unref();
  private listed: ListedPort[] = [];
  private lastListProblem: Refusal | null = null;
  private announced: unknown = [[], null];
  private listing = false;
  private closed = false;

  constructor(ports: SerialPorts, listener: FinderListener) {
    this.ports = ports;
    this.listener = listener;
    void this.poll();
  }

  links(): KitLink[] {
    return [...this.linksBySerial.values()];
  }

  otherPorts(): OtherPort[] {
    return this.listed
      .filter(({ path }) => !this.linkAt(path))
      .map(({ path, manufacturer, serialNumber }) => {
        const details = [manufacturer, serialNumber].filter(Boolean).join(', ');
        return { path, label: details ? `${path} (${details})` : path };
      });
  }

  listProblem(): Refusal | null {
    return this.lastListProblem;
  }

  connect(path: string): KitLink {
    const held = this.linkAt(path);
    if (held?.status.state === 'connected') return held;
    const listedAs = this.listed.find((port) => port.path === path)?.serialNumber;
    // Cheap adapters share one serial number, so another port may have this one already.
    const identity = listedAs && !this.linksBySerial.has(listedAs) ? listedAs : path;
    const link = this.connectTo(held?.serialNumber ?? identity, false, this.routeTo(path));
    this.announcePorts();
    return link;
  }

  attachVirtual(serialNumber: string, open: () => Duplex): KitLink {
    return this.connectTo(serialNumber, true, { path: 'virtual', open: async () => ok(open()) });
  }

  forget(serialNumber: string): void {
    const link = this.linksBySerial.get(serialNumber);
    if (!link) return;
    if (this.locate(link)) this.forgotten.add(serialNumber);
    this.drop(link);
    this.listener.removed(link);
    this.announcePorts();
  }

  async close(): Promise<void> {
    this.closed = true;
    clearInterval(this.clock);
    for (const link of this.linksBySerial.values()) this.drop(link);
    await Promise.all(this.closing);
  }

  private drop(link: ReconnectingLink): void {
    this.linksBySerial.delete(link.serialNumber);
    const closing = link.close().finally(() => this.closing.delete(closing));
    this.closing.add(closing);
  }

  private routeTo(path: string): Route {
    return { path, open: () => this.ports.open(path) };
  }

  private connectTo(serialNumber: string, virtual: boolean, route: Route): KitLink {
    const known = this.linksBySerial.get(serialNumber);
    const link = known ?? new ReconnectingLink(serialNumber, virtual, route, this.listener);
    if (this.closed) return link;
    this.forgotten.delete(serialNumber);
    this.linksBySerial.set(serialNumber, link);
    link.connect(route);
    if (!known) this.listener.changed(link);
    return link;
  }

  /** Where a physical kit is now. Its old port's name may since have gone to another device. */
  private locate({ serialNumber, path }: KitLink): string | undefined {
    if (serialNumber === path) return path;
    const candidates = this.listed.filter((port) => port.serialNumber === serialNumber);
    return (candidates.find((port) => port.path === path) ?? candidates[0])?.path;
  }

  private linkAt(path: string): KitLink | undefined {
    return this.links().find((link) => !link.virtual && this.locate(link) === path);
  }

  private async poll(): Promise<void> {
    for (const link of this.linksBySerial.values()) if (link.virtual) link.retry();
    if (this.listing) return;
    this.listing = true;
    const listing = await this.ports.list();
    this.listing = false;
    if (this.closed) return;

    this.lastListProblem = listing.ok ? null : listing.error;
    if (listing.ok) {
      this.listed = listing.value.map((port) => ({
        ...port,
        serialNumber: port.serialNumber && asEnumerated(port.serialNumber),
      }));
    }
    this.retryKnownKits();
    this.connectNewKits();
    this.announcePorts();
  }

  private retryKnownKits(): void {
    for (const link of this.linksBySerial.values()) {
      if (link.virtual) continue;
      const path = this.locate(link);
      if (path) link.retry(this.routeTo(path));
      else link.markUnplugged();
    }
  }

  private connectNewKits(): void {
    for (const serialNumber of this.forgotten) {
      const pluggedIn = this.listed.some((port) => port.serialNumber === serialNumber);
      if (!pluggedIn) this.forgotten.delete(serialNumber);
    }
    // The USB ID does not identify a kit: ours is shared with other projects, and a build may set another.
    for (const { path, serialNumber } of this.listed) {
      if (!serialNumber || !speakerOf(serialNumber) || this.linkAt(path)) continue;
      if (this.linksBySerial.has(serialNumber) || this.forgotten.has(serialNumber)) continue;
      // Flashing another kind of program changes a board's serial number, so the old link is dead.
      const former = this.links().find(
        (link) => !link.virtual && isSameBoard(link.serialNumber, serialNumber),
      );
      if (former && !this.locate(former)) this.forget(former.serialNumber);
      this.connectTo(serialNumber, false, this.routeTo(path));
    }
  }

  private announcePorts(): void {
    const current = [this.otherPorts(), this.lastListProblem];
    if (isDeepStrictEqual(current, this.announced)) return;
    this.announced = current;
    this.listener.portsChanged();
  }
}

/** Finds kits as they are plugged in, and keeps a link to each. */
export function createKitFinder(options: {
  ports: SerialPorts;
  listener: FinderListener;
}): KitFinder {
  return new PollingKitFinder(options.ports, options.listener);
}
