import { expect, onTestFinished, test, vi } from 'vitest';
import { cellName, parseCell } from '../../../common/cells';
import { isFleet } from '../../../common/ships';
import { movesOf } from '../../engine/game';
import type { SavedGame } from '../../engine/saved-game';
import type { KitGame, Party } from '../../funkit/kit-link';
import { openStorage } from '../../storage/storage';
import { scratchFolder } from '../../testing/scratch-folder';
import { rowsFleet } from '../testing/test-app';
import { reportOf, type InfraredReport } from './followed-game';
import { Follower } from './follower';
import { UNANSWERED_MS } from './stall';

/** Kit A's ships are on rows 1 to 3, and kit B's on rows 5 to 7. */
const FLEETS = { A: rowsFleet(0), B: rowsFleet(4) };

type Report = [kit: 'A' | 'B', report: InfraredReport | undefined];

/** `calls` alternate, starting with `first`. A `!` marks a hit. */
function says(kit: 'A' | 'B', first: Party, calls: string, more: Partial<KitGame> = {}): Report {
  const moves = calls
    .split(' ')
    .filter(Boolean)
    .map((call, index) => ({
      by: (index % 2 === 0) === (first === 'me') ? ('me' as const) : ('them' as const),
      cell: parseCell(call.replace('!', ''))!,
      hit: call.endsWith('!'),
    }));
  return [
    kit,
    reportOf({
      number: 1,
      phase: 'waiting',
      opponent: 'ir',
      first,
      fleet: FLEETS[kit],
      moves,
      pending: null,
      ...more,
    }),
  ];
}

/** `A v B: A5 E7`, with `?` after a player whose fleet is unknown. */
function summary({ players, game }: SavedGame): string {
  const names = players.map(({ name }, side) => name + (isFleet(game.fleets[side]!) ? '' : '?'));
  return `${names.join(' v ')}:${movesOf(game)
    .map(({ cell }) => ` ${cellName(cell)}`)
    .join('')}`;
}

const RESTART = 'the app restarts';

test.each<[string, (Report | typeof RESTART)[], string[], string[]]>([
  ['a game against the app is not followed', [says('A', 'me', 'A5!', { opponent: 'app' })], [], []],
  ['a game with no shots is shown, and not stored', [says('A', 'me', '')], ['A v Other kit?:'], []],
  [
    'one kit tells a game alone',
    [says('A', 'me', 'A5! E7')],
    ['A v Other kit?: A5 E7'],
    ['A v Other kit?: A5 E7'],
  ],
  [
    'two kits that agree make one game, as far as the one ahead has it',
    [says('A', 'me', 'A5!'), says('B', 'them', 'A5! E7')],
    ['A v B: A5 E7'],
    ['A v B: A5 E7'],
  ],
  [
    'two kits that both fired first are in different games',
    [says('A', 'me', 'E4'), says('B', 'me', 'E4')],
    ['A v Other kit?: E4', 'B v Other kit?: E4'],
    ['A v Other kit?: E4', 'B v Other kit?: E4'],
  ],
  [
    'a pair parts when its shots differ',
    [
      says('A', 'me', ''),
      says('B', 'them', ''),
      says('A', 'me', 'A5!'),
      says('B', 'them', 'E4'),
      says('A', 'me', 'A5! E7'),
    ],
    ['A v Other kit?: A5 E7', 'B v Other kit?: E4'],
    ['A v Other kit?: A5 E7', 'B v Other kit?: E4'],
  ],
  [
    'a shot at B1 from an unheard kit may be its call after a restart, and waits',
    [says('A', 'me', 'E4 B1!')],
    ['A v Other kit?: E4'],
    ['A v Other kit?: E4'],
  ],
  [
    'such a shot counts once that kit has answered the next',
    [says('A', 'me', 'E4 B1! D4')],
    ['A v Other kit?: E4 B1 D4'],
    ['A v Other kit?: E4 B1 D4'],
  ],
  [
    'a kit may take a move back',
    [says('A', 'me', 'A5! E7'), says('A', 'me', 'A5!')],
    ['A v Other kit?: A5'],
    ['A v Other kit?: A5'],
  ],
  [
    'a new game leaves the old one in the history',
    [says('A', 'me', 'A5!'), says('A', 'me', 'E4', { number: 2 })],
    ['A v Other kit?: E4'],
    ['A v Other kit?: A5', 'A v Other kit?: E4'],
  ],
  [
    'a removed kit’s game is stored, and no longer shown',
    [says('A', 'me', 'A5!'), ['A', undefined]],
    [],
    ['A v Other kit?: A5'],
  ],
  [
    'after a restart the record goes on, with the fleet of a kit that has gone',
    [says('A', 'me', 'A5!'), says('B', 'them', 'A5!'), RESTART, says('B', 'them', 'A5! E7')],
    ['A v B: A5 E7'],
    ['A v B: A5 E7'],
  ],
])('%s', async (_name, reports, shown, stored) => {
  const storage = await openStorage(scratchFolder());
  let follower = new Follower(storage.games);
  for (const report of reports) {
    if (report === RESTART) follower = new Follower(storage.games);
    else await follower.hear(report[0], report[0], report[1]);
  }
  expect(follower.games().map(({ saved }) => summary(saved))).toEqual(shown);
  const games = await Promise.all(
    (await storage.games.list()).map(({ id }) => storage.games.get(id)),
  );
  expect(games.map((saved) => summary(saved!)).sort()).toEqual(stored);
  await storage.close();
});

