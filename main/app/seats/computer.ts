import { setTimeout as pause } from 'node:timers/promises';
import type { PlayerOf } from '../../../common/players';
import type { Refusal, Result } from '../../../common/result';
import { shotsBy } from '../../../common/shots';
import { deriveSeed, seededRandom, STREAMS } from '../../engine/random';
import type { SavedGame } from '../../engine/saved-game';
import type { Opponent } from '../../opponent/opponent';
import type { Storage } from '../../storage/storage';
import type { Log } from '../handlers';
import { blindShot } from './blind-shot';
import type { Seat, Table } from './seat';

export interface ComputerServices {
  opponent: Opponent;
  storage: Pick<Storage, 'settings'>;
  log: Log;
}

/** The least time that a turn takes, so that a person can follow the game. */
const PACE_MS = 450;

const FAILED: Refusal = {
  code: 'computer-failed',
  message: 'The computer could not move. Leave the game and resume it to try again.',
};

export function computerSeat(
  { level }: PlayerOf<'computer'>,
  table: Table,
  { seed: gameSeed, habits }: Pick<SavedGame, 'seed' | 'habits'>,
  { opponent, storage, log }: ComputerServices,
): Seat {
  const seed = deriveSeed(gameSeed, STREAMS.computer, table.side);
  const leaving = new AbortController();
  const { signal } = leaving;
  let busy = false;
  let isWarm = false;

  async function hideFleet(): Promise<Result<void, Refusal>> {
    const fleet = await opponent.hideFleet(table.view().rules, level, seed, signal, habits);
    return fleet.ok ? table.place(fleet.value) : fleet;
  }

  async function takeTurn(): Promise<Result<void, Refusal>> {
    const { rules, moves, volleySize: count } = table.view();
    isWarm = true;
    const shots = shotsBy(moves, table.side);
    const shotSeed = deriveSeed(seed, shots.length);
    const paceMs = storage.settings.get().animation === 'off' ? 0 : PACE_MS;
    // The first half is idle, so that the search does not compete with drawing the last shot.
    const halfPace = (): Promise<void> => pause(paceMs / 2, undefined, { signal });
    await halfPace();
    const [cells] = await Promise.all([
      opponent.chooseVolley({ rules, shots, count }, level, shotSeed, signal, habits),
      halfPace(),
    ]);
    if (cells.ok) return table.fire(cells.value);
    if (cells.error.code !== 'impossible') return cells;
    return table.fire([blindShot(rules, shots, seededRandom(shotSeed))]);
  }

  /**
   * A thread's first move is its slowest by far: the code is not yet compiled, and the Fleet Admiral
   * has yet to study the player's past games. So one is made, and thrown away, while it is waiting.
   */
  function warmUp(): void {
    const { rules, volleySize: count } = table.view();
    isWarm = true;
    opponent
      .chooseVolley({ rules, shots: [], count }, level, seed, signal, habits)
      .catch(() => undefined);
  }

  function nextAction(): typeof takeTurn | undefined {
    const { fleets, turn } = table.view();
    if (fleets[table.side] === 'unplaced') return hideFleet;
    return turn === table.side ? takeTurn : undefined;
  }

  async function play(): Promise<void> {
    busy = true;
    try {
      for (let act = nextAction(); act && !signal.aborted; act = nextAction()) {
        const result = await act();
        // A resignation may have overtaken the shot, which is no fault.
        if (!result.ok && !table.view().outcome) throw new Error(result.error.message);
        table.setTrouble(null);
      }
      if (!isWarm && !signal.aborted) warmUp();
    } catch (error) {
      if (signal.aborted) return;
      log.error('The computer failed to move', error);
      table.setTrouble(FAILED);
    } finally {
      busy = false;
    }
  }

  return {
    update() {
      if (!busy) void play();
    },
    close: () => leaving.abort(),
  };
}
