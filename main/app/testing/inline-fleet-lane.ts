import type { FleetLane } from '../fleet-work/fleet-work';
import { FLEET_TASKS } from '../fleet-work/tasks';

/** The fleet tasks on the caller's own thread, for tests that have no built worker. */
export const inlineFleetLane: FleetLane = {
  run: async ({ name, args }) => Reflect.apply(FLEET_TASKS[name], undefined, args),
  close: async () => {},
};
