import type { BoardSize } from './cells';

export interface Rules extends BoardSize {
  /** Longest first. A ship is known everywhere by its index in this list. */
  shipLengths: number[];
  /** Whether the shot that sinks a ship is answered with its name. */
  announceSunk: boolean;
  /** If false, not even at a corner. */
  shipsMayTouch: boolean;
  hitEarnsShot: boolean;
  /** A turn is a volley of as many shots as one has ships afloat. Excludes `hitEarnsShot`. */
  salvo: boolean;
}

export const MIN_SIDE = 5;
export const MAX_SIDE = 15;
export const MAX_SHIPS = 12;

export const PRESET_NAMES = ['classic', 'funkit'] as const;
export type PresetName = (typeof PRESET_NAMES)[number];

export const PRESETS: Record<PresetName, Rules> = {
  classic: {
    columns: 10,
    rows: 10,
    shipLengths: [5, 4, 3, 3, 2],
    announceSunk: true,
    shipsMayTouch: true,
    hitEarnsShot: false,
    salvo: false,
  },
  funkit: {
    columns: 5,
    rows: 7,
    shipLengths: [4, 3, 2],
    announceSunk: false,
    shipsMayTouch: true,
    hitEarnsShot: false,
    salvo: false,
  },
};

/** The house rule as Hasbro gives it: on the Classic board, with the Classic fleet. */
export const SALVO: Rules = { ...PRESETS.classic, salvo: true };

export const SHIP_CLASSES = [
  'Dreadnought',
  'Carrier',
  'Battleship',
  'Cruiser',
  'Submarine',
  'Destroyer',
  'Patrol Boat',
] as const;
export type ShipClass = (typeof SHIP_CLASSES)[number];

const CLASS_BY_LENGTH: Record<number, ShipClass> = {
  1: 'Patrol Boat',
  2: 'Destroyer',
  3: 'Cruiser',
  4: 'Battleship',
  5: 'Carrier',
};

// Roman, so that a fleet file never mistakes a ship's number for its size or a coordinate.
const NUMERALS = ['II', 'III', 'IV', 'V', 'VI', 'VII', 'VIII', 'IX', 'X', 'XI', 'XII'];

type HasShips = Pick<Rules, 'shipLengths'>;

/** Class follows length; ships of three cells are Cruisers and Submarines by turns. */
export function shipClass({ shipLengths }: HasShips, ship: number): ShipClass {
  const length = shipLengths[ship] ?? 0;
  if (length === 3 && (ship - shipLengths.indexOf(3)) % 2 === 1) return 'Submarine';
  return CLASS_BY_LENGTH[length] ?? 'Dreadnought';
}

/** Unique within a fleet: `Destroyer`, `Destroyer II`. */
export function shipName(rules: HasShips, ship: number): string {
  const kind = shipClass(rules, ship);
  const elders = rules.shipLengths.filter((_, i) => i < ship && shipClass(rules, i) === kind);
  return elders.length === 0 ? kind : `${kind} ${NUMERALS[elders.length - 1]}`;
}

export const fleetCellCount = ({ shipLengths }: HasShips): number =>
  shipLengths.reduce((sum, length) => sum + length, 0);

export const sameBoardAndShips = (a: Rules, b: Rules): boolean =>
  a.columns === b.columns && a.rows === b.rows && a.shipLengths.join() === b.shipLengths.join();

/** Announcing sinkings or not is a switch on a preset, not a house rule. */
export function presetOf(rules: Rules): PresetName | undefined {
  if (!rules.shipsMayTouch || rules.hitEarnsShot || rules.salvo) return undefined;
  return PRESET_NAMES.find((name) => sameBoardAndShips(rules, PRESETS[name]));
}

export const isClassicSalvo = (rules: Rules): boolean =>
  rules.salvo && presetOf({ ...rules, salvo: false }) === 'classic';

export function rulesTitle(rules: Rules): string {
  const preset = presetOf(rules);
  if (preset) return preset === 'classic' ? 'Classic' : 'Funkit';
  return isClassicSalvo(rules) ? 'Salvo' : `House rules, ${rules.columns} × ${rules.rows}`;
}

/** The words by which a search finds rules: their title, and whatever that leaves out. */
export const rulesKeywords = (rules: Rules): string =>
  `${rulesTitle(rules)} ${rules.columns} × ${rules.rows}${rules.salvo ? ' Salvo' : ''}`;
