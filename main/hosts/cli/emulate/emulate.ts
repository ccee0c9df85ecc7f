import { InvalidArgumentError, Option, type Command } from 'commander';
import { BENCH_SLOTS } from '../../../../common/kits';
import { BUILTIN } from '../../../app/workbench/program-file';
import { Bench } from '../../../emulator/bench';
import { MAX_GDB_PORT } from '../../../emulator/gdb/server';
import { resourcePath } from '../../paths';
import { inputLines } from '../input-lines';
import { loadProgram } from '../load-program';
import { CliRefusal, seedFrom, seedOption } from '../options';
import { GdbTime } from './gdb-time';
import { MirroredBench } from './mirrored-bench';
import { chanceOf, parseScriptLine } from '../../../app/workbench/script';
import { ScriptRunner } from './script-runner';

const SCRIPT_HELP = `
Commands are read from standard input, one a line. Time passes only by command.
  press A north     hold a key for 60 ms, then release it for 60 ms
                    (north, south, east, west, push, button or reset)
  hold A north      put a key down
  release A north   let it up
  wait 500          let that many milliseconds pass
  show              let 100 ms pass, then draw the displays (# bright, o dim)
  expect A PICTURE  let 100 ms pass, then fail unless the display matches: seven
                    rows of five joined by / (# bright, o dim, . dark, ? any)
  send A 0x41       play infrared bytes at a kit, 5 ms each
  link loss 0.1     set a fault: loss P, flip P, blocked on|off, echo on|off, seed N
  inspect A         print where the program is, its RAM and its global variables

Examples:
  printf 'wait 200\\npress A east\\nshow\\n' | battleships emulate game.hex --json
  battleships emulate game.out --strict < test.txt
  battleships emulate game.out game.out --gdb 3333 < test.txt`;

interface EmulateOptions {
  json?: boolean;
  strict?: boolean;
  mirror?: boolean;
  irLoss: number;
  irFlip: number;
  seed?: number;
  gdb?: number;
}

function parseChance(text: string): number {
  const chance = chanceOf(text);
  if (chance !== null) return chance;
  throw new InvalidArgumentError('A chance is a number from 0 to 1, such as 0.05.');
}

function parseGdbPort(text: string): number {
  const port = /^\d+$/.test(text) ? Number(text) : 0;
  if (port >= 1 && port <= MAX_GDB_PORT) return port;
  throw new InvalidArgumentError(
    `A port is a whole number from 1 to ${MAX_GDB_PORT}, such as 3333.`,
  );
}

async function runScript(
  runner: ScriptRunner,
  bench: Bench,
  lines: AsyncIterable<string>,
): Promise<void> {
  const slots = [...bench.kits.keys()];
  let lineNumber = 0;
  for await (const line of lines) {
    lineNumber++;
    const command = parseScriptLine(line, slots);
    const outcome = command.ok && command.value ? await runner.obey(command.value) : command;
    if (!outcome.ok) {
      const message = `Line ${lineNumber}: ${outcome.error}`;
      if (!process.stdin.isTTY) throw new CliRefusal(message);
      // A slip at the keyboard should not cost the kits their state, but a mismatch still fails.
      console.error(message);
      if (command.ok) process.exitCode = 1;
    }
    // Whatever was reading, such as `head`, has had enough.
    if (process.stdout.errored) return;
  }
}

async function runScriptUnderGdb(runner: ScriptRunner, bench: Bench, gdb: GdbTime): Promise<void> {
  gdb.onProgress = () => runner.updateKits();
  try {
    await runScript(runner, bench, gdb.pace(inputLines(), process.stdin.isTTY));
  } catch (error) {
    await gdb.finish((error as Error).message);
    throw error;
  }
  await gdb.finish();
}

async function emulate(
  a: string | undefined,
  b: string | undefined,
  options: EmulateOptions,
): Promise<void> {
  const names = a === undefined ? { A: BUILTIN, B: BUILTIN } : { A: a, B: b };
  // With no seed the link's faults are random, but a script on a clean link must still repeat exactly.
  const seeds = { seed: seedFrom(options), clockSeed: options.seed ?? 0 };
  const bench = new (options.mirror ? MirroredBench : Bench)({
    ...seeds,
    history: options.gdb !== undefined,
  });
  bench.setFaults({ loss: options.irLoss, flip: options.irFlip });
  for (const slot of BENCH_SLOTS) {
    const name = names[slot];
    const path = name === BUILTIN ? resourcePath('firmware', 'battleships.hex') : name;
    if (path !== undefined) bench.load(slot, await loadProgram(path));
  }
  const gdb = options.gdb === undefined ? undefined : await GdbTime.start(bench, options.gdb);
  const runner = new ScriptRunner(bench, options.json ?? false, gdb);
  const run = gdb ? runScriptUnderGdb(runner, bench, gdb) : runScript(runner, bench, inputLines());
  await run.finally(() => runner.finish());
  const { noticeCount, crashedSlots } = runner;
  if (options.strict && noticeCount > 0) {
    throw new CliRefusal(
      `Failed under --strict: ${noticeCount} ${noticeCount > 1 ? 'notices' : 'notice'}, above.`,
    );
  }
  if (crashedSlots.length > 0) {
    const kits = crashedSlots.length > 1 ? 'both kits' : `kit ${crashedSlots.join()}`;
    throw new CliRefusal(`Failed: ${kits} crashed, as reported above.`);
  }
}

export function addEmulateCommand(program: Command): void {
  program
    .command('emulate')
    .description('run one or two virtual funkits, as fast as they will go')
    .argument(
      '[A]',
      `a program, as ELF (game.out) or .hex, or "${BUILTIN}" (default: two kits of ${BUILTIN})`,
    )
    .argument('[B]', 'the same, for a second kit that faces the first')
    .option('--json', 'print each show as one line of JSON')
    .option('--strict', 'exit with 1 after any notice, not only after a crash')
    .option('--mirror', 'press keys over USB, and show what the app decodes, for spliced programs')
    .option('--ir-loss <p>', 'the chance that an infrared byte is lost', parseChance, 0)
    .option('--ir-flip <p>', 'the chance that an infrared byte has a bit flipped', parseChance, 0)
    .addOption(
      new Option(
        '--gdb <port>',
        'wait for avr-gdb on this port of 127.0.0.1, and on the next for kit B',
      )
        .argParser(parseGdbPort)
        .conflicts('mirror'),
    )
    .addOption(seedOption())
    .addHelpText('after', SCRIPT_HELP)
    .action(emulate);
}
