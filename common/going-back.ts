// When the virtual kits cannot go back. The window asks in order to say so, and the app to refuse.
import type { KitsView } from './api/views/kits';
import { isInMatch, virtualKitsIn } from './kit-traits';
import type { Refusal } from './result';

/** A match or a physical board depends on the kits, so no script or debugger may have them. */
export function whyBenchIsInUse({ kits, facing }: KitsView): Refusal<'in-match' | 'facing'> | null {
  if (virtualKitsIn(kits).some(isInMatch)) {
    return { code: 'in-match', message: 'A kit that is seated in a game cannot go back.' };
  }
  const message = 'A physical board cannot go back, so neither can the kit that faces it.';
  return facing && { code: 'facing', message };
}

export function whyPastIsHidden({ kits, followed }: KitsView): Refusal<'hidden-fleets'> | null {
  const hidesFleets = followed.some(
    ({ fleets, kitIds }) =>
      fleets.includes('hidden') && virtualKitsIn(kits).some(({ kitId }) => kitIds.includes(kitId)),
  );
  const message = 'Going back in time would reveal the hidden fleets.';
  return hidesFleets ? { code: 'hidden-fleets', message } : null;
}

export function obstacleToGoingBack(view: KitsView): Refusal | null {
  if (view.gdb?.attached.length) {
    const state = view.gdb.isHolding ? 'gdb has stopped the kits' : 'gdb is connected';
    return { code: 'gdb', message: `${state}. To go back, use its reverse-continue.` };
  }
  return whyBenchIsInUse(view) ?? whyPastIsHidden(view);
}
