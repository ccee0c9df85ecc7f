// The entry point of the opponent's worker threads.
import { serveTasks } from '../../workers/serve-tasks';
import { TASKS } from '../tasks';

serveTasks(TASKS);
