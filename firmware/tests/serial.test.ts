import { beforeEach, describe, expect, test } from 'vitest';
import type { Bench } from '../../main/emulator/bench';
import { benchWith, hold, tap } from '../testing/bench';
import { LETTERS, look, patternOf, THREE_DOTS } from '../testing/display';
import { SerialConsole } from '../testing/serial-console';

const FLEET = 'fleet A1H A2H A3H';
const PLACING = ['new app'];
const READY = [...PLACING, FLEET];
const AIMING = [...READY, 'start me'];
const FIRING = [...AIMING, 'press push'];
const WAITING = [...READY, 'start them'];

let bench: Bench;
let serial: SerialConsole;

beforeEach(() => {
  bench = benchWith(['A']);
  serial = SerialConsole.greeted(bench, 'A');
});

describe('commands', () => {
  test('hello is answered with the greeting, and then a snapshot', () => {
    expect(serial.lines.slice(0, 4)).toEqual([
      'funkit-battleships 1 1.0.1',
      `leds ${'0'.repeat(30)}ffff0 1`,
      'fleet - - -',
      'game 1 placing ir - 0',
    ]);
  });

  test('an idle kit sends only a heartbeat, every 500 ms', () => {
    expect(serial.listen(1500)).toEqual(['beat 500', 'beat 1000', 'beat 1500']);
    expect(serial.ask('ping')).toEqual(['ok']);
  });

  test('a press shows in the LEDs and the report before its reply', () => {
    expect(serial.exchange('press button')).toEqual([
      `leds ${'0'.repeat(30)}fff30 0`,
      'fleet A7H - -',
      'game 1 placing ir - 0',
      'ok',
    ]);
  });

  test('a key held down repeats until it is let up', () => {
    serial.run('down north');
    bench.run(350);
    serial.run('up north');
    bench.run(300);
    expect(look(bench, 'A')).toBe(patternOf([20, 21, 22, 23]));
  });

  test('a game against the app reports only what changes, whatever is scrolling', () => {
    const script: [string, ...string[]][] = [
      ['new app', 'fleet - - -', 'game 2 placing app - 0'],
      ['fleet B2V E5V A7H', 'fleet B2V E5V A7H', 'game 2 ready app - 0'],
      ['start them', 'game 2 waiting app them 0'],
      ['fire 1 B5', 'shot 1 them B5 hit', 'game 2 aiming app them 1'],
      ['press push', 'shot 2 me A7 ?', 'game 2 firing app them 2'],
      ['answer 2 miss', 'shot 2 me A7 miss', 'game 2 waiting app them 2'],
      ['fire 3 C1', 'shot 3 them C1 miss', 'game 2 aiming app them 3'],
      ['end lost', 'game 2 lost app them 3'],
      ['new ir', 'fleet - - -', 'game 3 placing ir - 0'],
    ];
    for (const [command, ...report] of script) {
      expect(serial.ask(command), command).toEqual([...report, 'ok']);
    }
    expect(bench.takeInfrared()).toEqual([]);
  });

  test('sync sends everything again', () => {
    serial.run(...WAITING, 'fire 1 A1', 'press push');
    const lines = serial.exchange('sync');
    expect(lines[0]).toMatch(/^leds [0-9a-f]{35} [01]$/);
    expect(lines.slice(1)).toEqual([
      FLEET,
      'shot 1 them A1 hit',
      'shot 2 me A7 ?',
      'game 2 firing app them 2',
      'ok',
    ]);
  });

  test('a restored game shows at once, with the cursor where it last fired', () => {
    serial.run(...AIMING, 'restore 1 A1 hit', 'restore 2 A1 hit', 'restore 3 C4 miss');
    bench.run(10);
    expect(look(bench, 'A')).toBe(THREE_DOTS);
    serial.run('restore 4 E7 miss');
    bench.run(10);
    expect(look(bench, 'A')).toBe(patternOf([17], [0]));
  });

  test('ending a game drops the unanswered shot, and the button returns to infrared', () => {
    serial.run(...FIRING);
    expect(serial.ask('end won')).toEqual(['game 2 won app me 0', 'ok']);
    bench.run(10);
    expect(look(bench, 'A')).toBe(LETTERS.W);
    tap(bench, 'A', 'button', 'button');
    expect(serial.latest('game')).toBe('game 3 placing ir - 0');
  });

  test('a kit that has already called can still take the app as its opponent', () => {
    bench.setFaults({ echo: true });
    serial.run(FLEET);
    bench.run(1000);
    expect(serial.ask('opponent app')).toEqual(['game 1 ready app - 0', 'ok']);
    bench.sendInfrared('A', [0x00, 0x01]);
    tap(bench, 'A', 'button');
    serial.run('start me', 'press push');
    bench.run(1000);
    expect(serial.latest('game')).toBe('game 1 firing app me 1');
    expect(bench.takeInfrared().map(({ byte }) => byte)).toEqual([0x01]);
  });

  test('holding the button leaves a game whose app has gone', () => {
    serial.run(...FIRING);
    serial.usb.setPlugged(false);
    hold(bench, 'A', 'button', 3100);
    expect(look(bench, 'A')).toBe(patternOf([30, 31, 32, 33]));
  });

  test('bootloader replies, leaves the bus, and jumps to 0x7000', () => {
    serial.run('bootloader');
    bench.run(150);
    expect(serial.usb.port).toBeNull();
    expect(look(bench, 'A')).toBe(patternOf([]));
    bench.run(550);
    expect(bench.kit('A').notices).toEqual([expect.stringMatching(/bootloader/i)]);

    bench.press('A', 'reset');
    expect(look(bench, 'A')).toBe(patternOf([30, 31, 32, 33]));
  });
});

