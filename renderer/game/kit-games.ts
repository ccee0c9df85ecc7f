// Games between two kits that the app carries, where infrared cannot.
import type { KitView } from '../../common/api/views/kits';
import type { Player } from '../../common/players';
import { PRESETS } from '../../common/rules';
import { attempt } from '../state/bridge.svelte';
import { go } from '../state/navigation.svelte';
import { session } from '../state/session.svelte';
import { leaveMatch, startMatch } from './match-actions';

const playerOn = ({ name, kitId, kind }: KitView): Player => ({
  kind: 'kit',
  name,
  kitId,
  virtual: kind === 'virtual',
});

/** Each kit plays with the fleet that is placed on it. */
export const playTogether = (one: KitView, other: KitView): Promise<void> =>
  startMatch({
    rules: PRESETS.funkit,
    players: [playerOn(one), playerOn(other)],
    fleets: [{ from: 'seat' }, { from: 'seat' }],
    first: 'first-ready',
  });

export async function restoreFollowedGame(id: string): Promise<void> {
  if (session.match) await leaveMatch();
  if (session.match) return;
  if ((await attempt('following:restore', id)).ok) await go({ section: 'play' });
}
