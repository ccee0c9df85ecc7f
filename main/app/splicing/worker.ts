// Splices one program, and ends.
import { readFileSync } from 'node:fs';
import { parentPort, workerData } from 'node:worker_threads';
import { readProgram } from '../../emulator/program/read-program';
import type { SpliceJob } from './splice-in-worker';
import { spliceProgram } from './splice-program';

const { program, fileName, agentPath } = workerData as SpliceJob;
const agent = readProgram(readFileSync(agentPath));
if (!agent.ok) throw new Error(agent.error.message);
// The flasher asks the owner about unbounded RAM, and need not splice again once it has its answer.
const options = { allowUnboundedRam: true };
parentPort?.postMessage(spliceProgram(program, agent.value.image, fileName, options));
