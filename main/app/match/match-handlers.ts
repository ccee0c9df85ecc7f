import type { Input } from '../../../common/api';
import { isResumable } from '../../../common/api/views/history';
import type { MatchSetup } from '../../../common/api/views/match';
import { traitsOf } from '../../../common/players';
import { done, ok, refuse, type Refusal, type Result } from '../../../common/result';
import type { Side } from '../../../common/shots';
import { outcomeOf } from '../../engine/game';
import { summarise } from '../../engine/saved-game';
import type { Storage } from '../../storage/storage';
import { CANCELLED, type FleetWork } from '../fleet-work/fleet-work';
import type { AreaHandlers } from '../handlers';
import type { AttachedKits } from '../kits/attached-kits';
import { withKitSeated } from '../kits/seat-kit';
import { withHabits } from '../history/habits';
import { matchView } from '../secrecy';
import type { CurrentMatch } from './current-match';
import { fetchFleets, fromLayout } from './fleet-sources';
import { NOT_OVER, type Match } from './match';
import { rematchSetup } from './setup';

type Done = Result<void, Refusal>;
type Action = (match: Match, side: Side) => Promise<Done>;

const NO_MATCH: Refusal = { code: 'no-match', message: 'No game is in progress.' };
const NOT_YOURS: Refusal = { code: 'not-yours', message: 'That side is not being played here.' };

export function matchHandlers(
  current: CurrentMatch,
  storage: Storage,
  kits: AttachedKits,
  fleetWork: FleetWork,
): AreaHandlers<'match'> {
  let latestSetup: MatchSetup | undefined;

  async function start(setup: MatchSetup): Promise<Done> {
    latestSetup = setup;
    const fleets = await fetchFleets(setup, storage.layouts, fleetWork);
    const saved = fleets.ok ? await fleetWork.setUpGame(setup, fleets.value) : fleets;
    // Dense rules take long enough to set up for a later request to overtake them.
    if (setup !== latestSetup) return CANCELLED;
    return saved.ok ? ok(await current.open(await withHabits(storage, saved.value))) : saved;
  }

  async function resume(id: string): Promise<Done> {
    if (current.match?.saved.id === id) return done;
    const saved = await storage.games.get(id);
    if (saved && isResumable(summarise(saved))) return ok(await current.open(saved));
    return refuse({ code: 'not-resumable', message: 'That game is over, or has been deleted.' });
  }

  async function seatKit(order: Input<'match:seat-kit'>): Promise<Done> {
    const { match } = current;
    if (!match) return refuse(NO_MATCH);
    const changes = withKitSeated(match, order, kits.find(order.kitId));
    if (!changes.ok) return changes;
    // Closed first, so that a move being saved is included in the reopened game.
    await match.close();
    return ok(await current.open({ ...match.saved, ...changes.value }));
  }

  /** The window acts only for the side that it shows. */
  function asViewer(act: Action): Promise<Done> | Done {
    const state = current.state();
    if (!state || !current.match) return refuse(NO_MATCH);
    const { viewer } = matchView(state.viewer, state);
    return viewer === null ? refuse(NOT_YOURS) : act(current.match, viewer);
  }

  const onScreen = (act: Action): Promise<Done> | Done =>
    asViewer(async (match, side) =>
      traitsOf(match.saved.players[side]).playsOnScreen ? act(match, side) : refuse(NOT_YOURS),
    );

  return {
    'match:start': start,
    'match:resume': resume,
    'match:rematch': () => {
      const saved = current.match?.saved;
      if (!saved) return refuse(NO_MATCH);
      return outcomeOf(saved.game) ? start(rematchSetup(saved)) : refuse(NOT_OVER);
    },
    'match:leave': () => current.leave().then(ok),
    'match:place': ({ fleet, origin }) =>
      onScreen((match, side) => match.place(side, fleet, origin)),
    'match:keep-draft': (draft) => onScreen((match, side) => match.keepDraft(side, draft)),
    'match:place-layout': (id) =>
      onScreen(async (match, side) => {
        const given = await fromLayout(id, match.saved.game.rules, storage.layouts);
        return given.ok ? match.place(side, given.value.fleet, given.value.origin) : given;
      }),
    'match:fire': (cells) => onScreen((match, side) => match.fire(side, cells)),
    'match:resign': () => asViewer((match, side) => match.resign(side)),
    'match:rename': (name) => onScreen((match, side) => match.rename(side, name)),
    'match:seat-kit': seatKit,
    'match:restore': () => (current.match ? ok(current.match.restore()) : refuse(NO_MATCH)),
    'match:lower-curtain': () => ok(current.lowerCurtain()),
    'match:lift-curtain': () => ok(current.liftCurtain()),
    'match:show-fleets': (shown) => ok(current.showFleets(shown)),
  };
}
