// Matches the names that a file gives its ships to ours.
import { shipClass, shipName, type Rules, type ShipClass } from '../../../../common/rules';
import { quoted } from '../../printable';
import { LENGTHS, OUR_EDITION, PATROL_BOAT_EDITIONS, type Edition } from '../editions';
import type { Description, WrittenName } from '../parse/description';
import type { FoundShip } from '../types';

export const shipNames = (rules: Rules): string[] =>
  rules.shipLengths.map((_, ship) => shipName(rules, ship));

type Naming = Pick<FoundShip, 'nameInFile' | 'name' | 'namedLength'>;

/** The initial C is whichever of Carrier and Cruiser the rules have and no other line names. */
function soleClass(
  { classes }: WrittenName,
  descriptions: Description[],
  rules: Rules,
): ShipClass | undefined {
  if (classes.length < 2) return classes[0];
  const open = classes.filter(
    (kind) =>
      rules.shipLengths.some((_, ship) => shipClass(rules, ship) === kind) &&
      !descriptions.some(({ name }) => name?.classes.join() === kind),
  );
  return open.length === 1 ? open[0] : undefined;
}

function nameIn(edition: Edition, descriptions: Description[], rules: Rules): Naming[] {
  return descriptions.map(({ name: written }) => {
    const own = written && soleClass(written, descriptions, rules);
    if (!own) return { nameInFile: written && quoted(written.text) };
    const kind = edition.renames[own] ?? own;
    const numeral = written.numeral?.toUpperCase() ?? 'I';
    const suffix = numeral === 'I' ? '' : ` ${numeral}`;
    const name = kind + suffix;
    return {
      nameInFile: own + suffix,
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

/** Names each ship by the edition that fits the rules best, which is ours if it fits as well. */
export function resolveNames(
  descriptions: Description[],
  rules: Rules,
): { namings: Naming[]; note?: string } {
  const hasPatrolBoat = descriptions.some(({ name }) => name?.classes.includes('Patrol Boat'));
  return [OUR_EDITION, ...(hasPatrolBoat ? PATROL_BOAT_EDITIONS : [])]
    .map((edition) => ({ namings: nameIn(edition, descriptions, rules), note: edition.note }))
    .reduce((best, next) =>
      countMisfits(next.namings, rules) < countMisfits(best.namings, rules) ? next : best,
    );
}
