import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { afterAll, beforeAll, expect, test, vi } from 'vitest';
import { splicedUnchecked } from '../../../app/splicing/testing/programs';
import { makeHex } from '../../../emulator/hex';
import { program } from '../../../emulator/testing/programs';
import { signallerHex, splicedSignaller } from '../../../funkit/testing/signaller';
import { scratchFolder } from '../../../testing/scratch-folder';
import { runSubcommand } from '../testing/run-subcommand';
import { addEmulateCommand } from './emulate';
import { MirroredBench } from './mirrored-bench';

const folder = scratchFolder(afterAll);
const [PLAIN, SPLICED] = [join(folder, 'plain.hex'), join(folder, 'spliced.hex')];

const emulate = async (args: string[], script: string) =>
  (await runSubcommand(addEmulateCommand, ['emulate', ...args], script)).out;

const shows = async (args: string[], script: string) =>
  (await emulate([...args, '--json'], script))
    .trim()
    .split('\n')
    .map((line) => JSON.parse(line));

/** Such as `o0 #12`, by each LED's number. */
const litOf = ({ duty }: { duty: number[][] }): string =>
  duty
    .flat()
    .flatMap((share, led) => (share > 0.0003 ? `${share > 0.05 ? '#' : 'o'}${led}` : []))
    .join(' ');

beforeAll(() => {
  writeFileSync(PLAIN, signallerHex());
  writeFileSync(SPLICED, splicedSignaller().hex);
});

test('--mirror gives what the app decodes beside what the pins show, or null', async () => {
  const script = 'wait 400\npress A north\npress A button\npress B push\nshow\nshow';
  const [first, second] = await shows([SPLICED, PLAIN, '--mirror'], script);
  expect([first.ms, second.ms]).toEqual([860, 960]);
  for (const { A, B } of [first, second]) {
    expect([litOf(A), A.blue]).toEqual(['#12 o17', true]);
    expect([litOf(A.mirror), A.mirror.blue]).toEqual(['#12 o17', true]);
    expect(B.mirror).toBeNull();
  }
  expect((await shows([SPLICED], 'show'))[0].A).not.toHaveProperty('mirror');
  expect((await shows(['--mirror'], 'wait 400\nshow'))[0].A.mirror).toBeNull();
});

test('the mirror covers the same 100 ms, while the picture changes', async () => {
  const script = `wait 400\n${'hold A east\nshow\nrelease A east\nwait 33\n'.repeat(5)}`;
  for (const { A } of await shows([SPLICED, '--mirror'], script)) {
    const [pins, mirror] = [A, A.mirror].map(({ duty }) => duty.flat());
    pins.forEach((duty: number, led: number) => {
      expect(Math.abs(mirror[led] - duty)).toBeLessThan(0.01);
    });
  }
});

test('the link is attached again after a reset, and the mirror is drawn beside the kit', async () => {
  const picture = await emulate(
    [SPLICED, '--mirror'],
    'wait 400\npress A reset\nwait 400\npress A west\nshow',
  );
  expect(picture).toContain('A  blue off     USB  blue off');
  expect(picture).toContain('. # . . .       . # . . .');
});

test('an agent that has fallen silent is not shown as dark LEDs', async () => {
  const path = join(folder, 'silenced.hex');
  const image = program(
    'sei(); DDRB = 0x40; DDRC = 0x40; _delay_ms(400); cli();',
    'EMPTY_INTERRUPT(INT0_vect);',
  );
  writeFileSync(path, makeHex(splicedUnchecked(image)));
  const [before, after] = await shows([path, '--mirror'], 'wait 280\nshow\nwait 100\nshow');
  expect(litOf(before.A.mirror)).toBe('#0');
  expect([litOf(after.A), after.A.mirror, after.A.mirrorSilent]).toEqual(['#0', null, true]);
  expect(await emulate([path, '--mirror'], 'wait 500\nshow')).toContain('USB  no mirror');
});

test('a press travels over the link, and touches no pin', () => {
  const bench = new MirroredBench();
  const pins = vi.spyOn(bench.load('A', splicedSignaller().image), 'setControl');
  bench.run(400);
  bench.press('A', 'south');
  expect(bench.watch(100).A!.duty[22]).toBeGreaterThan(0.15);
  expect(pins).not.toHaveBeenCalledWith('south', true);
});
