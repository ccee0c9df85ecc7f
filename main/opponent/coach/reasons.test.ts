// Every reason is checked against all the fleets that fit, listed by code that shares nothing with it.
import { expect, test } from 'vitest';
import { isMistake } from '../../../common/api/views/coach';
import { allCells, cellIndex, sameCell, type Cell } from '../../../common/cells';
import { shipCells, type Ship } from '../../../common/ships';
import { positionsFor } from '../../engine/random-fleet';
import { valueOf } from '../../testing/value-of';
import { fittingFleets } from '../testing/brute-force';
import { playGame, range } from '../testing/games';
import { houseRules } from '../testing/rule-sets';
import { review } from './review';

const covers = (ship: Ship, at: Cell) => shipCells(ship).some((cell) => sameCell(cell, at));
const isBeside = (a: Cell, b: Cell) => Math.abs(a.col - b.col) + Math.abs(a.row - b.row) === 1;

function checkReason({ rules, shots }, calls: Cell[], cell: Cell, { reason, best, odds }) {
  const fleets = fittingFleets({ rules, shots });
  const countOn = (at: Cell) => shipsOn(at).filter(Boolean).length;
  const isShot = (at: Cell) => shots.some((shot) => sameCell(shot.cell, at));
  const isAfloat = (ship: Ship) => !shipCells(ship).every(isShot);
  const shipsOn = (at: Cell) => fleets.map((fleet) => fleet.find((ship) => covers(ship, at))!);

  expect(countOn(cell)).toBeLessThan(0.7 * countOn(best));
  expect(odds.chances[cellIndex(rules, cell)]).toBeCloseTo(countOn(cell) / fleets.length, 9);
  expect(['no-room', 'ruled-out'].includes(reason.kind)).toBe(countOn(cell) === 0);

  if (reason.kind === 'left-wounded') {
    expect(isShot(reason.hit) && isBeside(reason.hit, best)).toBe(true);
    const wounded = shipsOn(reason.hit);
    expect(wounded.every(isAfloat)).toBe(true);
    expect(wounded.some((ship) => calls.some((call) => covers(ship, call)))).toBe(false);
  } else if (reason.kind === 'off-line') {
    const { from, to } = reason;
    const isInLine = (at: Cell) =>
      from.row === to.row ? at.row === from.row : at.col === from.col;
    const line = allCells(rules).filter(
      ({ col, row }) => col >= from.col && col <= to.col && row >= from.row && row <= to.row,
    );
    expect(line.length).toBeGreaterThan(1);
    expect(line.every((at) => isInLine(at) && isShot(at) && shipsOn(at).every(isAfloat))).toBe(
      true,
    );
    expect([isInLine(cell), isInLine(best)]).toEqual([false, true]);
    expect([cell, best].every((at) => line.some((hit) => isBeside(at, hit)))).toBe(true);
    expect(countOn(best)).toBeGreaterThanOrEqual(fleets.length / 2);
  } else if (reason.kind === 'larger-gap') {
    const afloat = rules.shipLengths.filter((_, ship) => !shots.some((shot) => shot.ship === ship));
    const hits = shots.filter(({ result }) => result !== 'miss').map((shot) => shot.cell);
    const touchesHit = (at: Cell) =>
      hits.some((hit) => Math.abs(hit.col - at.col) < 2 && Math.abs(hit.row - at.row) < 2);
    const isFree = (at: Cell) => !isShot(at) && (rules.shipsMayTouch || !touchesHit(at));
    const room = (at: Cell) =>
      afloat
        .flatMap((length) => positionsFor(rules, length))
        .filter((ship) => covers(ship, at) && shipCells(ship).every(isFree)).length;
    const lengths = shipsOn(cell).map((ship) => ship?.length ?? 0);
    expect(Math.max(...lengths)).toBeLessThanOrEqual(reason.longest ?? Infinity);
    expect(room(best)).toBeGreaterThan(room(cell));
    expect(shipsOn(best).some((ship) => ship && shipCells(ship).some(isShot))).toBe(false);
  }
}

test.each([
  ['announced', houseRules(6, 5, [4, 3]), 1],
  ['hit or miss only', houseRules(6, 5, [4, 3], { announceSunk: false }), 1],
  ['no touching', houseRules(5, 6, [4, 3], { shipsMayTouch: false }), 1],
  ['ships of one length', houseRules(5, 5, [3, 3]), 1],
  ['Salvo', houseRules(6, 5, [4, 3], { salvo: true }), 2],
])('every reason given to a beginner is true: %s', (_, rules, count) => {
  const kinds = new Set();
  for (const seed of range(10)) {
    const shots = playGame(rules, 'cadet', seed, count);
    const counts = range(shots.length / count).map(() => count);
    valueOf(review({ rules, shots, counts }, () => undefined)).forEach((judged, shot) => {
      if (!judged.reason) return;
      expect(isMistake(judged.grade)).toBe(true);
      kinds.add(judged.reason.kind);
      const first = shot - (shot % count);
      const calls = shots.slice(first, first + count).map(({ cell }) => cell);
      checkReason({ rules, shots: shots.slice(0, first) }, calls, shots[shot]!.cell, judged);
    });
  }
  // Where ships may not touch, there is never room beside a line of hits.
  expect(kinds.has('off-line')).toBe(rules.shipsMayTouch);
  expect(kinds.size).toBeGreaterThan(2);
});
