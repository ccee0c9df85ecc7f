import { copyFileSync, mkdirSync, readdirSync, readFileSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { beforeEach, expect, test } from 'vitest';
import { LEVELS } from '../../../../common/players';
import { REFERENCE_FOLDER } from '../../../formats/testing/fleets';
import { scratchFolder } from '../../../testing/scratch-folder';
import { addPlayCommand } from './play';
import { runSubcommand } from '../testing/run-subcommand';

const ONE = 'resources/fleets/classic-1.txt';
const TWO = 'resources/fleets/classic-2.txt';
const SHIPS_OF_TWO = 'J3 J4 J5 J6 J7 B10 C10 D10 E10 C3 C4 C5 E1 F1 G1 F7 G7'.split(' ');
const WATER_OF_ONE = [...'ABCDEFGH'].flatMap((column) => [`${column}1`, `${column}3`]);
const WINNING_CALLS = SHIPS_OF_TWO.flatMap((hit, turn) => [hit, WATER_OF_ONE[turn] ?? '']).join(
  '\n',
);

let folder: string;
beforeEach(() => void (folder = scratchFolder()));

const play = (args: string[], input?: string) =>
  runSubcommand(addPlayCommand, ['play', '--out', folder, ...args], input);
const record = (player: number) => readFileSync(join(folder, `player-${player}.txt`), 'utf8');
const moves = (player: number) => record(player).match(/^ ?\d+\. .*/gm) ?? [];

test('plays two fleet files to the end and writes both records', async () => {
  const { out, refusal } = await play([ONE, TWO, '--first', '1'], `${WINNING_CALLS}\nA9\n`);
  expect(refusal).toBeUndefined();
  expect(out).toContain('Player 1 fires at J3: hit\n   A B C D E F G H I J\n');
  expect(out).toContain('Player 2 fires at A1: miss');
  expect(out).toContain('Player 1 fires at J7: sunk Carrier');
  expect(out).toContain('Player 1 wins in 17 shots');
  expect(moves(1).at(-1)).toBe('17. G7  sunk Destroyer');
  expect(moves(2)).toHaveLength(16);
  expect(record(2)).toContain('Player 1 won by sinking the whole fleet');
});

test('--no-sunk never names a ship', async () => {
  const { out } = await play([ONE, TWO, '--first', '1', '--no-sunk'], WINNING_CALLS);
  expect(out).toContain('Player 1 wins');
  expect(out + record(1)).not.toMatch(/sunk|Carrier/);
});

test('a mistyped or repeated call is explained, and costs no turn', async () => {
  const calls = '\ufeffb 7\r\n\r\nA1\r\nfire\x1b!\r\nK1\r\nB7\r\nC7';
  const { out } = await play([ONE, TWO, '--first', '2'], calls);
  expect(out).toContain('Player 2: "fire\ufffd!" is not a cell');
  expect(out).toContain('Player 2: K1 is off the board');
  expect(out).toContain('Player 2: You have already fired at B7');
  expect(moves(2)).toEqual(['1. B7  miss', '2. C7  miss']);
  expect(moves(1)).toEqual(['1. A1  miss']);
});

test('if input ends early, the records so far are written', async () => {
  const { out, refusal } = await play([ONE, 'random', '--first', '2'], 'B2\n');
  expect(refusal).toBeUndefined();
  expect(out).toContain('Input ended before the game did');
  expect(moves(2)).toEqual(['1. B2  hit']);
  expect(record(1)).toContain('unfinished');
});

test('the computer takes its own turns, and a seed repeats its game', async () => {
  const game = (seed: string) =>
    play(['computer', 'computer', '--rules', 'funkit', '--level', 'lieutenant', '--seed', seed]);
  const { out } = await game('7');
  expect(out).toMatch(/Player \d wins/);
  expect((await game('7')).out).toBe(out);
  expect((await game('8')).out.replace('was 8', 'was 7')).not.toBe(out);
});

test('the lot can fall to either player', async () => {
  const starters = new Set<string | undefined>();
  for (const seed of '01234567') {
    const { out } = await play([ONE, TWO, '--seed', seed]);
    starters.add(/Player (\d) goes first/.exec(out)?.[1]);
  }
  expect(starters).toEqual(new Set(['1', '2']));
});

test('bad files have all their problems named, and nothing starts', async () => {
  const files = ['bad-overlap.txt', 'bad-diagonal.txt'].map((name) => join(REFERENCE_FOLDER, name));
  const { out, refusal } = await play(files, 'A1\n');
  expect(refusal).toMatch(/bad-overlap.txt, line 5: .*\n.*bad-diagonal.txt, line 5: /);
  expect(out).toBe('');
  expect(readdirSync(folder)).toEqual([]);
});

test('the newest records keep their names, and earlier ones are kept beside them', async () => {
  const games = [];
  for (const call of ['A1', 'B2', 'C3']) {
    await play([ONE, TWO, '--first', '1'], `${call}\n`);
    games.push([record(1), record(2)]);
  }
  const kept = ['-game-1', '-game-2', ''].map((suffix) =>
    [1, 2].map((player) => readFileSync(join(folder, `player-${player}${suffix}.txt`), 'utf8')),
  );
  expect(kept).toEqual(games);
  expect(new Set(games.map(([first]) => first)).size).toBe(3);
});

test('a failed write leaves the last game’s records as they were, and nothing else', async () => {
  await play([ONE, TWO, '--first', '1'], 'A1\n');
  const before = record(1);
  rmSync(join(folder, 'player-2.txt'));
  mkdirSync(join(folder, 'player-2.txt'));
  expect((await play([ONE, TWO])).refusal).toContain('cannot be written');
  expect(record(1)).toBe(before);
  expect(readdirSync(folder)).toEqual(['player-1.txt', 'player-2.txt']);
});

test('a record is never written over a fleet file', async () => {
  const fleet = join(folder, 'player-2.txt');
  copyFileSync(ONE, fleet);
  expect((await play([fleet, 'random'])).refusal).toContain('--out');
  expect(record(2)).toBe(readFileSync(ONE, 'utf8'));
});

test('a folder that cannot take the records is refused before the first shot', async () => {
  const { out, refusal } = await play([ONE, TWO, '--out', ONE], 'A1\n');
  expect(refusal).toContain('cannot be written');
  expect(out).toBe('');
});

test('--salvo takes a turn from one line, and a wrong number of calls costs no turn', async () => {
  const calls = ['A1 B1', 'A1 B1 C1 D1 ?', 'F7,G7, j3 A9 A10', 'A1 B1 C1 D1 E1', 'A1 B1 C1 D1'];
  const { out } = await play([ONE, TWO, '--salvo', '--first', '1'], calls.join('\n'));
  expect(out).toContain('Player 1: Call 5 cells, one for each of your ships afloat. You called 2.');
  expect(out).toContain('Player 1: "A1 B1 C1 D1 ?" is not a list of cells');
  expect(out).toContain('at F7: hit\nPlayer 1 fires at G7: sunk Destroyer\nPlayer 1 fires at J3');
  expect(out).toContain('Player 2: Call 4 cells');
  expect(record(1)).toContain('Rules:      Salvo;');
  expect(record(1)).toContain('Moves\nVolley 1\n1. F7  hit\n2. G7  sunk Destroyer\n3. J3  hit\n');
  expect(moves(2)).toHaveLength(4);
});

test.each(LEVELS)('%s plays Salvo to the end under house rules', async (level) => {
  const rules = '--salvo --board 6x5 --ships 3,2,1 --no-touch --seed 1'.split(' ');
  const { out } = await play(['computer', 'computer', '--level', level, ...rules]);
  expect(out).toMatch(/^House rules, 6 × 5; .*Salvo[^]*Player \d wins/);
  expect(record(1)).toMatch(/Volley 1\n( *\d\. .*\n){3}Volley 2/);
});

test('--extra-shot lets a hit fire again', async () => {
  await play([ONE, TWO, '--extra-shot', '--first', '1'], 'J3\nA9\nA1');
  expect([moves(1), moves(2)]).toEqual([['1. J3  hit', '2. A9  miss'], ['1. A1  miss']]);
});

test.each([
  [
    'computer computer --rules funkit --seed 7',
    '1 D3 hit, 2 D5 miss, 1 D4 hit, 2 C4 miss, 1 D5 hit, 2 B3 miss, 1 D6 hit, 2 A4 hit',
  ],
  [
    'computer computer --level captain --seed 1',
    '2 B7 miss, 1 H5 miss, 2 D2 miss, 1 E7 miss, 2 C6 hit, 1 G7 hit, 2 C8 miss, 1 G6 miss',
  ],
  [
    'random computer --rules funkit --first 1 --seed 3',
    '1 B2 miss, 2 B5 miss, 1 C4 miss, 2 C4 miss, 1 D6 miss, 2 D3 miss, 1 C3 hit, 2 E4 miss',
  ],
])('%s opens as it did in version 1.0', async (args, opening) => {
  const { out } = await play(args.split(' '), 'B2\nC4\nD6\nC3');
  const shots = [...out.matchAll(/(\d) fires at (\w+): (\w+)/g)].slice(0, 8);
  expect(shots.map((shot) => shot.slice(1).join(' ')).join(', ')).toBe(opening);
});
