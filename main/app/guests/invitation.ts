import { EventEmitter } from 'node:events';
import { isDeepStrictEqual } from 'node:util';
import type {
  InvitationLink,
  InvitationView,
  NetworkAddress,
} from '../../../common/api/views/invitation';
import type { Ending } from '../../../common/guest/api';
import { done, refuse, type Refusal, type Result } from '../../../common/result';
import type { Log } from '../handlers';
import type { Table } from '../seats/seat';
import type { GuestNetwork, GuestServer } from './network';
import { Visitors, type Shuffle } from './visitors';

const NO_INVITATION: Refusal = { code: 'no-invitation', message: 'Nobody has been invited.' };
const BROKEN: Refusal = {
  code: 'internal',
  message: 'The link could not be made. The log, under Help, has the details.',
};

/** How long a link stays open after its invitation, for a guest who has yet to see the result. */
const RESULT_KEPT_MS = 10 * 60_000;

/** One link, and all that ends when it is voided. */
interface Link {
  status: InvitationLink;
  addresses: NetworkAddress[];
  visitors: Visitors;
  server?: Promise<GuestServer | undefined>;
}

/** The link to the guest's seat. Nothing listens on the network without one. */
export class Invitation extends EventEmitter<{ changed: [] }> {
  private table: Table | null = null;
  private link: Link | null = null;
  /** The host's choice among several, which holds until the app quits. */
  private chosenAddress: string | undefined;
  private announced: InvitationView | null = null;
  private closing: Promise<unknown> = Promise.resolve();
  /** Stops the server of the last link to be voided, if it is still running. */
  private stopVoided: (() => void) | undefined;

  constructor(
    private readonly network: GuestNetwork,
    private readonly shuffle: Shuffle,
    private readonly log: Log,
  ) {
    super();
  }

  view(): InvitationView | null {
    if (!this.link) return null;
    const { status, addresses, visitors } = this.link;
    return { link: status, addresses, ...visitors.status() };
  }

  /**
   * A link carries over to a new game, such as a rematch. A resumed game gets a new link, since it
   * holds a fleet that this guest may not have placed.
   */
  offer(table: Table): void {
    this.table = table;
    if (this.link && table.view().fleets[table.side] === 'unplaced')
      this.link.visitors.moveTo(table);
    else void this.replaceLink(table, 'closed');
    this.announce();
  }

  /** The game has changed. */
  update(): void {
    this.link?.visitors.showAll();
  }

  async renew(address = this.chosenAddress): Promise<Result<void, Refusal>> {
    if (!this.table) return refuse(NO_INVITATION);
    this.chosenAddress = address;
    await this.replaceLink(this.table, 'removed');
    return done;
  }

  end(): void {
    this.table = null;
    this.voidLink('closed');
    this.announce();
  }

  /** For quitting. Resolves once nothing listens. */
  async close(): Promise<void> {
    this.end();
    this.stopVoided?.();
    await this.closing;
  }

  private voidLink(why: Ending): void {
    if (!this.link) return;
    const { visitors, server } = this.link;
    this.link = null;
    this.stopVoided?.();
    const stop = (): void => {
      if (this.stopVoided !== stop) return;
      this.stopVoided = undefined;
      clearTimeout(deadline);
      const closed = server?.then((opened) => opened?.close()).catch(this.log.error);
      this.closing = this.closing.then(() => closed);
    };
    const deadline = setTimeout(stop, RESULT_KEPT_MS);
    this.stopVoided = stop;
    visitors.dismiss(why, stop);
  }

  private async replaceLink(table: Table, why: Ending): Promise<void> {
    this.voidLink(why);
    const found = this.network.addresses();
    const addresses = found.ok ? found.value : [];
    const chosen = addresses.find(
      ({ address }) => addresses.length === 1 || address === this.chosenAddress,
    );
    const link: Link = {
      status: found.ok
        ? { state: chosen ? 'opening' : 'choosing' }
        : { state: 'failed', problem: found.error },
      addresses,
      visitors: new Visitors(table, () => this.announce(), this.shuffle, this.log),
    };
    this.link = link;
    if (chosen) link.server = this.listen(link, chosen.address);
    this.announce();
    await Promise.all([link.server, this.closing]);
  }

  private async listen(link: Link, address: string): Promise<GuestServer | undefined> {
    const server = await this.network
      .listen(address, (show) => link.visitors.welcome(show))
      .catch((error: unknown) => {
        this.log.error('The invitation failed', error);
        return refuse(BROKEN);
      });
    link.status = server.ok
      ? { state: 'open', address, url: server.value.link }
      : { state: 'failed', problem: server.error };
    this.announce();
    return server.ok ? server.value : undefined;
  }

  private announce(): void {
    const view = this.view();
    if (isDeepStrictEqual(view, this.announced)) return;
    this.announced = view;
    this.emit('changed');
  }
}
