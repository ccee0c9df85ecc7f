import { cellName } from '../../common/cells';
import type { GameView } from '../../common/api/views/match';
import { graphemesOf } from '../../common/names';
import { shipName, type Rules } from '../../common/rules';
import { isHit, type Answer, type Move, type Volley } from '../../common/shots';

export const plural = (count: number, noun: string): string =>
  `${count.toLocaleString()} ${noun}${count === 1 ? '' : 's'}`;

export const percent = (share: number): string => `${Math.round(share * 100)}%`;

/** `22 shots, 77% accuracy`, or in Salvo `6 volleys, 77% accuracy` */
export function describeShooting(shots: number, hits: number, volleys?: number): string {
  if (shots === 0) return 'no shots';
  const fired = volleys ? plural(volleys, 'volley') : plural(shots, 'shot');
  return `${fired}, ${percent(hits / shots)} accuracy`;
}

const LONGEST_NAME = 18;

/** Cuts a long name short, so that the rest of its sentence stays in view. */
export function shortName(name: string): string {
  if (name.length <= LONGEST_NAME) return name;
  const letters = graphemesOf(name);
  // The end is kept, since two players of one name differ only there.
  return letters.length <= LONGEST_NAME
    ? name
    : [...letters.slice(0, 12), '…', ...letters.slice(-3)].join('');
}

export const possessive = (name: string): string => `${shortName(name)}’s`;

let dayFormat: Intl.DateTimeFormat | undefined;

export function formatDay(iso: string): string {
  dayFormat ??= new Intl.DateTimeFormat(undefined, { dateStyle: 'medium' });
  return dayFormat.format(new Date(iso));
}

let dateFormat: Intl.DateTimeFormat | undefined;

export function formatDate(iso: string): string {
  dateFormat ??= new Intl.DateTimeFormat(undefined, { dateStyle: 'medium', timeStyle: 'short' });
  return dateFormat.format(new Date(iso));
}

/** `Ada hit at B7.` `viewer` is spoken to as "you". */
export function describeMove(
  game: Pick<GameView, 'players' | 'rules'>,
  move: Move,
  viewer: number | null = null,
): string {
  const who = move.side === viewer ? 'You' : shortName(game.players[move.side].name);
  const at = cellName(move.cell);
  if (move.result !== 'sunk') return `${who} ${move.result === 'hit' ? 'hit' : 'missed'} at ${at}.`;
  const whose = viewer !== null && move.side !== viewer ? 'your' : 'the';
  return `${who} sank ${whose} ${shipName(game.rules, move.ship)} at ${at}.`;
}

let listFormat: Intl.ListFormat | undefined;

const listed = (items: string[]): string =>
  (listFormat ??= new Intl.ListFormat('en-GB')).format(items);

/** `Ada hit at B7 and C7, and sank the Cruiser.` With `brief`, `Ada sank the Cruiser (2 hits).` */
export function describeVolley(
  game: Pick<GameView, 'players' | 'rules'>,
  volley: Volley,
  viewer: number | null = null,
  { brief = false } = {},
): string {
  const [first] = volley;
  if (volley.length === 1) return describeMove(game, first, viewer);
  const who = first.side === viewer ? 'You' : shortName(game.players[first.side].name);
  const hits = volley.filter(isHit).map(({ cell }) => cellName(cell));
  if (hits.length === 0)
    return `${who} missed with ${volley.length === 2 ? 'both' : `all ${volley.length}`} shots.`;
  const sunk = volley.flatMap((move) =>
    move.result === 'sunk' ? shipName(game.rules, move.ship) : [],
  );
  if (sunk.length === 0) return `${who} hit at ${listed(hits)}.`;
  const sank = `sank ${viewer !== null && first.side !== viewer ? 'your' : 'the'} ${listed(sunk)}`;
  return brief
    ? `${who} ${sank} (${plural(hits.length, 'hit')}).`
    : `${who} hit at ${listed(hits)}, and ${sank}.`;
}

/** A volley's best result: sunk, then hit, then miss. */
export const bestResult = (volley: Answer[]): Answer['result'] =>
  volley.some(({ result }) => result === 'sunk') ? 'sunk' : volley.some(isHit) ? 'hit' : 'miss';

/** `10 × 10, ships of 5, 4, 3, 3, 2; no touching` */
export const describeRules = (rules: Rules): string =>
  [
    describeBoardAndShips(rules),
    !rules.shipsMayTouch && 'no touching',
    rules.hitEarnsShot && 'a hit earns another shot',
    rules.salvo && 'one shot a turn for each of your ships afloat',
  ]
    .filter(Boolean)
    .join('; ');

export function describeBoardAndShips({ columns, rows, shipLengths }: Rules): string {
  return `${columns} × ${rows}, ships of ${shipLengths.join(', ')}`;
}
