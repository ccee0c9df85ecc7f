// Matches what a file says to the ships of the rules, and checks that the fleet is legal.
import { cellName } from '../../../../common/cells';
import type { FleetFileProblem, FleetReading } from '../../../../common/api/views/fleet-files';
import { ok, refuse, type Result } from '../../../../common/result';
import { shipClass, shipName, type Rules } from '../../../../common/rules';
import {
  describePlacementProblem,
  isComplete,
  positionProblems,
  type PartialFleet,
} from '../../../../common/ships';
import { counted, listed } from '../../phrases';
import { problemAt, type Interpretation, type FoundShip } from '../types';

/** For each ship of the rules, the ship of the file that fills its place. */
type Slots = (FoundShip | undefined)[];

export const lengthsOf = (foundShips: FoundShip[]): number[] =>
  foundShips.map(({ ship }) => ship?.length ?? 0).sort((a, b) => b - a);

const contradictsName = ({ ship, namedLength }: FoundShip): boolean =>
  ship !== undefined && namedLength !== undefined && ship.length !== namedLength;

/** Among ships of one length, each goes to the slot of its own name if it can, else of its class. */
function assignSlots(rules: Rules, foundShips: FoundShip[], trustSizes: boolean): Slots {
  const slots: Slots = rules.shipLengths.map(() => undefined);
  const lengthOf = ({ ship, namedLength }: FoundShip): number | undefined =>
    trustSizes ? ship?.length : (namedLength ?? ship?.length);
  const preferences: ((foundShip: FoundShip, slot: number) => boolean)[] = [
    ({ name }, slot) => name === shipName(rules, slot),
    ({ name }, slot) => name?.startsWith(shipClass(rules, slot)) === true,
    () => true,
  ];
  for (const suits of preferences) {
    for (const foundShip of foundShips.filter((each) => !slots.includes(each))) {
      const slot = rules.shipLengths.findIndex(
        (length, at) => !slots[at] && length === lengthOf(foundShip) && suits(foundShip, at),
      );
      if (slot >= 0) slots[slot] = foundShip;
    }
  }
  return slots;
}

function explainMisfit(rules: Rules, foundShip: FoundShip, slots: Slots): FleetFileProblem[] {
  const { line, ship, nameInFile, namedLength } = foundShip;
  if (!ship) return [];
  if (contradictsName(foundShip)) {
    const message = `The ${nameInFile} is ${counted(namedLength ?? 0, 'cell')} long, but this makes it ${ship.length}. Correct the name or the length.`;
    return [problemAt(line, 'wrong-length', message)];
  }
  if (slots.includes(foundShip)) return [];
  const what = nameInFile ?? `ship of ${counted(ship.length, 'cell')}`;
  const cause = rules.shipLengths.includes(ship.length) ? 'is one too many' : 'has no place';
  const message = `The ${what} at ${cellName(ship)} ${cause}: these rules have ships of ${listed(rules.shipLengths)} cells. Remove it or change it.`;
  return [problemAt(line, 'extra', message)];
}

/** Goes through the file in order, so that a clash is reported on the later of its two lines. */
function placeShips(
  rules: Rules,
  foundShips: FoundShip[],
  slots: Slots,
): { fleet: PartialFleet; problems: FleetFileProblem[] } {
  const nameOf = (slot: number): string => slots[slot]?.nameInFile ?? shipName(rules, slot);
  const fleet: PartialFleet = slots.map(() => null);
  const problems = foundShips.flatMap((foundShip) => {
    const slot = slots.indexOf(foundShip);
    if (!foundShip.ship || foundShip.ship.length !== rules.shipLengths[slot]) return [];
    fleet[slot] = foundShip.ship;
    return positionProblems(rules, fleet, slot, foundShip.ship).map((problem) => {
      const remedy = 'other' in problem ? 'Move one of them.' : 'Move it or turn it.';
      const message = `${describePlacementProblem(rules, problem, nameOf)} ${remedy}`;
      return problemAt(foundShip.line, problem.code, message);
    });
  });
  return { fleet, problems };
}

function missingShips(rules: Rules, found: Interpretation, slots: Slots): FleetFileProblem[] {
  // A line that could not be read, for any reason but its name, may well be the ship in question.
  const isUnread = ({ ship, name }: FoundShip): boolean => !ship && !name;
  const unknown = found.problems.filter(({ code }) => code === 'unknown-ship').length;
  if (found.foundShips.length === 0 || found.foundShips.filter(isUnread).length > unknown)
    return [];
  return rules.shipLengths.flatMap((length, slot) => {
    if (slots[slot]) return [];
    const name = shipName(rules, slot);
    const cells = counted(length, 'cell');
    // In another edition's file, our name for the missing ship may be that of a ship that is there.
    const isTaken = slots.some((other) => other?.nameInFile === name);
    const [what, example] = isTaken ? [`ship of ${cells}`, length] : [`${name} (${cells})`, name];
    const remedy = found.board ? 'Draw it in' : `Add a line such as "${example} A1 H"`;
    return { code: 'missing', message: `The ${what} is missing. ${remedy}.` };
  });
}

function wrongBoard(rules: Rules, { board }: Interpretation): FleetFileProblem[] {
  if (!board || (board.columns === rules.columns && board.rows === rules.rows)) return [];
  const message = `The drawing has ${board.columns} columns and ${board.rows} rows, but this board has ${rules.columns} and ${rules.rows}. Redraw it, or choose rules that fit it.`;
  return [{ code: 'wrong-board', message }];
}

export function judge(
  rules: Rules,
  found: Interpretation,
): Result<FleetReading, FleetFileProblem[]> {
  const { foundShips, numbers } = found;
  // If the sizes alone make up the fleet, names that disagree with them must be from another edition.
  const trustSizes = lengthsOf(foundShips).join() === rules.shipLengths.join();
  const slots = assignSlots(rules, foundShips, trustSizes);
  const placed = placeShips(rules, foundShips, slots);
  const problems = [
    ...found.problems,
    ...wrongBoard(rules, found),
    ...(trustSizes ? [] : foundShips.flatMap((each) => explainMisfit(rules, each, slots))),
    ...placed.problems,
    ...missingShips(rules, found, slots),
  ];
  if (problems.length > 0 || !isComplete(placed.fleet)) return refuse(problems);

  const renamed = foundShips.filter(contradictsName).map((foundShip) => {
    const ours = shipName(rules, slots.indexOf(foundShip));
    return `The file's ${foundShip.nameInFile} has ${counted(foundShip.ship?.length ?? 0, 'cell')}, so it is the ${ours} here.`;
  });
  const choice = found.choices.length > 0 ? [found.choices.join(' ')] : [];
  const notes = [...choice, ...found.notes, ...renamed];
  return ok({ rules, fleet: placed.fleet, notes, ...(numbers && { numbers }) });
}
