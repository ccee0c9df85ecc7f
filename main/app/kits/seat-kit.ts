import { WOULD_SHOW_FLEET } from '../../../common/api/views/match';
import { runsGame } from '../../../common/kit-traits';
import { sideOfKit, traitsOf, type Player } from '../../../common/players';
import { ok, refuse, type Refusal, type Result } from '../../../common/result';
import { bySide, type Side } from '../../../common/shots';
import type { SavedGame } from '../../engine/saved-game';
import { showsHiddenFleet, type MatchState } from '../secrecy';
import { kitName, softwareOf, type Kit } from './kit';

/** The changes to a match that put `kit` in place of the one that it is waiting for. */
export function withKitSeated(
  { saved, troubles }: MatchState,
  { side, mayShowFleet }: { side: Side; mayShowFleet: boolean },
  kit: Kit | undefined,
): Result<Partial<SavedGame>, Refusal> {
  const former = saved.players[side];
  const formerId = traitsOf(former).kitId;
  if (formerId === null || !troubles[side]) {
    return refuse({ code: 'seat-taken', message: 'That seat is not waiting for a kit.' });
  }
  if (!kit || !runsGame(softwareOf(kit)) || sideOfKit(saved.players, kit.kitId) !== undefined) {
    const message = 'The seat needs a kit that runs Battleships, and is not in this game already.';
    return refuse({ code: 'unsuitable-kit', message });
  }
  // A name that someone typed is the player's, and stays.
  const name = former.name === kitName(formerId) ? kit.name : former.name;
  const player: Player = { kind: 'kit', name, kitId: kit.kitId, virtual: kit.kind === 'virtual' };
  const players = bySide((each) => (each === side ? player : saved.players[each]));
  if (!showsHiddenFleet(saved, players)) return ok({ players });
  if (mayShowFleet) return ok({ players, assisted: true, fleetShown: true });
  const message = `A virtual kit is played in this window, so anyone here can see the fleet of ${former.name}. History will mark the game “fleet shown”.`;
  return refuse({ code: WOULD_SHOW_FLEET, message });
}
