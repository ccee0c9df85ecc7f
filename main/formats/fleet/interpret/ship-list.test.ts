import { describe, expect, test } from 'vitest';
import { PRESETS } from '../../../../common/rules';
import { accepted, problemsOf, read, refusal, spans } from '../../testing/fleets';

const { funkit } = PRESETS;

const FLEET = ['B7-E7', 'D2-D4', 'A1-B1'];
const PLAIN = 'Battleship B7 H\nCruiser D2 V\nDestroyer A1 H\n';

describe('one fleet, as different people write it', () => {
  test.each([
    ['a space in the cell', 'Battleship B 7 H/Cruiser D 2 V/Destroyer A 1 H'],
    ['the row first', 'Battleship 7B H/Cruiser 2D V/Destroyer 1A H'],
    ['the row first, spaced', 'Battleship 7 B H/Cruiser 2 D V/Destroyer 1 A H'],
    ['no spaces', '4B7H/3D2V/2A1H'],
    ['names run into cells', 'BattleshipB7H/cruiserd2,v/Patrol BoatA1 H'],
    ['hyphens', 'Battleship-B-7-H/Cruiser-D-2-V/Destroyer-A-1-H'],
    ['the direction first', 'H B7 Battleship/V D2 Cruiser/H A1 Destroyer'],
    ['D as both column and direction', 'Battleship E 7 W/Cruiser D 2 D/Destroyer A 1 E'],
    ['A for across', 'Battleship B7 A/Cruiser D2 D/Destroyer A1 A'],
    ['arrows', 'Battleship E7 ←/Cruiser D4 ↑/Destroyer A1 →'],
    ['an arrow between ends', 'Battleship B7 → E7/Cruiser D2 -> D4/Destroyer A1..B1'],
    ['an axis and a way', 'Battleship E7 horizontal left/Cruiser D4 vertical up/Destroyer A1 H'],
    ['from side to side', 'Battleship E7 right to left/Cruiser D2 north-south/Destroyer A1 H'],
    ['a short range', 'Battleship B7-E7/Cruiser D2-4/Destroyer A1-B1'],
    ['ends in one word', 'B7E7/D2D4/A1B1'],
    ['cells out of order', 'C7 E7 B7 D7/D4 D2 D3/B1 A1'],
    ['cells in a padded table', 'B7,C7,D7,E7,,/D2,D3,D4,,,/A1,B1,,,,'],
    ['short fields in a padded table', '4,B,7,H,,,,/3,D,2,V,,,,/2,A,1,H,,,,'],
    ['a cell to a line', 'B7/C7/D7/E7/D2/D3/D4/A1/B1'],
    ['a numbered list', '1. Battleship B7 H/2) Cruiser D2 V/3. Destroyer A1 H'],
    ['a column of line numbers', '1,Battleship,B7,H/2,Cruiser,D2,V/3,Destroyer,A1,H'],
    ['numbered ships', 'Ship 1: B7-E7/Ship #2: D2-D4/Ship3: A1-B1'],
    [
      'bullets and bold',
      '- **Battleship**: B7, across/* Cruiser: D2, down/• Destroyer: A1, across',
    ],
    ['sizes in words', 'Battleship (4 cells) B7 H/size 3 at D2 down/1x2 A1 H'],
    ['names of their own', 'Black Pearl 4 B7 H/3 Nautilus D2 V/A1 B1 Tug'],
    ['initials beside names', 'B,Battleship,B7,H/Cruiser (C) D2 V/D Destroyer A1 B1'],
    ['initials', 'B B7 H/C D2 V/D A1 H'],
    ['other editions', 'battle_ship B7 H/Destroyer D2 V/PatrolBoat A1 H'],
    [
      'sentences',
      'I put my Battleship from B7 to E7./a cruiser at D2 going down/Place the destroyer on A1, facing east!',
    ],
    ['one line', 'Battleship,B7,H; Cruiser,D2,V; Destroyer,A1,H'],
    ['one line of ranges', 'B7-E7, D2-D4, A1-B1'],
    ['comments', '# Carrier A1 H/Battleship B7 H # was C3/Cruiser D2 V#x/Destroyer A1 H'],
    [
      'a Markdown table',
      '| # | Ship | Cell | Direction |/|--|:--|--|--|/| 7 | Battleship | B7 | H |/| 5 | Cruiser | D2 | V |/| 9 | Destroyer | A1 | H |',
    ],
    [
      'a column of notes',
      'Ship;Start;End;Notes/Battleship;B7;E7;was at A1/Cruiser;D2;D4;"left; 2 up"/Destroyer;A1;B1',
    ],
    [
      'blocks',
      'ships:/- name: Battleship/  cell: B7/  direction: H/- name: Cruiser/  cell: D2/  direction: V/- name: Destroyer/  cell: A1/  direction: H',
    ],
    [
      'JSON',
      '{"ships":[{"name":"Battleship","cells":["B7","C7","D7","E7"]},/{"size":3,"col":"D","row":2,"horizontal":false},["A1","B1"]]}',
    ],
    [
      'pasted JSON',
      '```json/{"Battleship": ["B7", "H"],/"Cruiser": "D2 V",/"Destroyer": "A1 H",}/```',
    ],
    [
      'names within names',
      'Name,Cell,Dir/Battleship Potemkin,B7,H/HMS Cruiser,D2,V/Destroyer,A1,H',
    ],
    [
      'words for the ends',
      'Battleship starts at B7, ends at E7/Cruiser bow D2 stern D4/Destroyer A1 through B1',
    ],
    ['numbered columns', 'Cell 1,Cell 2,Cell 3,Cell 4/B7,C7,D7,E7/D2,D3,D4,/A1,B1,,'],
    ['columns of no account', 'Player,Size,Cell,Dir,Hits/P1,4,B7,H,0/P1,3,D2,V,0/P1,2,A1,H,0'],
    ['bracketed pairs', 'Battleship (2, 7) H/Cruiser (4, 2) V/Destroyer [1,1] H'],
    ['pairs for ends', '(2,7)-(5,7)/(4,2)-(4,4)/(1,1)-(2,1)'],
    ['pairs for every cell', '2,7 3,7 4,7 5,7/4,2 4,3 4,4/1,1 2,1'],
    ['bare numbers for ends', '4 2 7 5 7/3 4 2 4 4/2 1 1 2 1'],
    ['the size after the numbers', '2 7 4 H/4 2 3 V/1 1 2 H'],
    ['labelled numbers', 'Battleship y=7 x=2 H/Cruiser row 2, column 4, V/Destroyer x1 y1 H'],
    ['decimal points', 'Battleship,2.0,7.0,H/Cruiser,4.0,2.0,V/Destroyer,1.0,1.0,H'],
    ['a flag for the direction', 'row,col,len,isVertical/7,2,4,0/2,4,3,1/1,1,2,FALSE'],
    ['a header for both ends', 'x1,y1,x2,y2/2,7,5,7/4,2,4,4/1,1,2,1'],
    ['a board size and a count', '5 7/3/4 B7 H/3 D2 V/2 A1 H'],
    ['full-width letters', 'Battleship Ｂ７ H/Cruiser\u00a0D2\u00a0V/\u200bDestroyer A1 H'],
  ])('%s', (_kind, lines) => {
    expect(spans(accepted(read(lines.replaceAll('/', '\n'), funkit)).fleet)).toEqual(FLEET);
  });

  test.each([
    'Battleship',
    'Battleship fleet v2',
    'Player 1',
    'P1',
    'Battleship: a fleet',
    'Sub-optimal layout',
    'Game 3 of 5, 12/03/2024 10:30',
    'Exported 2024-03-12T10:30:00',
    'Board: 5 x 7',
    'sep=;',
    'A fleet by Zoë',
  ])('the title %j is passed over, and said to be', (title) => {
    const { fleet, notes } = accepted(read(`${title}\n${PLAIN}`, funkit));
    expect(spans(fleet)).toEqual(FLEET);
    expect(notes).toEqual([expect.stringContaining('on line 1, which is not a ship')]);
  });

  test('a remark after a ship is passed over, and said to be', () => {
    const { fleet, notes } = accepted(read(PLAIN.replace('V', 'V (hug the left side)'), funkit));
    expect(spans(fleet)).toEqual(FLEET);
    expect(notes).toEqual([expect.stringMatching(/hug.* on line 2/)]);
  });

  test('letters name rows where the header says so', () => {
    const text = 'Ship,Row,Column,Direction\nBattleship,G,2,H\nCruiser,B,4,V\nDestroyer,A,1,H';
    const { fleet, notes } = accepted(read(text, funkit));
    expect(spans(fleet)).toEqual(FLEET);
    expect(notes).toEqual([expect.stringContaining('letters for rows')]);
  });

  test('a line that reads two ways is read column first, with a note', () => {
    const twoWays = accepted(read(PLAIN.replace('D2 V', 'E 2 D'), funkit));
    expect(spans(twoWays.fleet)[1]).toBe('E2-E4');
    expect(twoWays.notes).toEqual(['Read "Cruiser E 2 D" as: name, cell, direction.']);
  });
});

