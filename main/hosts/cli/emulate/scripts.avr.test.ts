import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { afterAll, beforeAll, describe, expect, it } from 'vitest';
import { CLEAN_LINK, KIT_CONTROLS } from '../../../../common/kits';
import { LiveBench } from '../../../emulator/live/live-bench';
import { readProgram } from '../../../emulator/program/read-program';
import { build, programSource } from '../../../emulator/testing/programs';
import { randomBelow, seededRandom } from '../../../engine/random';
import { scratchFolder } from '../../../testing/scratch-folder';
import { valueOf } from '../../../testing/value-of';
import { runSubcommand, type Run } from '../testing/run-subcommand';
import { addEmulateCommand } from './emulate';

/** Lights the west column's top LED while the button is down, prints what it hears, and ends on Q. */
const LAMP = `int heard;
int main(void) {
  full_speed(); start_usart(); DDRB = 0x40; DDRC = 0x40;
  for (;;) {
    PORTB = PIND & 0x80 ? 0 : 0x40;
    if (!(UCSR1A & _BV(RXC1)) || !(PIND & 0x80)) continue;
    char byte = UDR1;
    if (byte == 'Q') return 0;
    GPIOR2 = byte;
    heard++;
  }
}`;
const DARK = Array(7).fill('.....').join('/');
const LIT = `#${DARK.slice(1)}`;

const folder = scratchFolder(afterAll);
const [lamp, game] = [join(folder, 'lamp.out'), join(folder, 'game.out')];
let gameFile: Buffer;
beforeAll(() => {
  writeFileSync(lamp, build(LAMP, ['-g']).elf);
  gameFile = build(programSource('busy-game.c')).elf;
  writeFileSync(game, gameFile);
});

const emulate = (args: string[], ...lines: string[]): Promise<Run> =>
  runSubcommand(addEmulateCommand, ['emulate', ...args], lines.join('\n'));
const HOLD = ['wait 1', 'hold A button'];

