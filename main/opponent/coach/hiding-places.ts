import type { Rules } from '../../../common/rules';
import { positionProblems, type Fleet, type Ship } from '../../../common/ships';
import { boardFor } from '../counting/board';
import { noEvidence } from '../counting/evidence';
import { firingAt } from './play-out';
import { hasPlayed } from './series';
import type { SimulatedPlayer } from './simulated-player';

export interface HidingPlace {
  position: Ship;
  /** The mean shots until this position has been hit and every other ship has been sunk. */
  shots: number;
}

/**
 * Judges every position that one ship could take, in the same few games. The games are played with
 * that ship off the board: until a position is hit, the answers are the same as if it lay there.
 */
export function hidingPlaces(
  rules: Rules,
  fleet: Fleet,
  ship: number,
  player: SimulatedPlayer,
  games: number,
): HidingPlace[] {
  const others = fleet.map((each, index) => (index === ship ? null : each));
  const otherCells = others.reduce((total, each) => total + (each?.length ?? 0), 0);
  const fire = firingAt(rules, others);
  const places = boardFor(rules)
    .placements.get(fleet[ship]!.length)!
    .filter((placement) => positionProblems(rules, fleet, ship, placement.ship).length === 0)
    .map(({ ship: position, cells }) => ({ position, cells, shots: 0 }));

  let played = 0;
  for (; !hasPlayed(games, played, player.steps); played++) {
    let known = noEvidence(rules);
    for (let unhit = places; unhit.length > 0;) {
      for (const place of known.hits.length < otherCells ? places : unhit) place.shots++;
      const cell = player.shoot(known);
      known = fire(known, cell);
      unhit = unhit.filter(({ cells }) => !cells.includes(cell));
    }
  }
  return places.map(({ position, shots }) => ({
    position: { ...position },
    shots: shots / played,
  }));
}
