import type { Worker } from 'node:worker_threads';
import { WorkerLane } from '../../workers/worker-lane';
import type { Opponent } from '../opponent';
import type { TASKS } from '../tasks';

/** `spawn` starts a thread on the built main.ts. */
export function createWorkerOpponent(spawn: () => Worker): Opponent {
  // Each kind of work has its own thread, so that slow work never holds up a move.
  const moves = new WorkerLane<typeof TASKS>(spawn);
  const advice = new WorkerLane<typeof TASKS>(spawn);
  const reviews = new WorkerLane<typeof TASKS>(spawn);
  const skills = new WorkerLane<typeof TASKS>(spawn);
  const ratings = new WorkerLane<typeof TASKS>(spawn);
  return {
    chooseVolley: (turn, level, seed, signal, habits) =>
      moves.run({ name: 'chooseVolley', args: [turn, level, seed, habits] }, signal),
    hideFleet: (rules, level, seed, signal, habits) =>
      moves.run({ name: 'hideFleet', args: [rules, level, seed, habits] }, signal),
    advise: (position, seed, signal) =>
      advice.run({ name: 'advise', args: [position, seed] }, signal),
    review: (position, onProgress, signal) =>
      reviews.run({ name: 'review', args: [position] }, signal, onProgress),
    reviewInstead: (position, shot, cell, signal) =>
      advice.run({ name: 'reviewInstead', args: [position, shot, cell] }, signal),
    skill: (position, signal) => skills.run({ name: 'skill', args: [position] }, signal),
    rateLayout: (request, onProgress, signal) =>
      ratings.run({ name: 'rateLayout', args: [request] }, signal, onProgress),
    improveLayout: (request, locked, seed, signal) =>
      ratings.run({ name: 'improveLayout', args: [request, locked, seed] }, signal),
    close: async () => {
      await Promise.all([moves, advice, reviews, skills, ratings].map((lane) => lane.close()));
    },
  };
}
