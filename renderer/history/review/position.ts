import type { Cell } from '../../../common/cells';
import type { Move } from '../../../common/shots';

/** What the shooter faced at shot number `shot` of their own `moves`: for `ReviewBoard`. */
export function positionBefore(moves: Move[], shot: number): { shots: Move[]; alsoFired: Cell[] } {
  const turn = moves[shot]?.volley ?? Infinity;
  return {
    shots: moves.filter(({ volley }) => volley < turn),
    alsoFired: moves.flatMap(({ volley, cell }, index) =>
      volley === turn && index !== shot ? cell : [],
    ),
  };
}
