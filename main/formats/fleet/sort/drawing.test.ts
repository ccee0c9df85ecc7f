import { describe, expect, test } from 'vitest';
import { PRESETS } from '../../../../common/rules';
import { accepted, ambiguity, problemsOf, read, refusal, spans } from '../../testing/fleets';

const { funkit } = PRESETS;

const ROWS = ['DD...', '...C.', '...C.', '...C.', '.....', '.BBBB', '.....'];
const FLEET = ['B6-E6', 'D2-D4', 'A1-B1'];

type Draw = (cells: string[], row: number) => string;

const draw = (each: Draw, ...above: string[]): string =>
  [...above, ...ROWS.map((row, index) => each([...row], index + 1))].join('\n');
const inked = (cells: string[], water: string, ship?: string): string[] =>
  cells.map((cell) => (cell === '.' ? water : (ship ?? cell)));
const drawn = (...rows: string[]): string => rows.join('\n');

describe('one fleet, as different people draw it', () => {
  test.each([
    ['packed', draw((cells) => cells.join(''))],
    ['under a title as wide as the board', draw((cells) => cells.join(''), 'Ships', '')],
    ['with # for ships', draw((cells) => inked(cells, '~', '#').join(''), '# My fleet')],
    ['with O for ships', draw((cells) => inked(cells, '.', 'O').join(' '))],
    ['with dashes for water', draw((cells) => inked(cells, '-', 'X').join(''))],
    ['in ones and zeros', draw((cells) => inked(cells, '0', '1').join(' '))],
    ['in packed ones and zeros', draw((cells) => inked(cells, '0', '1').join(''))],
    ['in emoji', draw((cells) => inked(cells, '🌊', '🚢').join(''))],
    [
      'as an array',
      `[\n${draw((cells) => `[${inked(cells, '0', '1').join(', ')}]`).replaceAll('\n', ',\n')}\n]`,
    ],
    ['in brackets', draw((cells) => `[${inked(cells, ' ').join('][')}]`)],
    ['double-spaced', draw((cells) => `${cells.join(' ')}\n`)],
    ['with glyphs', drawn('<>...', '...^.', '...#.', '...v.', '.....', '.<==>', '.....')],
    ['labelled', draw((cells, row) => `${row} ${cells.join(' ')}`, '  A B C D E')],
    [
      'labelled and packed',
      draw((cells, row) => `${row}|${cells.join('')}|`, '  ABCDE', ' +-----+'),
    ],
    ['labelled from 0', draw((cells, row) => `${row - 1}: ${cells.join(' ')}`, '   0 1 2 3 4')],
    [
      'labelled all round',
      `${draw((c, row) => `${row} ${c.join(' ')} ${row}`, 'a b c d e')}\na b c d e`,
    ],
    [
      'with row 1 at the bottom',
      draw((c, row) => `${row} ${c.join(' ')}`)
        .split('\n')
        .reverse()
        .join('\n'),
    ],
    [
      'with blank water',
      draw((c, row) => `${row}  ${inked(c, ' ').join('  ')}`.trimEnd(), '   A  B  C  D  E'),
    ],
    ['with blank water and no labels', draw((c) => inked(c, ' ').join(''), 'My fleet')],
    ['with blank water, trimmed', draw((c) => inked(c, ' ', '#').join('').trimEnd())],
    ['with blank water, spaced', draw((c) => inked(c, ' ', 'X').join(' '))],
    [
      'with blank water in a box',
      `${draw((c) => `|${inked(c, ' ', '*').join('')}|`, '+-----+')}\n+-----+`,
    ],
    ['framed in #', `${draw((c) => `#${c.join('')}#`, '#######')}\n#######`],
    [
      'framed and spaced',
      `${draw((c) => `* ${inked(c, '~', '*').join(' ')} *`, '*'.repeat(13))}\n${'*'.repeat(13)}`,
    ],
    [
      'framed, with blank water',
      `${draw((c) => `@${inked(c, ' ', 'X').join('')}@`, '@@@@@@@')}\n@@@@@@@`,
    ],
    ['in a code fence', `${draw((c) => inked(c, '').join(','), '```csv')}\n\`\`\``],
    ['as CSV', draw((cells) => inked(cells, '', 'x').join(','))],
    [
      'as CSV that stops at the last ship',
      draw((c) => inked(c, '').join(';')).replace(/\n;+$/, ''),
    ],
    ['as CSV with spare rows and columns', `${draw((c) => `${inked(c, '').join(',')},,`)}\n,,,,,,`],
    [
      'as labelled CSV',
      draw((c, row) => `${row},${inked(c, '').join(',')}`, 'Fleet,,,,,', ',,,,,', ',A,B,C,D,E'),
    ],
    ['as CSV of decimals', draw((c, row) => `${row}.0,${inked(c, '0.0', '1.0').join(',')}`)],
    ['in comments, above a list', `${draw((c) => `# ${c.join(' ')}`)}\nB6-E6\nD2-D4\nA1-B1`],
    ['as quoted CSV', draw((cells) => `"${inked(cells, '').join('","')}"`)],
    ['with tabs', draw((cells) => inked(cells, '').join('\t'))],
    ['with tabs, trimmed', draw((cells) => inked(cells, '').join('\t').trimEnd())],
    [
      'as a Markdown table',
      draw(
        (c, row) => `| ${row} | ${inked(c, ' ').join(' | ')} |`,
        '|   | A | B | C | D | E |',
        '|---|---|---|---|---|---|',
      ),
    ],
    ['ruled', draw((c) => `│${inked(c, ' ').join('│')}│\n├─┼─┼─┼─┼─┤`, '┌─┬─┬─┬─┬─┐')],
    ['with a key', `${draw((c) => c.join(' '))}\n\nB = Battleship (4)\nCruiser: C\n. = water`],
    ['with a list that agrees', `${draw((c) => c.join(' '))}\nB6-E6\nD2-D4\nA1-B1`],
  ])('%s', (_kind, text) => {
    expect(spans(accepted(read(text, funkit)).fleet)).toEqual(FLEET);
  });

  test('an empty line above blank water may be a row or a gap, and the person is asked', () => {
    const readings = ambiguity(
      read(
        draw((c) => inked(c, ' ').join('').trimEnd(), 'My fleet', ''),
        funkit,
      ),
    );
    expect(readings.map(({ fleet }) => spans(fleet)[2])).toEqual(['A1-B1', 'A2-B2']);
  });

  test('lettered rows stay as drawn, with a note', () => {
    const text = draw((cells, row) => `${' ABCDEFG'[row]} ${cells.join(' ')}`, '  1 2 3 4 5');
    const { fleet, notes } = accepted(read(text, funkit));
    expect(spans(fleet)).toEqual(FLEET);
    expect(notes).toEqual([expect.stringContaining('letters for rows')]);
  });
});

describe('touching ships', () => {
  const WATER = ['.....', '.....', '.....', '.....'];

  test('are divided where only one way fits the fleet', () => {
    const text = drawn('XXXX.', 'XXX..', '...XX', ...WATER);
    expect(spans(accepted(read(text, funkit)).fleet)).toEqual(['A1-D1', 'A2-C2', 'D3-E3']);
  });

  test('are put to the person where several ways do', () => {
    const readings = ambiguity(read(drawn('XXXXX', '.....', 'XXXX.', ...WATER), funkit));
    expect(readings.map(({ notes }) => notes[0])).toEqual([
      'Divided the touching ships as A1-C1 and D1-E1.',
      'Divided the touching ships as A1-B1 and C1-E1.',
    ]);
  });

  test('are told apart by their letters', () => {
    const text = drawn('DDCCC', '.....', 'BBBB.', ...WATER);
    expect(spans(accepted(read(text, funkit)).fleet)).toEqual(['A3-D3', 'C1-E1', 'A1-B1']);
  });

  test('are refused where there are too many ways to show', () => {
    const rules = { ...PRESETS.classic, shipLengths: Array<number>(12).fill(2) };
    const text = drawn(...Array(4).fill('XXXXXX....'), ...Array(6).fill('..........'));
    expect(problemsOf(read(text, rules))).toEqual(['too-tangled']);
  });
});

describe('a drawing that cannot be right', () => {
  const changed = (row: number, text: string): string => drawn(...ROWS.with(row - 1, text));

  test.each([
    ['a short row', changed(3, '..C.'), ['3 ragged']],
    ['a bent ship', changed(4, '..CC.'), ['2 bent']],
    ['a missing ship', changed(1, '.....'), ['missing']],
    ['a stray mark', changed(7, 'X....'), ['7 extra']],
    ['a row too few', drawn(...ROWS.slice(0, 6)), ['wrong-board']],
    [
      'a ship listed only beside it',
      drawn(...ROWS, 'Canoe E1 V'),
      ['8 unknown-ship', 'missing', 'missing', 'missing'],
    ],
    [
      'a slip in the last row',
      draw((c, row) => (row === 7 ? 'X,X,,,oops' : inked(c, '').join())),
      ['7 extra', '7 extra'],
    ],
    ['short words', drawn('Hi', '', 'so it is', 'ok go', 'no'), ['no-ships']],
    ['no marks', drawn(...Array(7).fill('.....')), ['no-ships']],
    ['two boards', drawn(...ROWS, 'Player two', ...ROWS), ['9 several-drawings']],
    ['a list that disagrees', drawn(...ROWS, 'B6 E6', 'D2 D4', 'A1 A2'), ['drawing-disagrees']],
    ['a row that may be a margin', draw((c) => inked(c, '').join(','), ',,,,'), ['wrong-board']],
  ])('%s', (_kind, text, problems) => {
    expect(problemsOf(read(text, funkit))).toEqual(problems);
  });

  test('another board is offered as house rules', () => {
    const [offer] = refusal(
      read(
        draw((cells) => `${cells.join('')}...`),
        funkit,
      ),
    ).offers;
    expect(offer?.rules).toEqual({ ...funkit, columns: 8 });
    expect(spans(offer!.fleet)).toEqual(FLEET);
  });
});
