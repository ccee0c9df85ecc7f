// A fleet file is read in five stages, each a folder of ./fleet/. Bytes are decoded into lines; the
// lines are sorted into a drawing and a list; each listed ship is parsed; the whole is interpreted
// in every way that it allows; and each of those ways is judged by the rules.
import { cellName } from '../../common/cells';
import type { FleetFileProblem, FleetFileResult } from '../../common/api/views/fleet-files';
import { FITS_LETTERED_ROWS, type FleetImport } from '../../common/api/views/fleet-import';
import { PRESETS, sameBoardAndShips, shipClass, shipName, type Rules } from '../../common/rules';
import type { Fleet } from '../../common/ships';
import { interpret } from './fleet/interpret/interpret';
import { findOffers, likeliestRules } from './fleet/judge/offers';
import { explainRefusal, legalReadings } from './fleet/judge/verdicts';
import { readContents, type Contents } from './fleet/sort/contents';
import { problemAt, type ReadingOptions } from './fleet/types';
import { printable } from './printable';
import { makeRulesText } from './rules-text';

export type { ReadingOptions };

const LETTERED_ROWS: FleetFileProblem = {
  code: FITS_LETTERED_ROWS,
  message: 'This fleet is legal if the file uses letters for rows and numbers for columns.',
};

function judgeContents(contents: Contents, rules: Rules, told: ReadingOptions): FleetFileResult {
  const refused = (problems: FleetFileProblem[]): FleetFileResult => ({
    kind: 'refused',
    problems,
    offers: findOffers(contents, rules, told),
  });

  const { declared } = contents;
  if (declared && !sameBoardAndShips(declared.rules, rules)) {
    const message = `This fleet is for another board or other ships (${makeRulesText(declared.rules)}). Choose those rules, or delete this line to try it under these.`;
    return refused([problemAt(declared.line, 'other-rules', message)]);
  }
  const all = interpret(contents, rules, told);
  const readings = legalReadings(rules, all);
  const [reading] = readings;
  if (!reading) {
    const mayLetterRows = !told.letters && !declared && all.some(({ hasLetters }) => hasLetters);
    const asRows = mayLetterRows ? interpret(contents, rules, { ...told, letters: 'rows' }) : [];
    const hint = legalReadings(rules, asRows).length > 0 ? [LETTERED_ROWS] : [];
    return refused([...explainRefusal(rules, all, contents.list.doubts), ...hint]);
  }
  if (readings.length > 1) return { kind: 'ambiguous', readings };

  const differs = (rule: keyof Rules): boolean => declared?.rules[rule] === !rules[rule];
  if (declared && (differs('shipsMayTouch') || differs('hitEarnsShot') || differs('salvo'))) {
    reading.notes.push(`Legal here, though written for ${makeRulesText(declared.rules)}.`);
  }
  return { kind: 'fleet', reading };
}

const unreadable = (problem: FleetFileProblem): FleetFileResult => ({
  kind: 'refused',
  problems: [problem],
  offers: [],
});

/** `told` settles how cells are read, wherever the file itself does not. */
export function parseFleetFile(
  bytes: Uint8Array,
  rules: Rules,
  told: ReadingOptions = {},
): FleetFileResult {
  const contents = readContents(bytes);
  return contents.ok ? judgeContents(contents.value, rules, told) : unreadable(contents.error);
}

/** Like `parseFleetFile`, but where no rules are chosen, the file's likeliest are used. */
export function importFleetFile(
  bytes: Uint8Array,
  chosen?: Rules,
  told: ReadingOptions = {},
): FleetImport {
  const read = readContents(bytes);
  if (!read.ok)
    return { rules: chosen ?? PRESETS.classic, hasLetters: false, result: unreadable(read.error) };
  const contents = read.value;
  const rules = chosen ?? likeliestRules(contents, told);
  return {
    rules,
    title: contents.title,
    hasLetters:
      !contents.declared && interpret(contents, rules, told).some((found) => found.hasLetters),
    result: judgeContents(contents, rules, told),
  };
}

/** The title and the rules are comments, so any reader of `Carrier A1 H` can take the file. */
export function makeFleetFile(rules: Rules, fleet: Fleet, title?: string): string {
  const ships = fleet.map((ship, index) => {
    // A Dreadnought may be of any length. Every other name implies one.
    const size = shipClass(rules, index) === 'Dreadnought' ? ` ${ship.length}` : '';
    return `${shipName(rules, index)} ${cellName(ship)} ${ship.orientation}${size}`;
  });
  const heading = title?.trim() ? [`# Layout: ${printable(title)}`] : [];
  return [...heading, `# Rules: ${makeRulesText(rules)}`, ...ships, ''].join('\n');
}
