import type { KitGameView } from '../../../common/api/views/kits';

export type PhaseView = Pick<KitGameView, 'stage' | 'activity'>;

/** Until a game ends, our firmware and the original go through the same phases. */
export const PHASES_IN_PLAY = {
  placing: { stage: 'placing', activity: 'Placing ships' },
  ready: { stage: 'ready', activity: 'Fleet placed, waiting for an opponent' },
  aiming: { stage: 'battle', activity: 'Aiming' },
  firing: { stage: 'battle', activity: 'Fired, waiting for the answer' },
  waiting: { stage: 'battle', activity: 'Waiting for the other side' },
} satisfies Record<string, PhaseView>;
