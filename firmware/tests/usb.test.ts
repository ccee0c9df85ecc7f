import { describe, expect, test } from 'vitest';
import type { Bench } from '../../main/emulator/bench';
import { TICKS_PER_MS } from '../../main/emulator/chip/clock';
import { ControlPipe, type ControlRequest } from '../../main/emulator/usb/control-pipe';
import { seededRandom } from '../../main/engine/random';
import { benchWith, tap } from '../testing/bench';
import { look, patternOf } from '../testing/display';
import { Player, playOut } from '../testing/player';
import { SerialConsole } from '../testing/serial-console';

test('each kit enumerates within half a second, under a serial number of its own', () => {
  const bench = benchWith(['A', 'B']);
  bench.run(450);
  const [a, b] = [bench.kit('A').usb.port, bench.kit('B').usb.port];
  expect(a).toMatchObject({ vendorId: 0x1209, productId: 1, product: 'Funkit Battleships' });
  expect(a?.serialNumber).toMatch(/^FKB-[0-9A-F]{20}$/);
  expect(b?.serialNumber).not.toBe(a?.serialNumber);
  expect(bench.kit('A').notices).toEqual([]);
});

test('the kit says and does nothing until hello', () => {
  const bench = benchWith(['A']);
  const serial = new SerialConsole(bench, 'A');
  serial.write(`AT\r\nnew app\npress north\nhello again\n${'hello'.padEnd(80)}\n`);
  expect(serial.listen(1200)).toEqual([]);
  serial.exchange('hello');
  expect(serial.listen(50)).toContain('game 1 placing ir - 0');
  expect(look(bench, 'A')).toBe(patternOf([30, 31, 32, 33]));
});

test('closing the port silences the kit, releases its keys, and leaves nothing behind', () => {
  const bench = benchWith(['A']);
  const serial = SerialConsole.greeted(bench, 'A');
  serial.run('down north');
  serial.usb.reading = false;
  serial.write('ping\nnew a');
  bench.run(50);
  serial.usb.close();
  serial.usb.reading = true;
  serial.usb.open();
  expect(serial.listen(1200)).toEqual([]);
  expect(look(bench, 'A')).toBe(patternOf([25, 26, 27, 28]));
  expect(serial.exchange('hello')).toEqual(['funkit-battleships 1 1.0.1']);
});

test('a suspended bus leaves the USB clock running, and the kit comes back with its game', () => {
  const [PLLCSR, USBCON] = [0x49, 0xd8];
  const [PLL_LOCKED, UNFROZEN] = [0x03, 0x80];
  const bench = benchWith(['A']);
  SerialConsole.greeted(bench, 'A').run('new app');
  const board = bench.kit('A');
  board.usb.setPlugged(false);
  bench.run(20);
  expect([board.memory[PLLCSR], board.memory[USBCON]]).toEqual([PLL_LOCKED, UNFROZEN]);
  tap(bench, 'A', 'button');
  board.usb.setPlugged(true);
  const serial = SerialConsole.greeted(bench, 'A');
  expect([serial.latest('fleet'), serial.latest('game')]).toEqual([
    'fleet A7H - -',
    'game 2 placing app - 0',
  ]);
  expect(board.notices).toEqual([]);
});

test('USB interrupts that the bootloader left enabled are turned off', () => {
  const [USBCON, UDIEN] = [0xd8, 0xe2];
  const bench = benchWith(['A']);
  const { core } = bench.kit('A').chip;
  // The emulator clears UDIEN with the controller, which the real chip may not.
  core.tapWrite(USBCON, () => (core.data[UDIEN] = 0xff));
  SerialConsole.greeted(bench, 'A');
  expect(core.data[UDIEN]).toBe(0);
  expect(bench.kit('A').notices).toEqual([]);
});

