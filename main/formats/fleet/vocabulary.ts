// The words of a fleet file, in lower case and without spaces or hyphens.
import type { ShipClass } from '../../../common/rules';

/** `H` and `V` give only an axis; from a single cell they run right and down. */
export type Heading = 'H' | 'V' | 'right' | 'left' | 'down' | 'up' | 'diagonal';

/** What a header, or a label such as `x=`, says that a value is. */
export type Field =
  | 'name'
  | 'cell'
  | 'col'
  | 'row'
  | 'size'
  | 'direction'
  | 'isHorizontal'
  | 'isVertical'
  | 'ignored';

const words = (text: string): string[] => text.trim().split(/\s+/);

function lexicon<Meaning extends string>(
  entries: Partial<Record<Meaning, string>>,
): ReadonlyMap<string, Meaning> {
  const meanings = Object.entries(entries) as [Meaning, string][];
  return new Map(meanings.flatMap(([meaning, text]) => words(text).map((word) => [word, meaning])));
}

export const SHIP_WORDS = lexicon<ShipClass>({
  Dreadnought: 'dreadnought dreadnaught',
  Carrier: 'carrier aircraftcarrier aircraft cv',
  Battleship: 'battleship bb',
  Cruiser: 'cruiser ca',
  Submarine: 'submarine sub uboat ss',
  Destroyer: 'destroyer dd',
  'Patrol Boat': 'patrolboat patrolship patrolcraft patrol ptboat pt pb',
});

export const SHIP_INITIALS: ReadonlyMap<string, ShipClass[]> = new Map([
  ['a', ['Carrier']],
  ['b', ['Battleship']],
  ['c', ['Carrier', 'Cruiser']],
  ['r', ['Cruiser']],
  ['s', ['Submarine']],
  ['d', ['Destroyer']],
  ['p', ['Patrol Boat']],
]);

export const NUMERALS = new Set(words('i ii iii iv v vi vii viii ix x xi xii'));

export const HEADINGS = lexicon<Heading>({
  H: 'h horizontal horizontally horiz horz hor hz a across landscape ↔',
  V: 'v vertical vertically vert ver portrait ↕',
  right: 'r right rightward rightwards e east eastward eastwards hr rh → ➡',
  left: 'l left leftward leftwards w west westward westwards hl lh ← ⬅',
  down: 'd down downward downwards s south southward southwards vd dv ↓ ⬇',
  up: 'u up upward upwards n north northward northwards vu uv ↑ ⬆',
  diagonal: `diagonal diagonally diag ne nw se sw northeast northwest southeast southwest ↗ ↘ ↙ ↖`,
});

export const FIELD_WORDS = lexicon<Field>({
  name: 'name ship ships type class kind vessel',
  cell: `cell cells position positions pos location loc coordinate coordinates coord coords square
    squares start from end to bow stern head tail origin anchor first last placement range`,
  col: 'x col column cols columns',
  row: 'y row rows',
  size: 'size length len holes',
  direction: 'direction dir orientation orient heading facing axis alignment rotation',
  isHorizontal: 'horizontal ishorizontal',
  isVertical: 'vertical isvertical',
  ignored: `id no nr num index note notes comment comments remark remarks colour color symbol
    player owner team hits sunk status`,
});

/** `5 cells` */
export const SIZE_UNITS = new Set(words('cells squares spaces holes tiles units long'));

/** These lead to a ship's far end. */
export const LINK_WORDS = new Set(words('to through thru till until'));

/** So do these, but they cannot be passed over where the far end is the only cell given. */
export const FAR_END_WORDS = new Set(words('end ends ending stern tail last'));

export const FILLER_WORDS = new Set(
  words(`the an my our is are at on in of and with it its from place placed put add set go goes going
    runs running lies lying facing faces heading headed pointing points extending oriented towards
    straight starts starting begins beginning occupies covers between located`),
);

export const TRUTH_WORDS: ReadonlyMap<string, boolean> = new Map([
  ...words('true yes y t 1').map((word) => [word, true] as const),
  ...words('false no n f 0').map((word) => [word, false] as const),
]);
