import type { Improvement, LayoutRating } from '../../common/api/views/coach';
import { isComplete, type PartialFleet } from '../../common/ships';
import { attempt, call, listen } from '../state/bridge.svelte';
import type { Draft } from './draft.svelte';

/** Ships are often moved in quick succession, and each rating is many games' work. */
const DEBOUNCE_MS = 400;

/** Keeps a draft rated as it changes, and improves it on request. */
export class LayoutCoach {
  /** Undefined until the first few games have been played. */
  rating: LayoutRating | undefined = $state.raw();
  isFinal = $state(false);
  /** How many ships lie as in a game that the Fleet Admiral remembers. */
  shipsSeen = $state(0);
  isImproving = $state(false);
  problem: string | undefined = $state();
  private outcome: { fleet: PartialFleet; move: Improvement | null } | undefined = $state.raw();

  /** `inMatch` rates the draft against the opponent of the game in which it is being placed. */
  constructor(
    private readonly draft: Draft,
    private readonly inMatch: boolean,
  ) {
    $effect(() => {
      const { rules, fleet } = draft;
      this.rating = this.problem = undefined;
      this.isFinal = false;
      this.shipsSeen = 0;
      if (!isComplete(fleet)) return;
      let isLatest = true;
      let stopListening: (() => void) | undefined;
      const timer = setTimeout(async () => {
        stopListening = listen('rating-progress', (soFar) => (this.rating = soFar));
        void call('coach:ships-seen', { rules, fleet, inMatch }).then((seen) => {
          if (isLatest && seen.ok) this.shipsSeen = seen.value;
        });
        const rated = await call('coach:rate', { rules, fleet, inMatch });
        if (!isLatest) return;
        if (rated.ok) [this.rating, this.isFinal] = [rated.value, true];
        else this.problem = rated.error.message;
      }, DEBOUNCE_MS);
      return () => {
        isLatest = false;
        clearTimeout(timer);
        stopListening?.();
        void call('coach:cancel', 'improve');
        void call('coach:cancel', 'rate');
      };
    });
  }

  /** What Improve last did, while the fleet is as it left it. Null if it found no better place. */
  get improvement(): Improvement | null | undefined {
    return this.outcome?.fleet === this.draft.fleet ? this.outcome.move : undefined;
  }

  async improve(): Promise<void> {
    const { draft, inMatch } = this;
    const { rules, finished: fleet, locked } = draft;
    if (!fleet || this.isImproving) return;
    this.isImproving = true;
    const reply = await attempt('coach:improve', { rules, fleet, inMatch, locked });
    this.isImproving = false;
    const move = reply.ok ? reply.value : undefined;
    // The player may have picked a ship up, or locked this one, during the search.
    if (draft.finished !== fleet || (move && draft.locked.includes(move.ship))) return;
    if (move) draft.replace(move.fleet);
    if (move !== undefined) this.outcome = { fleet: draft.fleet, move };
  }
}