test('a game goes the same with no host, a closed port, and a host that has stopped reading', () => {
  function play(arrange: (serial: SerialConsole) => void) {
    const bench = benchWith(['A', 'B']);
    const serial = SerialConsole.greeted(bench, 'A');
    arrange(serial);
    const random = seededRandom(5);
    const [a, b] = [new Player(bench, 'A', random), new Player(bench, 'B', random)];
    a.placeFleet();
    b.placeFleet();
    const { winner, falseResults, resultMs } = playOut(a, b);
    expect(falseResults).toBe(0);
    expect(Math.max(...resultMs)).toBeLessThanOrEqual(150);
    return { serial, game: { winner: winner.slot, a: a.shots, b: b.shots } };
  }

  const { game } = play(({ usb }) => usb.setPlugged(false));
  expect(play(({ usb }) => usb.close()).game).toEqual(game);
  const stalled = play(({ usb }) => (usb.reading = false));
  expect(stalled.game).toEqual(game);

  // On reading again, the host is told each move once, and then how the game stands.
  stalled.serial.usb.reading = true;
  const lines = stalled.serial.listen(200);
  const moves = game.a.length + game.b.length;
  expect(lines.filter((line) => line.startsWith('shot'))).toHaveLength(moves);
  const phase = game.winner === 'A' ? 'won' : 'lost';
  expect(stalled.serial.latest('game')).toBe(`game 1 ${phase} ir me ${moves}`);
});

describe('control requests', () => {
  const UDADDR = 0xe3;

  function enumerated(): Bench {
    const bench = benchWith(['A']);
    bench.run(450);
    return bench;
  }

  function send(bench: Bench, request: Omit<ControlRequest, 'name'>): number[] | 'stall' {
    const board = bench.kit('A');
    const pipe = new ControlPipe(board.chip.usb);
    pipe.address = board.memory[UDADDR]! & 0x7f;
    pipe.packetSize = 32;
    const transfer = pipe.transfer({ name: 'The request', ...request });
    for (;;) {
      const step = transfer.next();
      if (!step.done) bench.run(step.value / TICKS_PER_MS);
      else if (step.value.ok) return step.value.value;
      else if (step.value.error.stalled) return 'stall';
      else throw new Error(step.value.error.description);
    }
  }

  const descriptor = (value: number, length: number) => ({ type: 0x80, request: 6, value, length });

  test('the device has the class that Windows needs, and replies are cut to length', () => {
    const bench = enumerated();
    expect(send(bench, descriptor(0x100, 8))).toEqual([18, 1, 0, 2, 2, 2, 0, 32]);
    for (const length of [32, 64, 66]) {
      expect(send(bench, descriptor(0x200, length))).toHaveLength(length);
    }
    expect(send(bench, descriptor(0x200, 0xffff))).toHaveLength(67);
  });

  test('the line coding is kept', () => {
    const bench = enumerated();
    const payload = [0x00, 0xc2, 0x01, 0x00, 2, 1, 7];
    expect(send(bench, { type: 0x21, request: 0x20, payload })).toEqual([]);
    expect(send(bench, { type: 0xa1, request: 0x21, length: 7 })).toEqual(payload);
  });

  test('an endpoint can be halted and cleared', () => {
    const bench = enumerated();
    const status = () => send(bench, { type: 0x82, request: 0, index: 0x83, length: 2 });
    send(bench, { type: 0x02, request: 3, index: 0x83 });
    expect(status()).toEqual([1, 0]);
    send(bench, { type: 0x02, request: 1, index: 0x83 });
    expect(status()).toEqual([0, 0]);
    expect(SerialConsole.greeted(bench, 'A').ask('ping')).toEqual(['ok']);
  });

  test('the configuration can be dropped and set again', () => {
    const bench = enumerated();
    for (const value of [0, 1, 1]) {
      send(bench, { type: 0, request: 9, value });
      expect(send(bench, { type: 0x80, request: 8, length: 1 })).toEqual([value]);
    }
    expect(SerialConsole.greeted(bench, 'A').ask('ping')).toEqual(['ok']);
    expect(bench.kit('A').notices).toEqual([]);
  });

  test('anything else is stalled, and the next request is answered', () => {
    const bench = enumerated();
    for (const request of [
      descriptor(0x600, 10),
      descriptor(0x201, 9),
      descriptor(0x3ee, 18),
      { type: 0, request: 9, value: 2 },
      { type: 0, request: 3, value: 1 },
      { type: 0x82, request: 0, index: 0x84, length: 2 },
      { type: 0x21, request: 0x20, payload: [1, 2, 3] },
      { type: 0x21, request: 0x23, value: 100 },
      { type: 0xc0, request: 1, length: 4 },
    ]) {
      expect(send(bench, request), JSON.stringify(request)).toBe('stall');
      expect(send(bench, { type: 0x80, request: 0, length: 2 })).toEqual([0, 0]);
    }
  });
});
