import { cellName, parseCell } from '../../common/cells';
import type { FleetFileResult, NumberReading } from '../../common/fleet-files';
import { shipName, type Rules } from '../../common/rules';
import {
  describePlacementProblem,
  fleetProblems,
  isComplete,
  type Fleet,
  type PartialFleet,
} from '../../common/ships';
import { printable } from './printable';

export function parseFleetFile(
  bytes: Uint8Array,
  rules: Rules,
  told: Partial<NumberReading> = {},
): FleetFileResult {
  void told;
  const lines = new TextDecoder().decode(bytes).split(/\r?\n/);
  const fleet: PartialFleet = rules.shipLengths.map((length, ship) => {
    const pattern = new RegExp(`^${shipName(rules, ship)} +([A-Z]\\d+) +([HV])`);
    const match = lines.map((line) => pattern.exec(line)).find(Boolean);
    const cell = parseCell(match?.[1] ?? '');
    return cell ? { ...cell, length, orientation: match?.[2] === 'H' ? 'H' : 'V' } : null;
  });
  const problems = fleetProblems(rules, fleet).map((problem) => ({
    code: problem.code,
    message: describePlacementProblem(rules, problem),
  }));
  if (problems.length > 0 || !isComplete(fleet)) return { kind: 'refused', problems, offers: [] };
  return { kind: 'fleet', reading: { rules, fleet, notes: [] } };
}

export function makeFleetFile(rules: Rules, fleet: Fleet, title?: string): string {
  const ships = fleet.map(
    (ship, i) => `${shipName(rules, i)} ${cellName(ship)} ${ship.orientation}`,
  );
  return [...(title ? [`# ${printable(title)}`] : []), ...ships, ''].join('\n');
}
