import type { KitGame, KitPhase } from '../../funkit/kit-link';

const ACTIVITIES: Record<KitPhase, string> = {
  placing: 'Placing ships',
  ready: 'Fleet placed, waiting for an opponent',
  aiming: 'Its turn to fire',
  firing: 'Fired, waiting for the answer',
  waiting: 'Waiting for the other side',
  won: 'Won. Its button starts a new game',
  lost: 'Lost. Its button starts a new game',
  abandoned: 'The other kit has left. Its button starts a new game',
};

export const describeActivity = (game: KitGame): string => ACTIVITIES[game.phase];
