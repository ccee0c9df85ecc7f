import type { MatchSetup } from '../../../common/api/views/match';
import { done, refuse, type Refusal, type Result } from '../../../common/result';
import type { Rules } from '../../../common/rules';
import { isRoomy } from '../../engine/random-fleet';
import type { SavedGame } from '../../engine/saved-game';
import type { TaskRequest } from '../../workers/messages';
import type { WorkerLane } from '../../workers/worker-lane';
import { setUpGame, type GivenFleets } from '../match/setup';
import type { FLEET_TASKS } from './tasks';

type Tasks = typeof FLEET_TASKS;

export type FleetLane = Pick<WorkerLane<Tasks>, 'run' | 'close'>;

export const CANCELLED = refuse({ code: 'cancelled', message: 'That was cancelled.' });

/** Runs the fleet tasks off the main thread. Roomy rules are checked at once, with no thread. */
export class FleetWork {
  private readonly closing = new AbortController();
  private latestCheck = new AbortController();

  constructor(private readonly lane: FleetLane) {}

  run<Name extends keyof Tasks>(
    name: Name,
    args: TaskRequest<Tasks, Name>['args'],
    signal = this.closing.signal,
  ): Promise<ReturnType<Tasks[Name]> | typeof CANCELLED> {
    return this.lane.run({ name, args }, signal).catch((error: unknown) => {
      if (signal.aborted || this.closing.signal.aborted) return CANCELLED;
      throw error;
    });
  }

  async checkRules(rules: Rules, signal?: AbortSignal): Promise<Result<void, Refusal>> {
    const checked = isRoomy(rules) ? done : await this.run('checkRules', [rules], signal);
    return checked.ok ? done : checked;
  }

  /** For rules that are being edited, where each check makes the one before it pointless. */
  checkLatestRules(rules: Rules): Promise<Result<void, Refusal>> {
    this.latestCheck.abort();
    this.latestCheck = new AbortController();
    return this.checkRules(rules, this.latestCheck.signal);
  }

  async setUpGame(setup: MatchSetup, given: GivenFleets): Promise<Result<SavedGame, Refusal>> {
    return isRoomy(setup.rules) ? setUpGame(setup, given) : this.run('setUpGame', [setup, given]);
  }

  close(): Promise<void> {
    this.closing.abort();
    return this.lane.close();
  }
}