describe('a script', () => {
  it('holds and releases keys, and passes in silence', async () => {
    const run = await emulate(
      [lamp, '--strict'],
      ...[...HOLD, `expect A ${LIT} # lit`, `EXPECT a ?${DARK.slice(1)}`],
      ...['release A button', `expect A ${DARK}`],
    );
    expect(run).toEqual({ out: '', err: '' });
  });

  it('fails at a mismatch, naming the line and drawing both pictures', async () => {
    const { out, refusal } = await emulate([lamp], ...HOLD, `expect A o?${DARK.slice(2)}`, 'show');
    expect(out).toBe('');
    expect(refusal!.split('\n')).toEqual([
      'Line 3: kit A does not show the expected picture.',
      'expected        seen            differs',
      'o ? . . .       # . . . .       X . . . .',
      ...Array(6).fill('. . . . .       . . . . .       . . . . .'),
      `To accept what was seen: expect A ${LIT}`,
    ]);
  });

  it('sends bytes, prints the console, and inspects', async () => {
    const { out } = await emulate(
      [lamp],
      ...HOLD,
      "send A 0x41 66 '#' 10 ' ' 'x' # hi",
      'inspect A',
    );
    expect(out).toMatch(
      /^A> AB#\nA at 31 ms\n {3}in main \(game.c:\d\)\n {3}RAM: 2 static, 2 stack, 1020 free\n {3}game.c:\n {5}heard = 6\n\nA> {2}x\n$/,
    );
  });

  it('says where a program stopped, and fails for it only under --strict', async () => {
    const lines = [...HOLD, "send A 'Q'"];
    const err = expect.stringMatching(
      /^A: The program returned from main.*\n {3}Stopped at 5\.1 ms, in main \(game.c:12\)\n$/,
    );
    expect(await emulate([lamp], ...lines)).toEqual({ out: '', err });
    expect(await emulate([lamp, '--strict'], ...lines)).toEqual({
      out: '',
      err,
      refusal: 'Failed under --strict: 1 notice, above.',
    });
  });

  it.each([
    ['calls a null pointer', 'void (*volatile call)(void); int main(void) { call(); }'],
    ['runs past its end', 'int main(void) { asm volatile("jmp 0x3000"); }'],
  ])('fails, once it has run to its end, if a program %s', async (_, source) => {
    const path = join(folder, 'crash.out');
    writeFileSync(path, build(source).elf);
    const { out, refusal } = await emulate([lamp, path], 'wait 10', 'show');
    expect(out).toMatch(/^110 ms/);
    expect(refusal).toBe('Failed: kit B crashed, as reported above.');
  });

  it('gives addresses for a .hex, and says where the names are', async () => {
    const hex = join(folder, 'lamp.hex');
    writeFileSync(hex, build(LAMP).hex);
    expect((await emulate([hex], ...HOLD, "send A 'Q'")).err).toMatch(
      /Stopped at 5\.1 ms, in 0x[\da-f]{4}\n {3}For functions and source lines, run the \.out/,
    );
  });

  it('puts notices, console text and fates in the JSON, each once', async () => {
    const { out } = await emulate(
      [lamp, '--json'],
      ...['wait 1', "send A 'h' 'Q'", 'show', 'hold A button', 'show', 'show'],
    );
    const stop = { kind: 'stop', stack: [{ function: 'main', file: 'game.c', line: 12 }] };
    const sent = (fate: string) => [104, 81].map((byte, index) => ({ id: index + 1, byte, fate }));
    const shows = out.trim().split('\n');
    expect(shows.map((line) => JSON.parse(line))).toMatchObject([
      { A: { console: '', notices: [], stopped: null }, irSent: sent('waiting') },
      { A: { console: 'h', notices: [stop], stopped: stop }, irSettled: sent('read') },
      { A: { console: '', notices: [], stopped: stop } },
    ]);
  });

  it.each([
    ['hold A', /hold takes a kit and a key/],
    ['send A', /send takes a kit and bytes/],
    ['send A 256', /"256" is not a byte/],
    ['send A 010', /"010" is not a byte/],
    ['send B 1', /no kit "B"/],
    ['expect A', /expect takes a kit and a picture/],
    ['expect A ..... .....', /no spaces/],
    ['expect A ...../.....', /7 rows.*has 2/],
    [`expect A ${DARK}.`, /row 7 has 6/],
    ['expect A \x1b[2J', /^Line 1: "\ufffd" cannot be in a picture/],
    ['link loss 2', /link takes/],
    ['constructor', /not a command/],
  ])('refuses %j', async (line, refusal) => {
    expect((await emulate([lamp], line)).refusal).toMatch(refusal);
  });
});

describe('a recording', () => {
  it('of kit B alone replays on the one kit that one program gives', async () => {
    const live = new LiveBench(1);
    const program = valueOf(readProgram(readFileSync(lamp)));
    live.load(1, { B: program });
    live.setControl('B', 'button', true);
    live.advance(100);
    const { script } = live.record('now')!;

    expect(script).toContain(`expect A ${LIT}`);
    expect(await emulate([lamp], script)).toEqual({ out: '', err: '' });
  });

  it.each([1, 2, 3])('replays to the same pictures, over a faulty link (seed %i)', async (seed) => {
    const program = valueOf(readProgram(gameFile));
    const random = seededRandom(seed);
    const live = new LiveBench(seed);
    live.load(1, { A: program, B: program });
    live.advance(33);
    live.configure({ faults: { ...CLEAN_LINK, flip: 0.7 } });
    live.load(2, { A: program, B: program });
    for (let move = 0; move < 30; move++) {
      const control = KIT_CONTROLS[randomBelow(random, 6)]!;
      live.setControl(move % 2 ? 'A' : 'B', control, random() < 0.6);
      if (move === 20) live.configure({ faults: { ...CLEAN_LINK, loss: 0.3 } });
      live.advance(randomBelow(random, 90));
    }
    const { script, outsider } = live.record('now')!;

    expect(outsider).toBeNull();
    expect(script).toMatch(/\nexpect A \S*#\S*\nexpect B \S*#\S*\n$/);
    expect(await emulate([game, game], script)).toEqual({ out: '', err: '' });
    const keyless = script.replace(/^hold.*/gm, '');
    expect((await emulate([game, game], keyless)).refusal).toMatch(/expected picture/);
  });
});
