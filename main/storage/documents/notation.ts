// Ships and shots as stored files spell them.
import { z } from 'zod';
import { cellName, type Cell } from '../../../common/cells';
import type { Rules } from '../../../common/rules';
import type { Fleet } from '../../../common/ships';
import type { Shot } from '../../../common/shots';

// One test of the whole list: a schema for each string would treble the cost of reading a game.
const listOf = (spelling: RegExp): z.ZodType<string[], string[]> =>
  z.custom<string[]>(
    (list) =>
      Array.isArray(list) && list.every((text) => typeof text === 'string' && spelling.test(text)),
  );

export const storedCellsSchema = listOf(/^[A-Z][1-9]\d?$/);
export const storedFleetSchema = listOf(/^[A-Z][1-9]\d? [HV]$/);
export const storedShotsSchema = listOf(/^[A-Z][1-9]\d? (miss|hit|sunk \d+)$/);

// The schemas have checked the spelling, and a long history has half a million of these to read.
export const leadingCell = (text: string): Cell => ({
  col: text.charCodeAt(0) - 'A'.charCodeAt(0),
  row: parseInt(text.slice(1, 3), 10) - 1,
});

/** `B7 H` for each ship. Lengths are in the rules. */
export const spellFleet = (fleet: Fleet): string[] =>
  fleet.map((ship) => `${cellName(ship)} ${ship.orientation}`);

export const readFleet = (rules: Rules, ships: string[]): Fleet =>
  ships.map((text, ship) => {
    const { col, row } = leadingCell(text);
    const length = rules.shipLengths[ship] ?? 0;
    return { col, row, length, orientation: text.endsWith('H') ? 'H' : 'V' };
  });

/** `B7 miss`, `B7 hit`, or `B7 sunk 2` for the second ship of the fleet. */
export const spellShot = (shot: Shot): string =>
  `${cellName(shot.cell)} ${shot.result === 'sunk' ? `sunk ${shot.ship + 1}` : shot.result}`;

export function readShot(text: string): Shot {
  const cell = leadingCell(text);
  if (text.endsWith('miss')) return { cell, result: 'miss' };
  if (text.endsWith('hit')) return { cell, result: 'hit' };
  return { cell, result: 'sunk', ship: Number(text.slice(text.lastIndexOf(' '))) - 1 };
}
