import { allCells, isOnBoard, type BoardSize } from '../../common/cells';
import { ok, refuse, type Refusal, type Result } from '../../common/result';
import type { Rules } from '../../common/rules';
import {
  gapBetween,
  ORIENTATIONS,
  shipCells,
  type Fleet,
  type PartialFleet,
  type Ship,
} from '../../common/ships';
import { pick, seededRandom, type Random } from './random';

const MAX_TRIES = 1_000_000;

// Rules pass if PROOF_FLEETS draws succeed in PROOF_TRIES, so that a real draw has a wide margin.
const PROOF_FLEETS = 5;
const PROOF_TRIES = 250_000;
const QUICK_TRIES = 500;

const TOO_CROWDED: Refusal<'too-crowded'> = {
  code: 'too-crowded',
  message:
    'This fleet is too crowded for the board. Use fewer or shorter ships, or a larger board.',
};

const NO_ROOM: Refusal<'no-room'> = {
  code: 'no-room',
  message: 'The remaining ships do not fit around those already placed. Move one, or shuffle.',
};

/** A cache, since listing the positions takes far longer than drawing a fleet does. */
const knownPositions = new Map<string, readonly Ship[]>();

/** Every distinct way for one ship to lie on an empty board. */
export function positionsFor(board: BoardSize, length: number): readonly Ship[] {
  const key = [board.columns, board.rows, length].join();
  const positions =
    knownPositions.get(key) ??
    ORIENTATIONS.slice(0, length === 1 ? 1 : 2)
      .flatMap((orientation) => allCells(board).map((cell) => ({ ...cell, length, orientation })))
      .filter((ship) => shipCells(ship).every((cell) => isOnBoard(board, cell)));
  knownPositions.set(key, positions);
  return positions;
}

/**
 * Each call makes one try. Any clash throws away the whole draw: moving only the ship that
 * clashed would favour some layouts over others.
 */
function fleetSampler(
  rules: Rules,
  placed: PartialFleet,
): (random: Random, whole?: boolean) => Fleet | undefined {
  const minimumGap = rules.shipsMayTouch ? 0 : 1;
  const clears = (ship: Ship, others: PartialFleet): boolean =>
    others.every((other) => other === null || gapBetween(ship, other) >= minimumGap);
  const choices = rules.shipLengths.map((length, ship) => {
    const fixed = placed[ship];
    return fixed ? [fixed] : positionsFor(rules, length).filter((free) => clears(free, placed));
  });
  if (choices.some((positions) => positions.length === 0)) return () => undefined;
  return (random, whole) => {
    const fleet: Fleet = [];
    let isLegal = true;
    for (const positions of choices) {
      const ship = pick(random, positions);
      isLegal &&= clears(ship, fleet);
      if (!isLegal && !whole) break;
      fleet.push(ship);
    }
    return isLegal ? fleet.map((ship) => ({ ...ship })) : undefined;
  };
}

/**
 * A fleet drawn uniformly from all the legal ones that keep the ships already `placed`. The first
 * `wholeTries` draw every ship even after a clash, which changes only the fleet that a seed gives.
 */
export function randomFleet(
  rules: Rules,
  random: Random,
  placed: PartialFleet = [],
  wholeTries = 0,
): Result<Fleet, Refusal<'too-crowded' | 'no-room'>> {
  const tryOnce = fleetSampler(rules, placed);
  for (let tries = 0; tries < MAX_TRIES; tries++) {
    const fleet = tryOnce(random, tries < wholeTries);
    if (fleet) return ok(fleet);
  }
  return refuse(placed.some(Boolean) ? NO_ROOM : TOO_CROWDED);
}

function drawsEnoughFleets(rules: Rules, mostTries: number): boolean {
  const tryOnce = fleetSampler(rules, []);
  const random = seededRandom(0);
  for (let tries = 0, fleets = 0; tries < mostTries; tries++) {
    if (tryOnce(random) && ++fleets === PROOF_FLEETS) return true;
  }
  return false;
}

/** Refuses a fleet that is too crowded to place at random. The verdict never varies. */
export const checkRules = (rules: Rules): Result<Rules, Refusal<'too-crowded'>> =>
  drawsEnoughFleets(rules, PROOF_TRIES) ? ok(rules) : refuse(TOO_CROWDED);

/** Whether the rules pass `checkRules` with ease. It answers within a millisecond or so. */
export const isRoomy = (rules: Rules): boolean => drawsEnoughFleets(rules, QUICK_TRIES);
