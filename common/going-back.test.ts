import { expect, test } from 'vitest';
import { obstacleToGoingBack } from './going-back';

const kit = (kind: string, standing = 'free') => ({ kitId: kind, kind, standing });
const game = (kitId: string, fleet: unknown) => ({ kitIds: [kitId], fleets: [fleet, 'unknown'] });

test.each([
  [undefined, {}],
  ['in-match', { kits: [kit('virtual', 'seated')] }],
  [undefined, { kits: [kit('virtual'), kit('physical', 'seated')] }],
  ['facing', { facing: { kitId: 'physical', slot: 'B' } }],
  ['hidden-fleets', { followed: [game('virtual', 'hidden')] }],
  [undefined, { followed: [game('virtual', []), game('physical', 'hidden')] }],
  ['gdb', { gdb: { attached: ['B'] } }],
  [undefined, { gdb: { attached: [] } }],
])('the obstacle is %s: %j', (code, change) => {
  const view = { kits: [kit('virtual')], facing: null, followed: [], gdb: null, ...change };
  expect(obstacleToGoingBack(view)?.code).toBe(code);
});
