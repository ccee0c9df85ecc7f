import { copyFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { allCells } from '../../../common/cells';
import { PRESETS } from '../../../common/rules';
import { resign } from '../../engine/game';
import type { SavedGame } from '../../engine/saved-game';
import { idOf, sampleGame } from '../../storage/testing/samples';
import { COMPUTER, person, testApp, until } from '../testing/test-app';

const rules = PRESETS.funkit;

/** Ada, against the Admiral, who fires first. */
const finished = (n: number, changes: Partial<SavedGame> = {}): SavedGame => ({
  ...sampleGame(n, Infinity),
  ...changes,
});

async function appWith(games: SavedGame[], ...options: Parameters<typeof testApp>) {
  const app = await testApp(...options);
  for (const game of games) await app.storage.games.save(game);
  return app;
}

test('a search finds names as they are typed, and the filter only games to resume', async () => {
  const players = [person('Ada’s aunt'), COMPUTER] as const;
  const { must } = await appWith([
    finished(1, { players }),
    { ...sampleGame(2, 3), players },
    sampleGame(3, 3),
  ]);
  const found = async (query: object) =>
    (await must('history:list', { count: 9, ...query })).games.map(({ id }) => id);
  expect(await found({ search: "ada's" })).toEqual([idOf(2), idOf(1)]);
  expect(await found({ onlyResumable: true })).toEqual([idOf(3), idOf(2)]);
  expect(await found({ search: 'aunt', onlyResumable: true })).toEqual([idOf(2)]);
  expect(await must('history:list', { onlyResumable: true, count: 1 })).toMatchObject({ total: 2 });
});

test('the latest games to resume leave out those that are over, or only followed', async () => {
  const followed = [{ kind: 'infrared', name: 'Kit' }, person('Bo')] as const;
  const { must } = await appWith([
    ...[1, 2, 3].map((n) => sampleGame(n, 3)),
    { ...sampleGame(4, 3), players: followed },
    finished(5),
  ]);
  expect((await must('history:resumable', 2)).map(({ id }) => id)).toEqual([idOf(3), idOf(2)]);
});

test('the standings have every name, people first', async () => {
  const names = ['A', 'B', 'C', 'D', 'E'];
  const { must } = await appWith(
    names.map((name, n) => finished(n, { players: [person(name), COMPUTER] })),
  );
  const standings = await must('history:standings');
  expect(standings.map(({ name }) => name)).toEqual([...names.toReversed(), 'Cadet']);
});

test('one name in any case is one player, and a kit is a person only under a typed name', async () => {
  const kit = (name: string) => ({ kind: 'kit', name, kitId: 'virtual-A', virtual: true }) as const;
  const seats = [person('ada'), kit('ADA'), person('Ada'), kit('Virtual kit A')];
  const { must } = await appWith([
    ...seats.map((seat, n) => finished(n, { players: [seat, COMPUTER] })),
    finished(5, { players: [{ kind: 'infrared', name: 'Far kit' }, COMPUTER] }),
  ]);
  const people = (await must('history:standings')).filter(({ isPerson }) => isPerson);
  expect(people).toMatchObject([{ name: 'Ada', games: 3 }]);
  expect(await must('history:player', 'aDa')).toMatchObject([{ games: 3 }]);
  await must('history:forget', 'ADA');
  expect(await must('history:habits', { name: 'ada', rules })).toMatchObject({ games: 0 });
});

test('a sync tool’s copy of a game is listed, but counts once', async () => {
  const { must, folder } = await appWith([finished(1)]);
  const games = join(folder, 'games');
  copyFileSync(join(games, `${idOf(1)}.json`), join(games, 'game (conflicted copy).json'));
  expect(await must('history:list', { count: 9 })).toMatchObject({ total: 2 });
  expect(await must('history:standings')).toMatchObject([{ games: 1 }, { games: 1 }]);
  expect(await must('history:player', 'Ada')).toMatchObject([{ games: 1 }]);
  expect(await must('history:habits', { name: 'Ada', rules })).toMatchObject({ games: 1 });
});

test('a search finds a board however its size is typed, and Salvo among house rules', async () => {
  const { must } = await appWith([finished(1), sampleGame(2, 2, { ...rules, salvo: true })]);
  const count = async (search: string) => (await must('history:list', { search, count: 9 })).total;
  expect(await Promise.all(['5 x 7', '5X7', '5 × 7', 'salvo', '7 x 5'].map(count))).toEqual([
    2, 2, 2, 1, 0,
  ]);
});

test('a player’s record counts shots to win only where they sank the fleet', async () => {
  const [won, early] = [finished(2, { assisted: true }), sampleGame(3, 4)];
  const { must } = await appWith([
    won,
    { ...early, game: resign(early.game, 1) },
    sampleGame(4, 4),
    sampleGame(1, Infinity, PRESETS.classic),
  ]);
  const [funkit, classic] = await must('history:player', 'Ada');
  expect(classic).toMatchObject({ title: 'Classic', games: 1 });
  expect(funkit).toMatchObject({ title: 'Funkit', games: 2, wins: 2 });
  expect(funkit?.latest).toMatchObject([
    { shotsToWin: won.game.shots[0].length, assisted: true, opponent: 'Admiral' },
    { shotsToWin: null, won: true },
  ]);
});

test('each set of house rules has a record of its own', async () => {
  const { must } = await appWith([
    sampleGame(1, Infinity, { ...rules, salvo: true }),
    sampleGame(2, Infinity, { ...rules, hitEarnsShot: true }),
  ]);
  expect((await must('history:player', 'Ada')).map(({ title }) => title)).toEqual([
    expect.stringContaining('a hit earns another shot'),
    expect.stringContaining('Salvo'),
  ]);
});

describe('trying again', () => {
  const original = finished(1, { players: [person('Ada'), COMPUTER] });

  test.each([0, 1, original.game.shots[0].length - 1])('takes back shot %i', async (shot) => {
    const { must, latest } = await appWith([original]);
    const { moves } = await must('history:open', original.id);
    await must('history:try-again', { id: original.id, side: 0, shot });
    expect(latest('match')).toMatchObject({ moves: moves.slice(0, 2 * shot + 1), turn: 0 });
    expect(latest('match').fleets).toEqual([original.game.fleets[0], 'hidden']);
  });

  test('has a record that tells of the second try, and not of a hint', async () => {
    const fromVersion2 = finished(2, { secondTry: true, assisted: true });
    const { must, latest } = await appWith([original, fromVersion2]);
    await must('history:try-again', { id: original.id, side: 0, shot: 1 });
    for (const id of [latest('match').id, fromVersion2.id]) {
      const record = atob((await must('history:record', { id, side: 0 })).base64);
      expect(record).toContain('Second try:');
      expect(record).not.toContain('hint');
    }
  });

  test('takes back a whole volley, and seats the computer in place of a friend', async () => {
    const salvo = sampleGame(1, Infinity, { ...rules, salvo: true });
    const { must, latest } = await appWith([{ ...salvo, players: [person('Ada'), person('Bo')] }]);
    await must('history:try-again', { id: salvo.id, side: 0, shot: 1 });
    expect(latest('match').moves).toHaveLength(3);
    expect(latest('match').players).toMatchObject([person('Ada'), { kind: 'computer' }]);
  });

  test('changes neither the game, the standings, the progress nor the habits', async () => {
    const { must, call, latest, storage } = await appWith([original]);
    const figures = async () => [
      await storage.games.get(original.id),
      await must('history:standings'),
      await must('history:player', 'Ada'),
      await must('history:habits', { name: 'Ada', rules }),
    ];
    const before = await figures();
    await must('history:try-again', { id: original.id, side: 0, shot: 0 });
    for (const cell of allCells(rules)) {
      await until(() => expect(latest('match').turn).not.toBe(1));
      await call('match:fire', [cell]);
    }
    const { games } = await must('history:list', { search: 'second try', count: 9 });
    expect(games).toMatchObject([{ secondTry: true, outcome: { by: 'sinking' } }]);
    expect(await figures()).toEqual(before);
  });

  test('is refused for an unfinished game, whose fleets are still secret', async () => {
    const { call } = await appWith([sampleGame(1, 4)]);
    expect(await call('history:try-again', { id: idOf(1), side: 0, shot: 0 })).toMatchObject({
      error: { code: 'no-second-try' },
    });
  });
});

test('a review sends each shot as it is judged, and a volley’s shots share their odds', async () => {
  const salvo = sampleGame(1, Infinity, { ...rules, salvo: true });
  const { must, events } = await appWith([salvo]);
  const reviews = await must('coach:review', { id: salvo.id, side: 0 });
  const sent = events.flatMap(({ name, data }) => (name === 'shot-reviewed' ? data : []));
  expect(sent).toEqual(reviews.map((review, index) => ({ id: salvo.id, side: 0, index, review })));
  expect(reviews[2]?.odds).toEqual(reviews[0]?.odds);
  expect(reviews[3]?.odds).not.toEqual(reviews[0]?.odds);
});