describe('names', () => {
  test('the 2002 edition has a Destroyer of three cells', () => {
    const text = 'Carrier A1 H\nBattleship A2 H\nSubmarine A3 H\nDestroyer A4 H\nPatrol Boat A5 H';
    const { fleet, notes } = accepted(read(text));
    expect(spans(fleet)).toEqual(['A1-E1', 'A2-D2', 'A4-C4', 'A3-C3', 'A5-B5']);
    expect(notes).toEqual([expect.stringContaining('2002')]);
  });

  test('a Patrol Boat is one cell where the rules have such a ship', () => {
    const rules = { ...funkit, shipLengths: [2, 1] };
    expect(spans(accepted(read('Patrol Boat C3\nDestroyer A1 H', rules)).fleet)).toEqual([
      'A1-B1',
      'C3-C3',
    ]);
  });

  test('ships of one name may be numbered', () => {
    const rules = { ...funkit, shipLengths: [3, 2, 2] };
    const text = 'Destroyer 1 A1 H\nDestroyer 2 A2 H\nCruiser A3 H';
    expect(spans(accepted(read(text, rules)).fleet)).toEqual(['A3-C3', 'A1-B1', 'A2-B2']);
  });

  test('sizes that make up the fleet outrank the names, with a note', () => {
    const { fleet, notes } = accepted(read('Cruiser 4 B7 H\nSub 3 D2 V\nDestroyer 2 A1 H', funkit));
    expect(spans(fleet)).toEqual(FLEET);
    expect(notes).toEqual(["The file's Cruiser has 4 cells, so it is the Battleship here."]);
  });

  test('the initial C is refused where it could be either ship', () => {
    const result = read('C A1 H\nB A2 H\nC A3 H\nS A4 H\nD A5 H');
    expect(refusal(result).problems[0]).toMatchObject({
      line: 1,
      message: expect.stringContaining('the Carrier or the Cruiser'),
    });
  });
});

describe('letters as rows', () => {
  test.each(['Battleship G2 H/Cruiser B4 V/Destroyer A1 H', 'G2-5/B4 C4 D4/A1 A2'])(
    '%s',
    (lines) => {
      const text = lines.replaceAll('/', '\n');
      expect(problemsOf(read(text, funkit)).at(-1)).toBe('lettered-rows');
      expect(spans(accepted(read(text, funkit, { letters: 'rows' })).fleet)).toEqual(FLEET);
    },
  );

  test('give way to a header', () => {
    const text = 'Size,Column,Row,Dir\n4,B,7,H\n3,D,2,V\n2,A,1,H';
    expect(spans(accepted(read(text, funkit, { letters: 'rows' })).fleet)).toEqual(FLEET);
  });
});
