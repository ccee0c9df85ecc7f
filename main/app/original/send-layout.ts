import { done, refuse, type Refusal, type Result } from '../../../common/result';
import { sameFleet, type Fleet } from '../../../common/ships';
import type { OriginalGame } from './game-tracker';
import type { Original } from './original';

export const REPLUG_ADVICE = 'Unplug it and plug it in again.';

/** Whether the kit is placing, and has yet to place a ship that is not in this fleet. */
export const canGoOnPlacing = ({ phase, placed }: OriginalGame, fleet: Fleet): boolean =>
  phase === 'placing' && (!placed || sameFleet(placed, fleet.slice(0, placed.length)));

/** Starts placing a fleet by the kit's keys. The original has no way to take a ship back but a restart. */
export function sendLayout(original: Original, fleet: Fleet): Result<void, Refusal> {
  if (!canGoOnPlacing(original.game, fleet)) {
    const message = `The original has to be restarted before it can take a layout. ${REPLUG_ADVICE}`;
    if (!original.canRestart) return refuse({ code: 'needs-restart', message });
    original.restart();
  }
  original.work({ do: 'place', fleet });
  return done;
}
