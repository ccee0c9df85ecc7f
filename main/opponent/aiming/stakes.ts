import type { Group } from '../counting/evidence';

const SLICES = 6;

/** About how many well-aimed shots would rule out all of a group's clear placements. */
const sweepShots = ({ length, clear }: Group): number =>
  clear.length / Math.min(length * length, 1.2 * (length + 1));

/**
 * By group: about how many shots the game is shortened by finding one of its ships now. The hunt
 * lasts until the last ship is found, so a ship matters as far as it is likely to be that one.
 * `unhit` gives the expected number of ships not yet hit in each group.
 */
export function stakesOf(groups: Group[], unhit: number[]): number[] {
  const sweeps = groups.map(sweepShots);
  return sweeps.map((sweep, own) => {
    if (unhit[own] === 0) return 0;
    let stake = 0;
    for (let slice = 0.5; slice < SLICES; slice++) {
      const shots = (sweep * slice) / SLICES;
      let onlyOneLeft = 1 - slice / SLICES;
      for (let other = 0; other < groups.length; other++) {
        if (shots >= sweeps[other]!) continue;
        const { count } = groups[other]!;
        const found = 1 - (unhit[other]! / count) * (1 - shots / sweeps[other]!);
        for (let ship = other === own ? 1 : 0; ship < count; ship++) onlyOneLeft *= found;
      }
      stake += (onlyOneLeft * sweep) / SLICES;
    }
    return stake;
  });
}
