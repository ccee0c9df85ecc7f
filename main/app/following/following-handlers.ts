// The ways out of a game over infrared that cannot begin, or cannot go on.
import { runsGame } from '../../../common/kit-traits';
import type { Player } from '../../../common/players';
import { done, ok, refuse, type Refusal } from '../../../common/result';
import { isFleet } from '../../../common/ships';
import type { Side } from '../../../common/shots';
import type { AreaHandlers } from '../handlers';
import type { AttachedKits } from '../kits/attached-kits';
import { softwareOf } from '../kits/kit';
import { gameBetween, playerOn } from '../kits/play-together';
import type { CurrentMatch } from '../match/current-match';
import type { FollowedState, Follower } from './follower';

const NOT_STALLED: Refusal = { code: 'not-stalled', message: 'That game is not stalled any more.' };
const CANNOT_RESTORE: Refusal = {
  code: 'cannot-restore',
  message:
    'To restore a game, both its kits must be connected, and both fleets must have been read.',
};

export function followingHandlers(
  follower: Follower,
  kits: AttachedKits,
  current: CurrentMatch,
): AreaHandlers<'following'> {
  const stalled = (id: string): FollowedState | undefined =>
    follower.games().find(({ saved, stall }) => saved.id === id && stall !== null);

  function seatOf({ saved, playedOn }: FollowedState, side: Side): Player | undefined {
    const kit = kits.find(playedOn[side] ?? '');
    if (!kit || !runsGame(softwareOf(kit)) || !isFleet(saved.game.fleets[side])) return undefined;
    return playerOn(kit, saved.players[side].name);
  }

  return {
    'following:play-together': async ([one, two]) => {
      const saved = gameBetween([kits.find(one), kits.find(two)]);
      return saved.ok ? ok(await current.open(saved.value)) : saved;
    },

    // Infrared cannot take a game up again, so it goes on as a match between the same two kits.
    'following:restore': async (id) => {
      const game = stalled(id);
      if (!game) return refuse(NOT_STALLED);
      const [one, two] = [seatOf(game, 0), seatOf(game, 1)];
      if (!one || !two) return refuse(CANNOT_RESTORE);
      await follower.stopFollowing(id);
      await current.open({ ...game.saved, players: [one, two] });
      current.match?.restore();
      return done;
    },

    'following:keep-unfinished': async (id) => {
      const game = stalled(id);
      if (!game) return refuse(NOT_STALLED);
      await follower.stopFollowing(id);
      const players = kits.list().filter(({ kitId }) => game.playedOn.includes(kitId));
      // Our firmware first: while it seeks its opponent, it fills an original's receiver.
      for (const { link } of players) {
        if (link?.game?.opponent === 'ir') await link.send({ type: 'new', opponent: 'ir' });
      }
      for (const { original } of players) {
        if (!original || original.isAgainstApp) continue;
        if (original.game.phase !== 'placing' || original.game.unread.length > 0)
          original.restart();
      }
      return done;
    },
  };
}
