import type { Opponent } from '../opponent';
import { TASKS } from '../tasks';

/** Like a worker, it never answers before its caller has had the chance to abort. */
async function unlessAborted<T>(signal: AbortSignal, work: () => T): Promise<T> {
  await Promise.resolve();
  signal.throwIfAborted();
  return work();
}

/** The real opponent on the caller's own thread, for tests that have no built worker. */
export const inlineOpponent: Opponent = {
  chooseVolley: (turn, level, seed, signal, habits) =>
    unlessAborted(signal, () => TASKS.chooseVolley(turn, level, seed, habits)),
  hideFleet: (rules, level, seed, signal, habits) =>
    unlessAborted(signal, () => TASKS.hideFleet(rules, level, seed, habits)),
  advise: (position, seed, signal) => unlessAborted(signal, () => TASKS.advise(position, seed)),
  review: (position, onProgress, signal) =>
    unlessAborted(signal, () => TASKS.review(position, onProgress)),
  reviewInstead: (position, shot, cell, signal) =>
    unlessAborted(signal, () => TASKS.reviewInstead(position, shot, cell)),
  skill: (position, signal) => unlessAborted(signal, () => TASKS.skill(position)),
  rateLayout: (request, onProgress, signal) =>
    unlessAborted(signal, () => TASKS.rateLayout(request, onProgress)),
  improveLayout: (request, locked, seed, signal) =>
    unlessAborted(signal, () => TASKS.improveLayout(request, locked, seed)),
  close: () => Promise.resolve(),
};
