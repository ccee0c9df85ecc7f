import type { InvitationView } from '../../../common/api/views/invitation';
import {
  GUEST_COMMANDS,
  type Ending,
  type GuestCommand,
  type GuestInput,
  type GuestReply,
  type GuestView,
} from '../../../common/guest/api';
import { done, refuse, type Refusal } from '../../../common/result';
import type { Rules } from '../../../common/rules';
import { sameFleet, type Fleet } from '../../../common/ships';
import { otherSide } from '../../../common/shots';
import { printable } from '../../formats/printable';
import { dispatcher } from '../dispatch';
import type { Log } from '../handlers';
import { NOT_OVER, SAME_NAME } from '../match/match';
import type { Table } from '../seats/seat';
import { guestView } from '../secrecy';
import type { Visitor } from './network';

type GuestHandlers = {
  [Name in GuestCommand]: (input: GuestInput<Name>) => GuestReply<Name> | Promise<GuestReply<Name>>;
};

export type Shuffle = (rules: Rules) => Promise<GuestReply<'shuffle'>>;

interface Page {
  show(view: GuestView): void;
  /** Absent until the page has said hello. */
  key?: string;
  looking: boolean;
  /** The last view that the page was sent, as JSON. */
  shown?: string;
}

const ENDED: Refusal = { code: 'ended', message: 'This invitation has ended.' };
const TAKEN: Refusal = { code: 'taken', message: 'Someone else has taken this seat.' };
const NOT_SEATED: Refusal = { code: 'not-seated', message: 'Join the game first.' };
const NO_HELLO: Refusal = { code: 'no-hello', message: 'Reload the page, then join again.' };

/** The pages that have opened one link. The first to join is the guest, for as long as the link lasts. */
export class Visitors {
  private readonly pages = new Set<Page>();
  private guest: { key: string; name: string } | null = null;
  private wantsRematch = false;
  private ending: Ending | null = null;
  /** Counts the games played over this link. */
  private round = 1;
  /** The end of the latest finished game, which is kept for a guest who was away at the time. */
  private result: { round: number; view: GuestView; isSeen: boolean } | null = null;
  private shuffling: ReturnType<Shuffle> | undefined;
  private lastShuffled: Fleet = [];
  private onResultSeen: (() => void) | undefined;

  constructor(
    private table: Table,
    private readonly changed: () => void,
    private readonly drawFleet: Shuffle,
    private readonly log: Log,
  ) {}

  status(): Pick<InvitationView, 'guest' | 'wantsRematch'> {
    const isLooking = [...this.pages].some((page) => this.isSeated(page) && page.looking);
    const guest = this.guest ? (isLooking ? 'present' : 'away') : 'awaited';
    return { guest, wantsRematch: this.wantsRematch };
  }

  welcome(show: Page['show']): Visitor {
    const page: Page = { show, looking: false };
    this.pages.add(page);
    return {
      call: dispatcher(
        GUEST_COMMANDS,
        this.handlers(page),
        (name) => this.refusal(page, name),
        this.log,
      ),
      isSeated: () => this.isSeated(page),
      leave: () => {
        this.pages.delete(page);
        this.changed();
      },
    };
  }

  /** The same guest goes on to another game. */
  moveTo(table: Table): void {
    this.table = table;
    this.round++;
    this.shuffling = undefined;
    this.wantsRematch = false;
    if (this.guest) table.rename(this.guest.name).catch(this.log.error);
  }

  /** Calls `onDone` once there is nothing left to tell the guest, which is usually at once. */
  dismiss(why: Ending, onDone: () => void): void {
    if (why === 'removed') this.result = null;
    this.ending = why;
    this.showAll();
    if (this.result?.isSeen === false) this.onResultSeen = onDone;
    else onDone();
  }

  showAll(): void {
    const { round, guest, table } = this;
    if (guest && !this.ending && this.result?.round !== round && table.view().outcome) {
      const view = guestView(table.view(), table.side, { round, wantsRematch: false });
      this.result = { round, view, isSeen: false };
    }
    for (const page of this.pages) this.show(page);
  }

  private isSeated({ key }: Page): boolean {
    return this.guest !== null && key === this.guest.key;
  }

  private viewFor(page: Page): GuestView {
    if (this.ending) return { seat: 'gone', why: this.ending };
    if (this.guest && !this.isSeated(page)) return { seat: 'taken' };
    const { round, wantsRematch } = this;
    return guestView(this.table.view(), this.table.side, this.guest && { round, wantsRematch });
  }

  private show(page: Page): void {
    if (page.key === undefined) return;
    const view = this.viewFor(page);
    const text = JSON.stringify(view);
    if (text !== page.shown) page.show(view);
    page.shown = text;
  }

  /** A page's first hello fetches a result that the guest has missed, and its next confirms it. */
  private deliverResult(page: Page): void {
    if (this.result?.isSeen !== false) return;
    if (page.shown === undefined) return page.show(this.result.view);
    this.result.isSeen = page.looking;
    if (page.looking) this.onResultSeen?.();
  }

  private refusal(page: Page, name: GuestCommand): Refusal | undefined {
    if (name === 'hello') return undefined;
    if (this.ending) return ENDED;
    if (this.isSeated(page)) return undefined;
    if (this.guest) return TAKEN;
    return name === 'join' ? undefined : NOT_SEATED;
  }

  private async join({ key }: Page, typed: string): Promise<GuestReply<'join'>> {
    if (key === undefined) return refuse(NO_HELLO);
    if (this.guest) return done;
    const name = printable(typed);
    if (name === this.table.view().players[otherSide(this.table.side)].name) {
      return refuse(SAME_NAME);
    }
    // Before anything is awaited, so that of two who join at once only one is seated.
    this.guest = { key, name };
    const renamed = await this.table.rename(name);
    this.changed();
    return renamed;
  }

  /** The guest has one fleet drawn at a time. Requests made meanwhile, on any page, share it. */
  private async shuffle(): ReturnType<Shuffle> {
    this.shuffling ??= this.drawFleet(this.table.view().rules);
    const drawn = await this.shuffling.finally(() => (this.shuffling = undefined));
    if (drawn.ok) this.lastShuffled = drawn.value;
    return drawn;
  }

  private handlers(page: Page): GuestHandlers {
    return {
      hello: ({ key, looking }) => {
        Object.assign(page, { key: page.key ?? key, looking });
        if (this.isSeated(page)) this.deliverResult(page);
        if (page.shown === undefined) this.show(page);
        this.changed();
        return done;
      },
      join: (name) => this.join(page, name),
      shuffle: () => this.shuffle(),
      place: (fleet) =>
        this.table.place(
          fleet,
          sameFleet(fleet, this.lastShuffled) ? { from: 'shuffle' } : undefined,
        ),
      fire: (cells) => this.table.fire(cells),
      resign: () => this.table.resign(),
      rematch: () => {
        if (!this.table.view().outcome) return refuse(NOT_OVER);
        this.wantsRematch = true;
        this.showAll();
        this.changed();
        return done;
      },
    };
  }
}
