import { expect, test } from 'vitest';
import type { MatchSetup } from '../../../common/api/views/match';
import { UNNAMED_GUEST } from '../../../common/players';
import { valueOf } from '../../testing/value-of';
import { person, rowsFleet, testApp } from '../testing/test-app';

const BY_HAND: MatchSetup['fleets'] = [{ from: 'seat' }, { from: 'seat' }];
const draft = { fleet: [null, rowsFleet()[1]!, null] };
const refused = (code: string) => ({ ok: false, error: expect.objectContaining({ code }) });

test('ships that are not yet ready outlast a restart, and only their owner is shown them', async () => {
  const before = await testApp();
  valueOf(await before.start({ players: [person('Ada'), person('Grace')], fleets: BY_HAND }));
  await before.must('match:lift-curtain');
  await before.must('match:keep-draft', draft);
  const { id } = before.latest('match');
  await before.app.close();

  const app = await testApp({}, before.folder);
  await app.must('match:resume', id);
  expect(app.latest('match')).not.toHaveProperty('draft');
  expect(await app.must('history:open', id)).not.toHaveProperty('drafts');
  await app.must('match:lift-curtain');
  expect(app.latest('match')).toMatchObject({ viewer: 0, draft });

  await app.must('match:place', { fleet: rowsFleet() });
  await app.must('match:lift-curtain');
  expect(app.latest('match').viewer).toBe(1);
  expect(app.latest('match')).not.toHaveProperty('draft');
});

test('an invitation is saved from the host’s first ship', async () => {
  const app = await testApp();
  valueOf(await app.start({ players: [person('Ada'), UNNAMED_GUEST], fleets: BY_HAND }));
  await app.must('match:keep-draft', draft);
  expect((await app.storage.games.get(app.latest('match').id))?.drafts).toEqual([draft, null]);
});

test('what a screen would not offer is refused all the same', async () => {
  const app = await testApp();
  valueOf(await app.start({ fleets: [{ from: 'seat' }, { from: 'random' }] }));
  const overlapping = rowsFleet().map((ship) => ({ ...ship, row: 0 }));
  expect(await app.call('match:keep-draft', { fleet: overlapping })).toEqual(refused('bad-draft'));
  expect(await app.call('match:resign')).toEqual(refused('not-under-way'));
  expect(await app.call('match:rename', 'Cadet')).toEqual(refused('same-name'));
  await app.must('match:place', { fleet: rowsFleet() });
  expect(await app.call('match:keep-draft', draft)).toEqual(refused('bad-draft'));
  expect(await app.call('match:rematch')).toEqual(refused('not-over'));
  await app.must('match:resign');
  expect(await app.call('match:resign')).toEqual(refused('not-under-way'));
});
