import { randomUUID } from 'node:crypto';
import { EventEmitter } from 'node:events';
import { isDeepStrictEqual } from 'node:util';
import { isFleet } from '../../../common/ships';
import { traitsOf, type Player } from '../../../common/players';
import { bySide, otherSide, type Pair, type Side } from '../../../common/shots';
import { movesOf, outcomeOf } from '../../engine/game';
import type { SavedGame } from '../../engine/saved-game';
import type { Storage } from '../../storage/storage';
import { gameFrom, sideInRecord, type InfraredReport } from './followed-game';
import { ReportBacklog } from './report-backlog';
import {
  causeOfStall,
  confirmedMoves,
  hasOriginal,
  UNANSWERED_MS,
  type FollowedKit,
} from './stall';

/** How far back in the history to look for a game that a kit is found in the middle of. */
const RECENT_GAMES = 10;

/** One game over infrared, as told by the one or two kits in it that are attached. */
interface FollowedGame {
  id: string;
  startedAt: string;
  near: FollowedKit;
  /** 0, unless an earlier record has the near kit as its second player. */
  nearSide: Side;
  far?: FollowedKit;
  /** What an earlier record knew of the far kit, which stands in until that kit is heard. */
  remembered?: Pick<FollowedKit, 'name' | 'report'>;
  /** What is on disk, and so what may be shown. */
  saved?: SavedGame;
  /** Its record has been deleted, so it is shown but no longer saved. */
  deleted?: boolean;
  /** It is neither shown nor saved any more. */
  closed?: boolean;
  /** The latest reports make no game, so `saved` is from before them. */
  disagree?: boolean;
  /** The only kit that `near` can hear. Until that tells of the same game, there is none. */
  partnerId?: string;
}

export interface FollowedState {
  saved: SavedGame;
  abandoned: boolean;
  /** Why it cannot go on. */
  stall: string | null;
  /** The kits that are still in it. */
  kitIds: string[];
  /** The kit that has played each side. Null for one that has not been heard. */
  playedOn: Pair<string | null>;
}

const isPlaying = ({ standing }: FollowedKit): boolean => standing === 'playing';

const kitsOf = ({ near, far }: FollowedGame): FollowedKit[] => (far ? [near, far] : [near]);

/** Records the games that attached kits play over infrared, joining two kits' reports of one. */
export class Follower extends EventEmitter<{ changed: [] }> {
  private followedGames: FollowedGame[] = [];
  private queue: Promise<void> = Promise.resolve();
  private readonly backlog = new ReportBacklog();

  constructor(
    private readonly store: Storage['games'],
    /** The id of the only kit that this one can hear, where the app knows it. */
    private readonly partnerOf: (kitId: string) => string | undefined = () => undefined,
  ) {
    super();
  }

  games(): FollowedState[] {
    return this.followedGames.flatMap((followed) => {
      const { saved, closed, disagree } = followed;
      if (!saved || closed) return [];
      const kits = kitsOf(followed);
      const abandoned = kits.some((kit) => kit.report.abandoned || kit.standing === 'moved-on');
      const stall = (!outcomeOf(saved.game) && causeOfStall(kits, !disagree)) || null;
      const kitIds = kits.filter(isPlaying).map(({ kitId }) => kitId);
      const playedOn = bySide(
        (side) => (side === followed.nearSide ? followed.near : followed.far)?.kitId ?? null,
      );
      return { saved, abandoned, stall, kitIds, playedOn };
    });
  }

  /** `report` is undefined for a kit that is in no game over infrared. Resolves once it is recorded. */
  hear(kitId: string, name: string, report: InfraredReport | undefined): Promise<void> {
    if (!this.backlog.add(kitId, report)) return this.queue;
    return this.inTurn(() => this.takeReport(kitId, name, this.backlog.take(kitId)));
  }

  /** Once this resolves, the game is neither shown nor saved again. Its record stays as it is. */
  stopFollowing(id: string): Promise<void> {
    return this.inTurn(() => {
      for (const followed of this.followedGames) if (followed.id === id) followed.closed = true;
    });
  }

  /** The app has let go of a kit, which may play on. */
  disconnect(kitId: string): Promise<void> {
    return this.inTurn(() => {
      for (const kit of this.followedGames.flatMap(kitsOf)) {
        if (kit.kitId === kitId && isPlaying(kit)) kit.standing = 'disconnected';
      }
    });
  }

  /** Once this resolves, the game with this id is never saved again. */
  stopRecording(id: string): Promise<void> {
    return this.inTurn(() => {
      for (const followed of this.followedGames) if (followed.id === id) followed.deleted = true;
    });
  }

  idle(): Promise<void> {
    return this.queue;
  }

  private inTurn(change: () => Promise<void> | void): Promise<void> {
    const changed = this.queue.then(change).then(() => {
      this.followedGames = this.followedGames.filter((each) => kitsOf(each).some(isPlaying));
      this.emit('changed');
    });
    this.queue = changed.catch(() => undefined);
    return changed;
  }

  private async takeReport(
    kitId: string,
    name: string,
    report: InfraredReport | undefined,
  ): Promise<void> {
    const followed = this.update(kitId, report);
    if (!report) return;
    const kit: FollowedKit = { kitId, name, report, standing: 'playing' };
    if (report.isFiring)
      setTimeout(() => this.noteUnanswered(kitId, report), UNANSWERED_MS).unref();
    await this.record(await this.join(followed ?? this.begin(kit)));
  }

