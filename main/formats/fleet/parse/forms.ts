// Chooses among the forms that the grammar allows, by how much sense each makes of the whole file.
import { COORDINATE_ORDERS } from '../../../../common/api/views/fleet-files';
import { refuse, type Refusal, type Result } from '../../../../common/result';
import { MAX_SIDE } from '../../../../common/rules';
import type { Ship } from '../../../../common/ships';
import { quoted } from '../../printable';
import { describeShip, shipOf, type Description } from './description';
import { describeForm, formsOf, isPoint, isUnusual, patternOf, type Form } from './grammar';
import { knownLengths } from '../editions';
import type { Token } from './tokens';

// Fifteen cells, and everything else that a line may say.
const MAX_TOKENS = 40;
const MAX_PARSES = 64;

/** The words of one ship. */
export interface ShipLine {
  line?: number;
  text: string;
  tokens: Token[];
  /** Trailing words that were set aside. */
  remark?: string;
}

export interface ParsedLine {
  shipLine: ShipLine;
  description: Result<Description, Refusal>;
}

/** A form for every ship line of a file, and a sentence for each that was a real choice. */
export interface Parse {
  shipLines: ParsedLine[];
  choices: string[];
  /** Some number was taken only to number its line. */
  isNumbered?: boolean;
}

/** How much sense a form makes of one line. */
const Score = { none: 0, incomplete: 1, odd: 2, sound: 3 } as const;

/** The ships that a description makes, by either order of its numbers. */
function trialShips(description: Result<Description, Refusal>): Ship[] {
  if (!description.ok) return [];
  const [length] = description.value.name?.classes.flatMap(knownLengths) ?? [];
  return COORDINATE_ORDERS.flatMap((order) => {
    const placed = shipOf(description.value, { order, base: 0 }, length);
    return placed?.ok ? placed.value : [];
  });
}

/** Never looks at the rules: a typo in one line must not change how the whole file is read. */
function scoreOf(description: Result<Description, Refusal>): number {
  if (!description.ok) return Score.none;
  const { name, points } = description.value;
  const lengths = name?.classes.flatMap(knownLengths) ?? [];
  const [ship] = trialShips(description);
  if (!ship) return Score.incomplete;
  const suitsName = lengths.length === 0 || lengths.includes(ship.length);
  const isOddInitial = name?.text.length === 1 && lengths.length === 0;
  const isNearBoard = points.every(({ col, row }) => Math.max(col, row) <= MAX_SIDE);
  return suitsName && isNearBoard && !isOddInitial ? Score.sound : Score.odd;
}

const possibleForms = (tokens: Token[]): Form[] =>
  tokens.length > MAX_TOKENS ? [] : formsOf(tokens);

/** Whether the tokens make a whole ship by themselves. */
export const isWholeShip = (tokens: Token[]): boolean =>
  possibleForms(tokens).some((form) => scoreOf(describeShip(tokens, form)) === Score.sound);

/** The longest ship that the tokens make in any form, or 0. */
export const longestShip = (tokens: Token[]): number =>
  Math.max(
    0,
    ...possibleForms(tokens).flatMap((form) =>
      trialShips(describeShip(tokens, form)).map(({ length }) => length),
    ),
  );

function explainUnreadable({ text, tokens }: ShipLine): Refusal {
  if (tokens.filter(({ kind }) => kind === 'name').length > 1) {
    const message = `${quoted(text)} names more than one ship. Give each a line of its own, as in "Carrier A1 H".`;
    return { code: 'several-ships', message };
  }
  const hasCell = tokens.some((_, at) => isPoint(tokens, at));
  const cause = hasCell ? 'cannot be read as one ship' : 'gives no cell';
  const message = `${quoted(text)} ${cause}. Write a ship as in "Carrier A1 H", or start the line with # if it is not one.`;
  return { code: hasCell ? 'not-understood' : 'no-cell', message };
}

/** The forms that make the most sense of some lines that share a pattern. */
function parseGroup(group: ShipLine[], sample: ShipLine): Parse[] {
  const tried = possibleForms(sample.tokens).map((form) => {
    const shipLines = group.map((shipLine) => ({
      shipLine,
      description: describeShip(shipLine.tokens, form),
    }));
    const score = shipLines.reduce((sum, { description }) => sum + scoreOf(description), 0);
    const ships = JSON.stringify(shipLines.map(({ description }) => trialShips(description)));
    return { form, shipLines, score, ships };
  });
  if (tried.length === 0) {
    const refused = group.map((each) => ({
      shipLine: each,
      description: refuse(explainUnreadable(each)),
    }));
    return [{ shipLines: refused, choices: [] }];
  }
  const topScore = Math.max(...tried.map(({ score }) => score));
  const best = tried.filter(({ score }) => score === topScore);
  const isChoice = new Set(best.map(({ ships }) => ships)).size > 1;
  const usual = best.filter(({ form }) => !isUnusual(sample.tokens, form));
  return (usual.length > 0 ? usual : best).map(({ form, shipLines }) => ({
    shipLines,
    isNumbered: form.some(({ part }) => part === 'serial'),
    choices: isChoice ? [`Read ${quoted(sample.text)} as: ${describeForm(form)}.`] : [],
  }));
}

/** Undefined if the lines could be read in more ways than are worth weighing. */
export function parseShipLines(shipLines: ShipLine[]): Parse[] | undefined {
  const groups = new Map<string, ShipLine[]>();
  for (const shipLine of shipLines) {
    const pattern = patternOf(shipLine.tokens);
    groups.set(pattern, [...(groups.get(pattern) ?? []), shipLine]);
  }
  let parses: Parse[] = [{ shipLines: [], choices: [] }];
  for (const group of groups.values()) {
    const options = group[0] ? parseGroup(group, group[0]) : [];
    if (parses.length * options.length > MAX_PARSES) return undefined;
    parses = parses.flatMap((parse) =>
      options.map((option) => ({
        shipLines: [...parse.shipLines, ...option.shipLines],
        choices: [...parse.choices, ...option.choices],
        isNumbered: parse.isNumbered || option.isNumbered,
      })),
    );
  }
  const place = new Map(shipLines.map((shipLine, index) => [shipLine, index]));
  const placeOf = ({ shipLine }: ParsedLine): number => place.get(shipLine) ?? 0;
  return parses.map((parse) => ({
    ...parse,
    shipLines: parse.shipLines.toSorted((a, b) => placeOf(a) - placeOf(b)),
  }));
}
