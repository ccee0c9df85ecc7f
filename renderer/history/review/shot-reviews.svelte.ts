import type { Input } from '../../../common/api';
import type { ShotReview } from '../../../common/api/views/coach';
import { call, listen } from '../../state/bridge.svelte';

/** The review of one side's shots, which stops when the screen is left. */
export class ShotReviews {
  /** In order. The list grows as the results come. */
  shots: ShotReview[] = $state.raw([]);
  isComplete = $state(false);
  problem: string | undefined = $state();

  constructor(whose: () => Input<'coach:review'>) {
    $effect(() => {
      const { id, side } = whose();
      const stopListening = listen('shot-reviewed', (shot) => {
        const isNext = shot.id === id && shot.side === side && shot.index === this.shots.length;
        if (isNext) this.shots = [...this.shots, shot.review];
      });
      void call('coach:review', { id, side }).then((reviewed) => {
        if (reviewed.ok) [this.shots, this.isComplete] = [reviewed.value, true];
        else this.problem = reviewed.error.message;
      });
      return () => {
        stopListening();
        void call('coach:cancel', 'review');
      };
    });
  }
}
