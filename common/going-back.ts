import type { KitsView } from './api/views/kits';
import { isInMatch, virtualKitsIn } from './kit-traits';
import type { Refusal } from './result';

/** Why the virtual kits cannot go back just now, if they cannot. The window and the app both ask. */
export function obstacleToGoingBack(
  view: KitsView,
): Refusal<'in-match' | 'facing' | 'hidden-fleets'> | null {
  const kits = virtualKitsIn(view.kits);
  if (kits.some(isInMatch)) {
    return { code: 'in-match', message: 'A kit that is seated in a game cannot go back.' };
  }
  if (view.facing) {
    const message = 'A physical board cannot go back, so neither can the kit that faces it.';
    return { code: 'facing', message };
  }
  const hidesFleets = view.followed.some(
    ({ fleets, kitIds }) =>
      fleets.includes('hidden') && kits.some(({ kitId }) => kitIds.includes(kitId)),
  );
  const message = 'Going back would show the hidden fleets being placed.';
  return hidesFleets ? { code: 'hidden-fleets', message } : null;
}
