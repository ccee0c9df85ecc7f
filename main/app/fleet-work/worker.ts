// The entry point of the fleet worker's thread.
import { serveTasks } from '../../workers/serve-tasks';
import { FLEET_TASKS } from './tasks';

serveTasks(FLEET_TASKS);