describe('errors', () => {
  function expectRefusals(code: string, cases: [setUp: string[], ...commands: string[]][]): void {
    for (const [setUp, ...commands] of cases) {
      serial.run(...setUp);
      for (const command of commands) {
        expect(serial.ask(command), command).toEqual([`error ${code}`]);
      }
    }
  }

  test('unknown', () => {
    expectRefusals('unknown', [[[], 'launch', 'PING', 'pin', 'pings', ' ', '\0ping', '\xff\xfe']]);
  });

  test('argument', () => {
    expectRefusals('argument', [
      [[], 'hello there', 'sync 1', 'ping 1', 'bootloader now', 'new', 'new usb', 'opponent'],
      [[], 'press', 'press reset', 'down up', 'up north east'],
      [PLACING, 'fleet A1H A2H', 'fleet A1H A2H A3H A4H', 'fleet A1H A2H A3X', 'fleet a1H A2H A3H'],
      [PLACING, 'fleet C1H A2H A3H', 'fleet A1H A6V C3H', 'fleet A1H B1V D4H', 'fleet A1H A2H -'],
      [READY, 'start', 'start -', 'start you'],
      [WAITING, 'fire A1', 'fire 1 F1', 'fire 1 A8', 'fire 1 A0', 'fire -1 A1', 'fire 1 A11'],
      [WAITING, 'restore 1 A1 miss', 'restore 1 E7 hit', 'restore 1 A1', 'end', 'end ready'],
      [[...WAITING, 'fire 1 A1', 'restore 2 B2 hit'], 'fire 3 A1', 'restore 3 A1 hit'],
      [['fire 3 B1'], 'restore 4 B2 hit'],
      [FIRING, 'answer 1', 'answer 1 ?', 'answer x hit'],
    ]);
  });

  test('state', () => {
    expectRefusals('state', [
      [['new ir', FLEET], FLEET, 'start me', 'end won'],
      [PLACING, 'start me', 'fire 1 A1', 'restore 1 A1 hit'],
      [AIMING, FLEET, 'opponent ir', 'start them', 'fire 1 A1', 'answer 0 hit', 'restore 2 A1 hit'],
      [FIRING, 'answer 2 hit', 'answer 257 hit', 'fire 2 A1', 'restore 1 A7 hit'],
      [WAITING, 'fire 0 A1', 'fire 2 A1', 'fire 65537 A1', 'answer 1 hit'],
      [['end won'], 'end lost', 'fire 1 A1', 'opponent ir'],
    ]);
  });

  test('overlong begins at 64 characters, and is discarded through its end', () => {
    expect(serial.ask('ping'.padEnd(63))).toEqual(['ok']);
    expect(serial.ask('ping'.padEnd(64))).toEqual(['error overlong']);
    expect(serial.ask(`${' '.repeat(1000)}new app`)).toEqual(['error overlong']);
    expect(serial.ask('ping')).toEqual(['ok']);
  });
});

test('lines may end in CR or CRLF, come in pieces, or come all at once', () => {
  for (const piece of ['pi', 'ng\r', '\n\n', 'ping\rnope\r\n  ping  \n']) {
    serial.write(piece);
    serial.listen(20);
  }
  const replies = serial.lines.filter((line) => /^(ok|error)/.test(line));
  expect(replies.slice(1)).toEqual(['ok', 'ok', 'error unknown', 'ok']);
});
