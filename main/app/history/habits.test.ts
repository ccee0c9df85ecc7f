import { expect, test, vi } from 'vitest';
import { NO_HABITS } from '../../../common/habits';
import { PRESETS } from '../../../common/rules';
import type { SavedGame } from '../../engine/saved-game';
import { inlineOpponent } from '../../opponent/testing/inline-opponent';
import { sampleGame } from '../../storage/testing/samples';
import { COMPUTER, person, rowsFleet, testApp, until } from '../testing/test-app';

const FLEET_ADMIRAL = { kind: 'computer', name: 'Fleet Admiral', level: 'fleet-admiral' } as const;

const finished = (n: number, changes: Partial<SavedGame> = {}): SavedGame => ({
  ...sampleGame(n, Infinity),
  ...changes,
});
const fleetIn = ({ game }: SavedGame) => game.fleets[0];

/** Ada against the Fleet Admiral, who fires first. `asked` is the last thing that it was told. */
async function meeting(games: SavedGame[], folder?: string) {
  const chooseVolley = vi.fn(inlineOpponent.chooseVolley);
  const app = await testApp({ opponent: { ...inlineOpponent, chooseVolley } }, folder);
  for (const game of games) await app.storage.games.save(game);
  const asked = async () => {
    await until(() => expect(app.latest('match').turn).toBe(0));
    const [turn, , , , habits] = chooseVolley.mock.lastCall!;
    return { turn, habits };
  };
  const begin = (setup = {}) =>
    app.start({ players: [person('Ada'), FLEET_ADMIRAL], first: 1, ...setup });
  return { ...app, asked, begin };
}

test('is told of that player’s finished games on that board, and nothing of this one', async () => {
  const [older, newer] = [finished(1), finished(2)];
  const { begin, asked } = await meeting([
    newer,
    older,
    sampleGame(3, 4),
    finished(4, { players: [person('Bo'), COMPUTER] }),
    finished(5, { secondTry: true, assisted: true }),
    sampleGame(6, Infinity, PRESETS.classic),
  ]);
  await begin();
  const { turn, habits } = await asked();
  expect(turn).toEqual({ rules: PRESETS.funkit, shots: [], count: 1 });
  expect(habits?.fleets).toEqual([older, newer].map(fleetIn));
  expect(habits?.openings).toHaveLength(2);
});

test.each([
  ['by hand', undefined, [rowsFleet()]],
  ['by Shuffle', { from: 'shuffle' }, []],
] as const)(
  'a rematch knows the game just ended, with its fleet placed %s',
  async (_, origin, known) => {
    const { begin, asked, must, latest } = await meeting([]);
    await begin({ fleets: [{ from: 'seat' }, { from: 'random' }] });
    await must('match:place', { fleet: rowsFleet(), origin });
    expect((await asked()).habits).toEqual(NO_HABITS);
    await must('match:resign');
    await must('match:rematch');
    await must('match:place', { fleet: rowsFleet(2) });
    await until(() => expect(latest('match').turn).toBe(0));
    expect((await asked()).habits?.fleets).toEqual(known);
  },
);

test('a fleet that the set-up placed at random is no habit, but its game’s shots are', async () => {
  const choices = { fleets: ['random', 'seat'], first: 'lot' };
  const { must } = await meeting([finished(1, { choices })]);
  const habits = await must('history:habits', { name: 'Ada', rules: PRESETS.funkit });
  expect([Math.max(...habits.hiding), Math.max(...habits.shooting)]).toEqual([0, 1]);
});

test('a resumed game keeps what it began with, after a restart, more games and Forget', async () => {
  const first = await meeting([finished(1)]);
  await first.begin();
  const { habits } = await first.asked();
  const { id } = first.latest('match');
  await first.must('history:forget', 'Ada');
  await first.app.close();

  const { must, asked, begin } = await meeting([finished(2)], first.folder);
  await must('match:resume', id);
  await must('match:fire', [{ col: 0, row: 0 }]);
  expect(habits?.fleets).toHaveLength(1);
  expect((await asked()).habits).toEqual(habits);
  await begin();
  expect((await asked()).habits).toEqual(NO_HABITS);
});
