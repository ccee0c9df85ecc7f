// Used by Vitest and by Playwright alike, so it imports neither.
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import type { Program } from '../../../emulator/program/program';
import { readProgram } from '../../../emulator/program/read-program';
import { build } from '../../../emulator/testing/programs';
import { appFolder } from '../../../hosts/paths';
import { valueOf } from '../../../testing/value-of';

/** Shortens the pauses and the text, as an owner might, so that a game takes seconds. */
export const QUICK = ['-DDEAF_MS=100', '-DSCROLL_STEP_MS=4'];

const SOURCE = join(appFolder(), 'main', 'app', 'original', 'testing', 'lookalike.c');

/** The .hex file of lookalike.c. */
export const lookalikeHex = (flags: string[] = []): Buffer =>
  build(readFileSync(SOURCE, 'utf8'), flags).hex;

export const lookalike = (flags: string[] = []): Program =>
  valueOf(readProgram(lookalikeHex(flags)));
