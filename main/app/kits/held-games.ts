import { EventEmitter } from 'node:events';
import { sideOfKit, type Player } from '../../../common/players';
import type { Pair } from '../../../common/shots';
import type { KitGame, KitLink } from '../../funkit/kit-link';
import type { AttachedKits } from './attached-kits';

const isPlayingApp = (game: KitGame | null | undefined): boolean =>
  game?.opponent === 'app' && game.phase !== 'won' && game.phase !== 'lost';

/**
 * The unfinished games against the app that kits hold. One that was left, or that outlived a
 * crash, would give its fleet away before it is resumed, so it is cleared from its kit.
 */
export class HeldGames extends EventEmitter<{ cleared: [] }> {
  private readonly holding = new WeakSet<KitLink>();
  private readonly clearing = new Map<KitLink, Promise<unknown>>();

  constructor(private readonly kits: AttachedKits) {
    super();
    kits.on('report', (_kit, link) => {
      if (isPlayingApp(link.game)) this.holding.add(link);
      // A paused virtual kit falls silent, but its pins go on showing its game.
      else if (link.game || !link.virtual) this.holding.delete(link);
    });
  }

  kitIds(): string[] {
    return this.kits
      .list()
      .filter(
        ({ link, original }) =>
          original?.holdsSecret ??
          (link && (isPlayingApp(link.game) || this.holding.has(link) || this.clearing.has(link))),
      )
      .map(({ kitId }) => kitId);
  }

  /** Clears every kit's game but those of `players`. */
  clearExcept(players: Pair<Player> | undefined): void {
    for (const { kitId, link, original } of this.kits.list()) {
      if (players && sideOfKit(players, kitId) !== undefined) continue;
      // An original takes minutes to be given a game again, so it keeps one that is no secret.
      if (original?.holdsSecret && original.canRestart && !original.isRestarting)
        original.restart();
      if (!link || this.clearing.has(link) || !isPlayingApp(link.game)) continue;
      // It counts as held until the reply, which follows its new display.
      const cleared = link.send({ type: 'new', opponent: 'ir' }).then((reply) => {
        this.clearing.delete(link);
        if (reply.ok && !isPlayingApp(link.game)) this.emit('cleared');
      });
      this.clearing.set(link, cleared);
    }
  }

  async idle(): Promise<void> {
    const restarts = this.kits.list().map(({ original }) => original?.restarting);
    await Promise.all([...this.clearing.values(), ...restarts]);
  }
}
