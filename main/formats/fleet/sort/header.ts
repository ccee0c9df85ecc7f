import type { NumberReading } from '../../../../common/api/views/fleet-files';
import { tokenise, tokeniseField, type Token } from '../parse/tokens';
import { FIELD_WORDS, type Field } from '../vocabulary';

const DELIMITERS = ['\t', ';', '|', ',', ' '];

// Where a title has several known words, as "Ship size" has, the first in this list wins.
const PRECEDENCE: Field[] = [
  'isHorizontal',
  'isVertical',
  'ignored',
  'size',
  'direction',
  'col',
  'row',
  'cell',
  'name',
];

const NUMBERED_TITLE = /(?:[xy]|row|col)[12]\b|(?:cell|position|pos|coord|square) ?\d+\b/gi;

export interface Header {
  delimiter: string;
  /** Undefined for a column whose title is not one we know. */
  fields: (Field | undefined)[];
  /** Which of the row and the column it names first. */
  order?: NumberReading['order'];
}

/** Splits a row of a table. A delimiter inside double quotes or brackets does not count. */
export function splitFields(text: string, delimiter: string): string[] {
  const fields = [''];
  for (const [piece] of text.matchAll(/"[^"]*"|\([^()]*\)|[^]/g)) {
    if (piece === delimiter) fields.push('');
    else fields[fields.length - 1] += piece;
  }
  return delimiter === ' ' ? fields.filter(Boolean) : fields;
}

/** `startRow`, `start_row` and `Start row` are all the same two words. */
const wordsOf = (text: string): string[] =>
  text
    .replace(/(\p{Ll})(\p{Lu})/gu, '$1 $2')
    .toLowerCase()
    .match(/\p{L}+/gu) ?? [];

function fieldOf(title: string): Field | undefined {
  if (/^\W*#\W*$/.test(title)) return 'ignored';
  const fields = wordsOf(title).map((word) => FIELD_WORDS.get(word));
  const has = (field: Field): boolean => fields.includes(field);
  if (has('col') && has('row')) return 'cell';
  if (has('isHorizontal') && has('isVertical')) return 'direction';
  // "Row no." is a row; "Ship no." is only a number.
  return PRECEDENCE.find(
    (field) => has(field) && !(field === 'ignored' && (has('col') || has('row') || has('size'))),
  );
}

function orderOf(text: string): Header['order'] {
  const fields = wordsOf(text).map((word) => FIELD_WORDS.get(word));
  if (!fields.includes('col') || !fields.includes('row')) return undefined;
  return fields.indexOf('row') < fields.indexOf('col') ? 'row-col' : 'col-row';
}

/** A header names no ship and gives no number, beyond those of `x1` or `Cell 2`. */
export function readHeader(text: string): Header | undefined {
  if (/\d/.test(text.replace(NUMBERED_TITLE, ''))) return undefined;
  if (tokenise(text).some(({ kind }) => kind === 'name')) return undefined;
  for (const delimiter of DELIMITERS) {
    const titles = splitFields(text, delimiter);
    const fields = titles.map(fieldOf);
    const known = fields.filter(Boolean).length;
    const written = titles.filter((title) => title.trim()).length;
    const hasPosition = fields.some((field) => field === 'cell' || field === 'col');
    if (hasPosition && known >= 2 && known > written / 2) {
      return { delimiter, fields, order: orderOf(text) };
    }
  }
  return undefined;
}

/** Reads a line field by field if it fits the header, and as free text if not. */
export function tokeniseRow(text: string, header: Header | undefined): Token[] {
  if (!header) return tokenise(text);
  const { delimiter, fields } = header;
  const values = splitFields(text, delimiter);
  const spare = values.slice(fields.length).join('').trim();
  const lacking = fields.slice(values.length).filter((field) => field && field !== 'ignored');
  if (spare || lacking.length > 0) return tokenise(text);
  // Words between spaces may belong together, so only numbers are trusted to line up.
  if (delimiter === ' ' && !values.every((value, i) => suits(value, fields[i]))) {
    return tokenise(text);
  }
  const tokens = values.flatMap((value, index) => tokeniseField(value, fields[index]));
  // A ship typed whole into an ignored column is still a ship.
  return tokens.length > 0 ? tokens : tokenise(text);
}

function suits(value: string, field: Field | undefined): boolean {
  if (field === 'size') return /^\d+$/.test(value);
  return (field !== 'col' && field !== 'row') || /^(\d+|[a-z])$/i.test(value);
}
