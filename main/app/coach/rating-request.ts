import type { Input } from '../../../common/api';
import { shipKey } from '../../../common/ships';
import { otherSide } from '../../../common/shots';
import type { RatingRequest } from '../../opponent/opponent';
import type { Storage } from '../../storage/storage';
import { habitsOf } from '../history/habits';
import type { CurrentMatch } from '../match/current-match';
import { coachedSide } from '../secrecy';

/** A fleet being placed against the computer is rated for its level, and what it knows of the player. */
export function ratingRequestFor(
  { rules, fleet, inMatch }: Input<'coach:rate'>,
  current: CurrentMatch,
): RatingRequest {
  const side = inMatch ? coachedSide({ match: current.state() }) : null;
  const saved = current.match?.saved;
  const enemy = side === null ? undefined : saved?.players[otherSide(side)];
  if (!enemy || !('level' in enemy)) return { rules, fleet };
  return { rules, fleet, level: enemy.level, habits: saved?.habits };
}

/**
 * The most ships that lie as in any one fleet that the Fleet Admiral remembers. Outside a game
 * against the computer, the player is the one named in the settings.
 */
export async function shipsSeen(
  { rules, fleet, level, habits }: RatingRequest,
  storage: Storage,
): Promise<number> {
  const known = level ? habits : await habitsOf(storage, storage.settings.get().playerName, rules);
  const ships = new Set(fleet.map(shipKey));
  const shared = known?.fleets.map(
    (past) => past.filter((ship) => ships.has(shipKey(ship))).length,
  );
  return Math.max(0, ...(shared ?? []));
}
