import type { ShipClass } from '../../../../common/rules';
import {
  FAR_END_WORDS,
  FIELD_WORDS,
  FILLER_WORDS,
  HEADINGS,
  LINK_WORDS,
  NUMERALS,
  SHIP_WORDS,
  SIZE_UNITS,
  TRUTH_WORDS,
  type Field,
} from '../vocabulary';

export interface Token {
  /** A lone letter may be a column, a direction or a ship's initial: the grammar decides. */
  kind: 'number' | 'letter' | 'heading' | 'name' | 'word';
  text: string;
  /** `text` in lower case. */
  key: string;
  /** Written as one with the token before, as in `A1` and `(3, 4)`. */
  joined: boolean;
  /** Follows a dash or a word such as `to`. */
  linked: boolean;
  /** What a header or a label says it is. */
  field?: Field;
  /** A number that counts up with the lines, and so may only be numbering them. */
  serial?: boolean;
  shipClass?: ShipClass;
  numeral?: string;
}

const anyOf = (...patterns: RegExp[]): RegExp =>
  new RegExp(patterns.map(({ source }) => source).join('|'), 'giu');

const DATE = /\d{4}[-/.]\d\d?[-/.]\d\d?|\d\d?[-/.]\d\d?[-/.](?:\d{4}|[2-9]\d)/;
const LEXEME = anyOf(
  new RegExp(`(?:${DATE.source})(?:[T ,]+\\d\\d?:\\d\\d(?::\\d\\d)?)?`),
  /\d+ ?[x×] ?\d+\b(?!\W*y)/,
  /(?:(?<=^|[\s,;(=[])[-−])?\d+(?:\.\d+)?/,
  /\p{L}[\p{L}\p{M}]*(?:['’]\p{L}+)?/u,
  /[←-↙➡⬅-⬇]/,
);

const NUMBER_PAIR = anyOf(
  /(?<=[([{"] ?)\d+(?:, ?| |; ?)\d+(?= ?[)\]}"])/,
  /(?<=^|[\s;:|\p{Pd}])\d+,\d+(?=$|[\s;:|\p{Pd}])/u,
);

const LINK_MARK = /[\p{Pd}−>]|\.\./u;
const NAME_WITH_CELL = /(?<!\p{L})(\p{L}{3,20})([a-o]\d)/giu;
const LIST_MARKER = /^\s*(?:\d+[.)]|[a-z]\))\s/i;

/** A `#` straight after a name numbers the ship: `Destroyer #2`. */
export const withoutComment = (text: string): string =>
  text.replace(/^([^\d#]*\p{L} ?)#\d\d?\b/u, '$1').split(/#|\/\//, 1)[0] ?? '';

const endsShipName = (word: string): boolean =>
  [...SHIP_WORDS.keys()].some((name) => name.endsWith(word.toLowerCase()));

/** `CruiserD1`, `Patrol BoatA1` */
const separateNames = (text: string): string =>
  text.replace(NAME_WITH_CELL, (whole, word: string, cell: string) =>
    endsShipName(word) ? `${word} ${cell}` : whole,
  );

function classify(text: string): Pick<Token, 'kind' | 'key' | 'field' | 'shipClass'> {
  const key = text.toLowerCase().replace('−', '-');
  if (/^-?\d{1,3}(\.0+)?$/.test(key)) return { kind: 'number', key };
  if (/^[a-z]$/.test(key)) return { kind: 'letter', key };
  const oneWide = /^1 ?[x×] ?(\d\d?)$|^(\d\d?) ?[x×] ?1$/.exec(key);
  if (oneWide) return { kind: 'number', key: oneWide[1] ?? oneWide[2] ?? key, field: 'size' };
  return { kind: HEADINGS.has(key) ? 'heading' : 'word', key };
}

function scan(text: string): Token[] {
  const pairEnds = new Set([...text.matchAll(NUMBER_PAIR)].map((m) => m.index + m[0].length));
  const isSymbol = (token?: Pick<Token, 'kind'>): boolean =>
    token?.kind === 'letter' || token?.kind === 'number';
  const tokens: Token[] = [];
  let end = 0;
  for (const { 0: lexeme, index } of text.matchAll(LEXEME)) {
    const gap = text.slice(end, index);
    const token = classify(lexeme);
    end = index + lexeme.length;
    const joined = isSymbol(token) && isSymbol(tokens.at(-1)) && (!gap || pairEnds.has(end));
    tokens.push({ ...token, text: lexeme, joined, linked: LINK_MARK.test(gap) });
  }
  return tokens;
}

/** Each pass looks at a token and the one after. It returns what the two become, if they merge. */
type Merge = (token: Token, next: Token, all: Token[]) => Token | undefined;

function merge(tokens: Token[], rule: Merge): Token[] {
  const merged: Token[] = [];
  for (const next of tokens) {
    const last = merged.at(-1);
    const both = last && rule(last, next, tokens);
    if (both) merged.pop();
    merged.push(both ?? next);
  }
  return merged;
}

const twoWordName: Merge = (token, next) =>
  SHIP_WORDS.has(token.key + next.key) && next.kind === 'word'
    ? { ...token, kind: 'word', text: `${token.text} ${next.text}`, key: token.key + next.key }
    : undefined;

function markName(token: Token): Token {
  const shipClass = SHIP_WORDS.get(token.key);
  return shipClass ? { ...token, kind: 'name', shipClass } : token;
}

const nameWithNumeral: Merge = (token, next) =>
  token.kind === 'name' && next.kind === 'word' && NUMERALS.has(next.key)
    ? { ...token, text: `${token.text} ${next.text}`, numeral: next.key }
    : undefined;

/** `I put`, `a Cruiser`: English, not columns. */
const article: Merge = (token, next, all) =>
  (token.key === 'i' && token === all[0] && next.kind === 'word') ||
  (token.text === 'a' && !token.joined && next.kind === 'name')
    ? next
    : undefined;

const flaggedHeading = (field: Field, value: Token): Token | undefined => {
  const truth = TRUTH_WORDS.get(value.key);
  if (truth === undefined) return undefined;
  const key = truth === (field === 'isHorizontal') ? 'h' : 'v';
  return { ...value, kind: 'heading', key, joined: false };
};

/** `row 3`, `x=4`, `size: 5`, `5 cells`, `horizontal: true` */
const labelledValue: Merge = (token, next, all) => {
  const isSize = token.kind === 'number' && !token.joined && !token.field;
  if (isSize && SIZE_UNITS.has(next.key)) return { ...token, field: 'size' };
  const field = FIELD_WORDS.get(token.key);
  if (field === 'isHorizontal' || field === 'isVertical') {
    return next.kind === 'word' ? flaggedHeading(field, next) : undefined;
  }
  const hasAxes = (): boolean => ['x', 'y'].every((axis) => all.some(({ key }) => key === axis));
  if (!field || (token.kind === 'letter' && !hasAxes())) return undefined;
  const isCoordinate = field === 'col' || field === 'row';
  const fits = next.kind === 'number' ? isCoordinate || field === 'size' : isCoordinate;
  return fits && (next.kind === 'number' || next.kind === 'letter') && !token.field
    ? { ...next, field, joined: false, linked: token.linked }
    : undefined;
};

/** `to A5`, and `A1 → A5`, where the arrow is not a direction. */
const link: Merge = (token, next, all) => {
  const isArrow = token.key === '→' && all[all.indexOf(next) + 1]?.joined === true;
  const isSecondEnd =
    FAR_END_WORDS.has(token.key) &&
    all.findIndex(({ kind }) => kind === 'number') < all.indexOf(next);
  return isArrow || isSecondEnd || LINK_WORDS.has(token.key) || (token.linked && isFiller(token))
    ? { ...next, linked: true }
    : undefined;
};

const isFiller = ({ kind, key }: Token): boolean =>
  kind === 'word' &&
  !FAR_END_WORDS.has(key) &&
  (FILLER_WORDS.has(key) || FIELD_WORDS.has(key) || SIZE_UNITS.has(key));

const AXES = { H: 'H', right: 'H', left: 'H', V: 'V', down: 'V', up: 'V', diagonal: undefined };

/** `vertical, up`, `left to right`, `north-east` */
const compoundHeading: Merge = (token, next) => {
  if (token.kind !== 'heading' || next.kind !== 'heading') return undefined;
  const [first = 'diagonal', second = 'diagonal'] = [token, next].map((t) => HEADINGS.get(t.key));
  const text = `${token.text} ${next.text}`;
  if (AXES[first] !== AXES[second]) return { ...token, text, key: 'diagonal' };
  if (second === AXES[second]) return { ...token, text };
  return first === AXES[first] || next.linked ? { ...token, text, key: next.key } : undefined;
};

/** The meaningful pieces of some text. Punctuation and filler words are left out. */
export function tokenise(text: string): Token[] {
  const scanned = scan(separateNames(text.replace(LIST_MARKER, '')));
  const named = merge(scanned, twoWordName).map(markName);
  const phrased = [nameWithNumeral, article, labelledValue, link].reduce(merge, named);
  const meaningful = phrased.filter((token) => !isFiller(token));
  return merge(meaningful, compoundHeading);
}

/** The tokens of one field of a table, marked with what its header says. */
export function tokeniseField(text: string, field: Field | undefined): Token[] {
  const all = field === 'ignored' ? [] : tokenise(text);
  // In "Carrier USS Hornet", under a header that says it is the name, the other words are part of the name.
  const isKnownName = field === 'name' && all.some(({ kind }) => kind === 'name');
  const tokens = isKnownName ? all.filter(({ kind }) => kind !== 'word') : all;
  const [only] = tokens;
  if (!only || tokens.length > 1 || !field || field === 'cell') return tokens;
  if (field === 'isHorizontal' || field === 'isVertical') {
    return [flaggedHeading(field, only) ?? only];
  }
  return [{ ...only, field }];
}
