import { PassThrough } from 'node:stream';
import { Command } from 'commander';
import { afterEach, expect, test, vi } from 'vitest';
import { REFERENCE } from '../../../opponent/testing/reference';
import { addCheckCommand } from '../check';
import { addAdviseCommand } from './advise';
import { runSubcommand } from '../testing/run-subcommand';

afterEach(() => vi.restoreAllMocks());

async function advise(args: string[], lines: string[]): Promise<Record<string, unknown>[]> {
  const { out } = await runSubcommand(addAdviseCommand, ['advise', ...args], lines.join('\n'));
  return out
    .trimEnd()
    .split('\n')
    .map((line) => JSON.parse(line));
}

const A_SHOT = { shot: expect.stringMatching(/^[A-J]([1-9]|10)$/) };

test.each([
  ['FUNKIT', ['--rules', 'funkit']],
  ['CLASSIC-A', []],
  ['CLASSIC-B', ['--no-sunk']],
])('--counts gives the reference counts for %s', async (ruleSet, args) => {
  const positions = REFERENCE.map(({ written }) => written).filter(
    (written) => written.ruleSet === ruleSet && written.shots.length > 0,
  );
  const lines = positions.map(({ shots }) => JSON.stringify(shots));
  expect(await advise([...args, '--counts'], lines)).toEqual(
    positions.map(({ layouts, cellCounts }) => ({ ...A_SHOT, layouts, cellCounts })),
  );
});

test('a seed repeats the answers, which vary from line to line', async () => {
  const lines = Array<string>(12).fill('[]');
  const replies = await advise(['--seed', '3'], lines);
  expect(replies).toEqual(lines.map(() => A_SHOT));
  expect(new Set(replies.map(({ shot }) => shot)).size).toBeGreaterThan(1);
  expect(await advise(['--seed', '3'], lines)).toEqual(replies);
});

test.each([
  ['', 'must be a JSON list'],
  ['E5', 'must be a JSON list'],
  ['{"cell":"E5"}', 'must be a JSON list'],
  ['[null]', 'Shot 1: write it like'],
  ['[{"result":"hit"}]', 'Shot 1: give its "cell"'],
  ['[{"cell":"5","result":"hit"}]', 'a column letter and a row number'],
  ['[{"cell":"E5","result":"splash"}]', '"miss", "hit" or "sunk"'],
  ['[{"cell":"K1","result":"miss"}]', 'K1 is off the board'],
  ['[{"cell":"A0","result":"miss"}]', 'column 1, row 0 is off the board'],
  ['[{"cell":"E5","result":"hit"},{"cell":"E6","result":"sunk"}]', 'Shot 2: give the "ship"'],
  ['[{"cell":"E5","result":"sunk","ship":"Carrier"}]', 'No layout of the fleet fits'],
])('the line %j gets an error, and the next is answered', async (line, message) => {
  expect(await advise([], [line, '[]'])).toEqual([
    { error: expect.stringContaining(message) },
    A_SHOT,
  ]);
});

test('answers each line before the next arrives', async () => {
  const input = new PassThrough();
  vi.spyOn(process, 'stdin', 'get').mockReturnValue(input as never);
  const reply = new Promise<string>((resolve) =>
    vi.spyOn(console, 'log').mockImplementation(resolve),
  );
  const program = new Command();
  addAdviseCommand(program);
  const running = program.parseAsync(['advise'], { from: 'user' });
  input.write('[{"cell":"a1","result":"hit"},{"cell":"B1","result":"miss"}]\r\n');
  expect(await reply).toBe('{"shot":"A2"}');
  input.end();
  await running;
});

test('--seen leads the Fleet Admiral, and no other level, to the fleet used before', async () => {
  const file = 'resources/fleets/classic-1.txt';
  const { out } = await runSubcommand(addCheckCommand, ['check', file, '--json']);
  const cells = JSON.parse(out).ships.flatMap((ship: { cells: string[] }) => ship.cells);
  const lines = Array<string>(8).fill('[]');
  const seen = ['--seed', '1', '--seen', file, '--seen', file];
  for (const { shot } of await advise([...seen, '--level', 'fleet-admiral'], lines)) {
    expect(cells).toContain(shot);
  }
  expect(await advise(seen, lines)).toEqual(await advise(['--seed', '1'], lines));
  const { err } = await runSubcommand(addAdviseCommand, ['advise', ...seen]);
  expect(err).toContain('Only --level fleet-admiral learns');
});

test('a --seen file that does not fit the rules is refused by name', async () => {
  const args = ['advise', '--level', 'fleet-admiral', '--seen', 'resources/fleets/funkit-1.txt'];
  expect(await runSubcommand(addAdviseCommand, args, '[]')).toMatchObject({
    out: '',
    refusal: expect.stringContaining('funkit-1.txt'),
  });
});

test('--salvo answers with a call for each ship, or as many as are asked for', async () => {
  const lines = ['[]', '{"shots":[],"count":2}', '{"shots":[],"count":6}'];
  expect(await advise(['--salvo'], lines)).toEqual([
    { shots: Array(5).fill(A_SHOT.shot) },
    { shots: Array(2).fill(A_SHOT.shot) },
    { error: expect.stringContaining('from 1 to 5') },
  ]);
});
