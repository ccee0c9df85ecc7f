// Tries one program, and ends.
import { parentPort, workerData } from 'node:worker_threads';
import type { Program } from '../../emulator/program/program';
import { behavesAsOriginal } from './recognise';

parentPort?.postMessage(behavesAsOriginal(workerData as Program));
