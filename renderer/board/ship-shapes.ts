import type { ShipClass } from '../../common/rules';
import { CELL } from './geometry';

/** SVG paths of a ship seen from above, bow to the east, with its keel along y = 0. */
export interface ShipShape {
  hull: string;
  /** Raised parts, in a middle tone. */
  deck: string;
  /** Guns, funnels and aircraft, in the darkest. */
  fittings: string;
  /** Painted lines. */
  markings?: string;
}

const box = (x: number, length: number, beam: number, y = 0): string =>
  `M${x} ${y - beam / 2}h${length}v${beam}h${-length}z`;

const disc = (x: number, radius: number): string =>
  `M${x - radius} 0a${radius} ${radius} 0 1 1 ${2 * radius} 0a${radius} ${radius} 0 1 1 ${-2 * radius} 0z`;

/** A deckhouse with a raked front. */
const house = (x: number, length: number, beam: number): string =>
  `M${x} ${-beam / 2}h${length - 10}l10 ${beam / 4}v${beam / 2}l-10 ${beam / 4}h${10 - length}z`;

function turret(x: number, barrels: number, facing: 1 | -1): string {
  const radius = 8 + 3 * barrels;
  const reach = radius + 20;
  const guns = Array.from({ length: barrels }, (_, gun) =>
    box(facing > 0 ? x : x - reach, reach, 4, (gun - (barrels - 1) / 2) * 8.5),
  );
  return disc(x, radius) + guns.join('');
}

const aircraft = (x: number, y: number): string =>
  `M${x + 15} ${y}l-11 3-9 10h-4l2-9-6 3h-2v-14h2l6 3-2-9h4l9 10z`;

/** `bow` is how far back from the stem the hull starts to narrow. */
function warshipHull(length: number, beam: number, bow: number): string {
  const half = beam / 2;
  const stem = length - 5;
  const shoulder = stem - bow;
  return `M9 ${-half * 0.55}Q14 ${-half} ${Math.min(60, shoulder)} ${-half}H${shoulder}Q${stem - bow * 0.3} ${-half} ${stem} 0Q${stem - bow * 0.3} ${half} ${shoulder} ${half}H${Math.min(60, shoulder)}Q14 ${half} 9 ${half * 0.55}Q5 0 9 ${-half * 0.55}z`;
}

function dreadnought(length: number): ShipShape {
  const middle = length / 2;
  const stations = Array.from({ length: Math.floor((middle - 140) / 62) }, (_, i) => 112 + i * 62);
  return {
    hull: warshipHull(length, 78, 130),
    deck: house(middle - 80, 165, 48),
    fittings: [
      ...stations.flatMap((x) => [turret(middle + x, 3, 1), turret(middle - x, 3, -1)]),
      ...[-54, -18, 18].map((x) => disc(middle + x, 12)),
      box(middle + 48, 12, 32),
    ].join(''),
  };
}

const SHAPES: Record<ShipClass, (length: number) => ShipShape> = {
  Dreadnought: dreadnought,
  Carrier: () => ({
    hull: 'M8-27h62l22-11h232l30 14h112l27 9v30l-27 9h-92l-22 15h-232l-22-11h-90z',
    deck: 'M16-20h58l22-10h226l30 13h112l21 7v20l-21 7h-92l-22 14h-228l-22-10h-84z',
    fittings:
      box(252, 70, 17, 28) +
      [140, 176, 212].map((x) => aircraft(x, 19)).join('') +
      aircraft(420, 0),
    markings: 'M24 6L326-16M352 0h44',
  }),
  Battleship: () => ({
    hull: warshipHull(400, 70, 130),
    deck: house(108, 132, 42),
    fittings:
      turret(74, 3, -1) +
      turret(266, 3, 1) +
      turret(322, 2, 1) +
      disc(138, 11) +
      disc(172, 11) +
      box(204, 12, 28),
  }),
  Cruiser: () => ({
    hull: warshipHull(300, 56, 105),
    deck: house(92, 104, 32),
    fittings:
      turret(62, 2, -1) + turret(222, 2, 1) + box(106, 18, 16) + box(134, 18, 16) + box(168, 9, 22),
  }),
  Submarine: () => ({
    hull: 'M8-3l10-2 3-22h13l6 18Q80-23 130-23H255C282-23 293-10 293 0S282 23 255 23H130Q80 23 40 9l-6 18H21l-3-22-10-2z',
    deck: 'M70-3Q100-11 140-11H258a11 11 0 0 1 0 22H140Q100 11 70 3z' + box(204, 11, 66),
    fittings:
      'M176 0Q190-10 214-10a10 10 0 0 1 0 20Q190 10 176 0z' +
      [112, 130, 148].map((x) => disc(x, 5)).join(''),
  }),
  Destroyer: () => ({
    hull: warshipHull(200, 46, 85),
    deck: house(48, 68, 26),
    fittings:
      turret(138, 1, 1) + disc(66, 7) + box(90, 8, 17) + box(20, 14, 5, -7) + box(20, 14, 5, 7),
  }),
  'Patrol Boat': () => ({
    hull: warshipHull(100, 42, 48),
    deck: house(24, 38, 24),
    fittings: box(44, 7, 15) + disc(72, 4),
  }),
};

export const shipShape = (kind: ShipClass, cells: number): ShipShape => SHAPES[kind](cells * CELL);