const original = ([kit, report]: Report): Report => [kit, { ...report!, isOriginal: true }];

/** A and B face each other. */
async function followPair(reports: Report[]) {
  const storage = await openStorage(scratchFolder());
  onTestFinished(() => storage.close());
  const follower = new Follower(storage.games, (kitId) => (kitId === 'A' ? 'B' : 'A'));
  for (const [kit, report] of reports) await follower.hear(kit, kit, report);
  const shown = () => follower.games().map(({ saved, stall }) => [summary(saved), stall]);
  return { follower, shown, storedCount: (await storage.games.list()).length };
}

test('a kit that faces another program has no game, whatever it makes of its bytes', async () => {
  const { shown, storedCount } = await followPair([says('A', 'me', 'A5! E7')]);
  expect([shown(), storedCount]).toEqual([[], 0]);
});

test.each<[string, Report[], string]>([
  [
    'a restart, whose call the other kit takes for a shot',
    [
      ['B', undefined],
      says('A', 'me', 'A5! B1! E4'),
      original(says('B', 'me', 'E7', { number: 2 })),
    ],
    'B has restarted, or is no longer in this game.',
  ],
  [
    'an answer that contradicts a fleet',
    [says('A', 'me', 'A5! E7 B5'), original(says('B', 'them', 'A5! E7 B5'))],
    'B answered “miss” at B5, which contradicts its fleet.',
  ],
  [
    'a shot that arrived as another',
    [says('A', 'me', 'A5! E6'), original(says('B', 'them', 'A5! E7'))],
    'The two kits disagree about a move.',
  ],
])('a game with an original stalls on %s, and that is not recorded', async (_, after, cause) => {
  const opening = [says('A', 'me', 'A5!'), original(says('B', 'them', 'A5!'))];
  const { shown, storedCount } = await followPair([...opening, ...after]);
  expect([shown(), storedCount]).toEqual([[['A v B: A5', cause]], 1]);
});

test('a game has stalled while a shot goes unanswered, and only then', async () => {
  vi.useFakeTimers({ toFake: ['setTimeout'] });
  onTestFinished(() => void vi.useRealTimers());
  const firing = says('A', 'me', '', { phase: 'firing' });
  const { follower, shown } = await followPair([original(says('B', 'them', '')), firing]);
  vi.advanceTimersByTime(UNANSWERED_MS - 1);
  expect(shown()).toEqual([['B v A:', null]]);
  vi.advanceTimersByTime(1);
  expect(shown()).toEqual([['B v A:', 'A has had no answer to its shot.']]);
  await follower.hear('A', 'A', says('A', 'me', 'E4')[1]);
  expect(shown()).toEqual([['B v A:', null]]);
});