  private noteUnanswered(kitId: string, report: InfraredReport): void {
    const kit = this.followedGames
      .flatMap(kitsOf)
      .find(
        (each) => each.kitId === kitId && isPlaying(each) && isDeepStrictEqual(each.report, report),
      );
    if (!kit) return;
    kit.isUnanswered = true;
    this.emit('changed');
  }

  /** Gives the game that the kit is still part of, if any. */
  private update(kitId: string, report: InfraredReport | undefined): FollowedGame | undefined {
    for (const followed of this.followedGames) {
      const kit = kitsOf(followed).find(
        (each) => each.kitId === kitId && each.standing !== 'moved-on',
      );
      if (!kit) continue;
      if (
        report?.number !== kit.report.number ||
        !isDeepStrictEqual(report.fleet, kit.report.fleet)
      ) {
        kit.standing = 'moved-on';
        return undefined;
      }
      kit.isUnanswered &&= report.isFiring;
      kit.report = report;
      kit.standing = 'playing';
      const { near, far } = followed;
      if (!far || gameFrom(near.report, far.report)) return followed;
      // Our firmware takes back what proves wrong, but an original that disagrees has stalled.
      const isSurePair =
        followed.partnerId !== undefined ||
        Math.min(near.report.moves.length, far.report.moves.length) > 1;
      if (isSurePair && hasOriginal([near, far])) return followed;
      // Two kits with no shots between them look like a pair, until their games part.
      followed.far = undefined;
      const parted = isPlaying(far) ? this.begin(far) : undefined;
      return kit === near ? followed : parted;
    }
    return undefined;
  }

  private begin(near: FollowedKit): FollowedGame {
    const followed = {
      id: randomUUID(),
      startedAt: new Date().toISOString(),
      near,
      nearSide: 0 as const,
      partnerId: this.partnerOf(near.kitId),
    };
    this.followedGames.push(followed);
    return followed;
  }

  /** Joins two kits' games into one, if they agree. The older is kept. */
  private async join(followed: FollowedGame): Promise<FollowedGame> {
    const isOpen = ({ near, far, saved, closed }: FollowedGame): boolean =>
      !far &&
      !closed &&
      isPlaying(near) &&
      !(saved && outcomeOf(saved.game) && followed.near.report.moves.length === 0);
    const canHear = (one: FollowedGame, other: FollowedGame): boolean =>
      (one.partnerId ?? other.near.kitId) === other.near.kitId;
    const partner = this.followedGames.find(
      (other) =>
        other !== followed &&
        isOpen(other) &&
        canHear(followed, other) &&
        canHear(other, followed) &&
        gameFrom(other.near.report, followed.near.report),
    );
    if (followed.far || !partner) return followed;
    const isOlder = this.followedGames.indexOf(followed) < this.followedGames.indexOf(partner);
    const [kept, dropped] = isOlder ? [followed, partner] : [partner, followed];
    kept.far = dropped.near;
    kept.deleted ||= dropped.deleted;
    this.followedGames = this.followedGames.filter((each) => each !== dropped);
    if (dropped.saved && dropped.id !== kept.id) await this.store.remove(dropped.id);
    return kept;
  }

  private async record(followed: FollowedGame): Promise<void> {
    const { near } = followed;
    if (followed.closed || (followed.partnerId !== undefined && !followed.far)) return;
    if (!followed.saved && near.report.moves.length > 0) await this.takeUpEarlierRecord(followed);
    const far = followed.far ?? followed.remembered;
    const game = gameFrom(
      near.report,
      far?.report,
      followed.nearSide,
      confirmedMoves(kitsOf(followed)),
    );
    followed.disagree = !game;
    if (!game || isDeepStrictEqual(game, followed.saved?.game)) return;

    const players = bySide((side): Player => ({
      kind: 'infrared',
      name: (side === followed.nearSide ? near : far)?.name ?? 'Other kit',
    }));
    const saved = {
      id: followed.id,
      startedAt: followed.startedAt,
      seed: 0,
      players,
      assisted: false,
      game,
    };
    if (movesOf(game).length > 0 && !followed.deleted) await this.store.save(saved);
    followed.saved = saved;
  }

  /** After a restart of the app, a game carries on in the record that it already has. */
  private async takeUpEarlierRecord(followed: FollowedGame): Promise<void> {
    const { report } = followed.near;
    const records = (await this.store.list()).filter(
      ({ players }) => traitsOf(players[0]).followed,
    );
    for (const { id, startedAt, players } of records.slice(0, RECENT_GAMES)) {
      const record = (await this.store.get(id))?.game;
      const side = record && sideInRecord(record, report);
      if (!record || side === undefined) continue;
      Object.assign(followed, { id, startedAt, nearSide: side });
      const fleet = record.fleets[otherSide(side)];
      if (isFleet(fleet)) {
        const first = report.first === 'me' ? 'them' : 'me';
        const { name } = players[otherSide(side)];
        followed.remembered = { name, report: { number: 0, fleet, first, moves: [] } };
      }
      return;
    }
  }
}
