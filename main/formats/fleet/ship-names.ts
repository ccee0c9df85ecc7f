// How long a named ship is. Editions of the game disagree.
import { shipClass, shipName, type Rules, type ShipClass } from '../../../common/rules';
import type { Claim, ClaimedName } from './claim';
import type { Sighting } from './types';

interface Edition {
  /** Each name that means another of our classes in this edition. */
  renames: Partial<Record<ShipClass, ShipClass>>;
  note?: string;
}

const LENGTHS: Partial<Record<ShipClass, number>> = {
  Carrier: 5,
  Battleship: 4,
  Cruiser: 3,
  Submarine: 3,
  Destroyer: 2,
  'Patrol Boat': 1,
};

const OUR_EDITION: Edition = { renames: {} };

const PATROL_BOAT_EDITIONS: Edition[] = [
  {
    renames: { 'Patrol Boat': 'Destroyer' },
    note: 'Took the Patrol Boat to be the ship of 2 cells, called the Destroyer here.',
  },
  {
    renames: { 'Patrol Boat': 'Destroyer', Destroyer: 'Cruiser' },
    note: 'Read the names as in the 2002 edition, where the Destroyer has 3 cells and the Patrol Boat 2.',
  },
];

/** Every length that a name has in some edition. */
export const knownLengths = (kind: ShipClass): number[] =>
  [...PATROL_BOAT_EDITIONS, OUR_EDITION].flatMap(
    ({ renames }) => LENGTHS[renames[kind] ?? kind] ?? [],
  );

export const shipNames = (rules: Rules): string[] =>
  rules.shipLengths.map((_, ship) => shipName(rules, ship));

type Naming = Pick<Sighting, 'name' | 'namedLength'>;

/** The initial C is whichever of Carrier and Cruiser the rules have and no other line names. */
function soleClass({ classes }: ClaimedName, claims: Claim[], rules: Rules): ShipClass | undefined {
  if (classes.length < 2) return classes[0];
  const open = classes.filter(
    (kind) =>
      rules.shipLengths.some((_, ship) => shipClass(rules, ship) === kind) &&
      !claims.some(({ name }) => name?.classes.join() === kind),
  );
  return open.length === 1 ? open[0] : undefined;
}

function nameIn(edition: Edition, claims: Claim[], rules: Rules): Naming[] {
  return claims.map(({ name: written }) => {
    const own = written && soleClass(written, claims, rules);
    if (!own) return {};
    const kind = edition.renames[own] ?? own;
    const numeral = written.numeral?.toUpperCase() ?? 'I';
    const name = numeral === 'I' ? kind : `${kind} ${numeral}`;
    return {
      name,
      namedLength: LENGTHS[kind] ?? rules.shipLengths[shipNames(rules).indexOf(name)],
    };
  });
}

function countMisfits(namings: Naming[], rules: Rules): number {
  const free = [...rules.shipLengths];
  return namings.filter(({ namedLength }) => {
    const slot = namedLength === undefined ? -1 : free.indexOf(namedLength);
    if (slot >= 0) free.splice(slot, 1);
    return slot < 0;
  }).length;
}

/** Names each claim by the edition that fits the rules best, which is ours if it fits as well. */
export function resolveNames(claims: Claim[], rules: Rules): { namings: Naming[]; note?: string } {
  const hasPatrolBoat = claims.some(({ name }) => name?.classes.includes('Patrol Boat'));
  return [OUR_EDITION, ...(hasPatrolBoat ? PATROL_BOAT_EDITIONS : [])]
    .map((edition) => ({ namings: nameIn(edition, claims, rules), note: edition.note }))
    .reduce((best, next) =>
      countMisfits(next.namings, rules) < countMisfits(best.namings, rules) ? next : best,
    );
}
