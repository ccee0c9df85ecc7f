import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { afterAll, beforeAll, describe, expect, it } from 'vitest';
import { MAX_FILE_BYTES } from '../../../../common/api/files';
import { compileToHex, programSource } from '../../../emulator/testing/programs';
import { scratchFolder } from '../../../testing/scratch-folder';
import { addEmulateCommand } from './emulate';
import { runSubcommand, type Run } from '../testing/run-subcommand';

const folder = scratchFolder(afterAll);
const [GAME, SPI, BAD, HUGE] = ['game', 'spi', 'bad', 'huge'].map((name) =>
  join(folder, `${name}.hex`),
) as [string, string, string, string];

const emulate = (args: string[], script = ''): Promise<Run> =>
  runSubcommand(addEmulateCommand, ['emulate', ...args], script);

async function shows(args: string[], script: string) {
  const { out } = await emulate([...args, '--json'], script);
  return out
    .trim()
    .split('\n')
    .map((line) => JSON.parse(line));
}

beforeAll(() => {
  writeFileSync(GAME, compileToHex(programSource('busy-game.c')));
  writeFileSync(SPI, compileToHex('int main(void) { for (;;) SPCR = _BV(SPE); }'));
  writeFileSync(BAD, '\n:02000000FFCF31\n');
  writeFileSync(HUGE, Buffer.alloc(MAX_FILE_BYTES + 5));
});

describe('emulate', () => {
  it('prints a line of JSON for each show, with the bytes sent since the last', async () => {
    const [first, second] = await shows(
      [GAME, GAME],
      'press A south\r\n\n# rest\nwait 400\nshow\nSHOW',
    );
    expect(Object.keys(first)).toEqual(['ms', 'A', 'B', 'ir']);
    expect([first.ms, second.ms]).toEqual([620, 720]);
    expect(first.A.duty.map((row: number[]) => row.length)).toEqual(Array(7).fill(5));
    expect(first.A.duty[1][0]).toBeGreaterThan(0.15);
    expect(first.A.blue).toBe(false);
    expect(first.ir).toEqual(
      expect.arrayContaining([
        expect.objectContaining({ from: 'A', byte: 5, fate: 'read' }),
        expect.objectContaining({ from: 'B', byte: 0, fate: 'read' }),
      ]),
    );
    expect(second.ir).toEqual([]);
  });

  it('draws one kit as text', async () => {
    const { out } = await emulate([GAME, '--ir-loss', '1'], 'press a east\nwait 400\nshow\n');
    expect(out.split('\n').slice(0, 4)).toEqual([
      '620 ms',
      'A  blue off',
      'o # . . .',
      '. . . . .',
    ]);
    expect(out).toMatch(/A sent 01 at 49\d\.\d ms, lost/);
  });

  it('runs two kits of the bundled firmware by default', async () => {
    const [{ A, B }] = await shows([], 'wait 1000\nshow');
    expect(Math.max(...A.duty.flat())).toBeGreaterThan(0);
    expect(B.duty.flat()).toEqual(A.duty.flat().map((duty: number) => expect.closeTo(duty)));
  });

  it('repeats a noisy run from its seed', async () => {
    const noisy = (seed: string) =>
      emulate([GAME, GAME, '--ir-flip', '1', '--seed', seed], 'wait 2000\nshow');
    expect(await noisy('1')).toEqual(await noisy('1'));
    expect(await noisy('1')).not.toEqual(await noisy('2'));
  });

  it('gives a notice once, on standard error', async () => {
    const { out, err } = await emulate([SPI], 'wait 10\nwait 10\n');
    expect([out, err]).toEqual(['', 'A: The program uses SPI, which is not modelled.\n']);
  });

  it.each([
    [BAD, /bad\.hex: Line 2: the checksum/],
    [HUGE, /over 1 MB/],
    [folder, /it is a folder/],
    [join(folder, 'absent.hex'), /no such file/],
  ])('refuses a file that it cannot use (%#)', async (file, refusal) => {
    expect((await emulate([GAME, file])).refusal).toMatch(refusal);
  });

  it.each([
    ['jump', /^Line 2: "jump" is not a command/],
    ['press B north', /no kit "B"\. Use A\./],
    ['press A up', /no key "up"/],
    ['press A', /takes a kit and a key/],
    ['wait -1', /takes milliseconds/],
    ['wait 99999999999', /takes milliseconds/],
    ['show A', /takes nothing/],
  ])('refuses "%s"', async (line, refusal) => {
    expect((await emulate([GAME], `wait 1\n${line}\nshow`)).refusal).toMatch(refusal);
  });
});
