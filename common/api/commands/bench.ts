import { z } from 'zod';
import type { InfraredByte } from '../../infrared';
import { BENCH_SLOTS } from '../../kits';
import { SCRIPT_SPEEDS, type Timeline, type VariableChange } from '../../timeline';
import { everyVirtualKit, sends, takes } from '../declare';
import type { FileData } from '../files';
import {
  BENCH_LOGS,
  type BenchOutput,
  type ConsoleLine,
  type LogUpdate,
  type ScriptView,
  type SourceExcerpt,
} from '../views/bench';
import { file, nothing, programFile } from './inputs';

const chance = z.number().min(0).max(1);
const slot = z.enum(BENCH_SLOTS);
const name = z.string().max(300);
const variable = z.union([
  z.object({ name, address: z.int() }),
  z.object({ name, function: name.nullable() }),
]);

export const BENCH_COMMANDS = {
  /** A null file stands for our own firmware. */
  'bench:load': takes(
    z.object({ slots: z.array(slot).min(1).max(2), file: programFile.nullable() }),
    'none',
  ),
  'bench:copy': takes(z.object({ from: slot, to: slot }), 'none'),
  'bench:pause': takes(z.boolean(), 'none'),
  'bench:set-faults': takes(
    z.object({ blocked: z.boolean(), loss: chance, flip: chance, echo: z.boolean() }),
    'none',
  ),
  'bench:output': takes(nothing, everyVirtualKit).gives<BenchOutput>(),
  /** Null if the file cannot be found. */
  'bench:source': takes(
    z.object({ slot, file: z.string().max(255), line: z.int().min(0) }),
    'none',
  ).gives<SourceExcerpt | null>(),
  'bench:clear-log': takes(z.enum(BENCH_LOGS), 'none'),
  'bench:infrared-file': takes(nothing, everyVirtualKit).gives<FileData>(),
  'bench:restart': takes(nothing, 'none'),
  /** Pauses both kits at this moment, or the nearest that is kept. */
  'bench:seek': takes(z.number().min(0), everyVirtualKit),
  /** Goes to where a variable took its value. */
  'bench:find-change': takes(z.object({ slot, variable }), everyVirtualKit).gives<VariableChange>(),
  /** Kit A's port, and kit B takes the next. Null stops serving. */
  'bench:serve-gdb': takes(z.int().min(1).max(65_534).nullable(), everyVirtualKit),
  'bench:open-script': takes(file, everyVirtualKit),
  'bench:use-keys': takes(z.enum(['this-run', 'last-run']), everyVirtualKit),
  'bench:play-script': takes(z.boolean(), everyVirtualKit),
  'bench:set-playback': takes(
    z.object({ speed: z.enum(SCRIPT_SPEEDS), playsAfterBuild: z.boolean() }).partial(),
    'none',
  ),
};

export const BENCH_EVENTS = {
  infrared: sends<LogUpdate<InfraredByte>>(everyVirtualKit),
  console: sends<LogUpdate<ConsoleLine>>(everyVirtualKit),
  tones: sends<BenchOutput['tones']>(everyVirtualKit),
  timeline: sends<Timeline>(everyVirtualKit),
  script: sends<ScriptView>(everyVirtualKit),
};
