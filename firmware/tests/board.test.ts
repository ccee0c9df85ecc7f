import { describe, expect, test } from 'vitest';
import { readImage } from '../../main/testing/firmware-image';
import { benchWith, hold, tap } from '../testing/bench';
import { glance, look, pattern, patternOf, SOUTH_WEST } from '../testing/display';
import { cpuLoad, flood, keyLatencies, ramUse } from '../testing/measure';
import { SerialConsole } from '../testing/serial-console';

const firstShipInRow = (row: number): string => patternOf([0, 1, 2, 3].map((i) => 5 * row + i));

describe('the display', () => {
  test('is bright, dim or wholly dark, and the same in every 10 ms frame', () => {
    const bench = benchWith(['A']);
    tap(bench, 'A', 'button', 'north', 'north', 'push');
    const first = glance(bench, 'A', 10);
    expect(pattern(first)).toBe('..... ..... ..... .#... .#... .#... oooo.');
    for (let frame = 0; frame < 50; frame++) {
      glance(bench, 'A', 10).duty.forEach((duty, cell) => {
        expect(Math.abs(duty - first.duty[cell]!)).toBeLessThanOrEqual(0.02 * duty);
      });
    }
  });

  test('turns the blue LED off while the ship in hand overlaps', () => {
    const bench = benchWith(['A']);
    const blueAfter = (key: 'button' | 'north'): boolean => {
      tap(bench, 'A', key);
      return glance(bench, 'A').blue;
    };
    expect([blueAfter('button'), blueAfter('button'), blueAfter('north')]).toEqual([
      false,
      false,
      true,
    ]);
  });

  test('pulses a hit within the dim range, and holds a miss steady', () => {
    const bench = benchWith(['A']);
    const serial = SerialConsole.greeted(bench, 'A');
    serial.run('new app', 'fleet A1H A2H A3H', 'start me', 'restore 1 A7 hit');
    serial.run('restore 2 E7 miss', 'restore 3 A6 miss', 'restore 4 D7 miss', 'press north');
    bench.run(20);
    const frames = Array.from({ length: 140 }, () => glance(bench, 'A', 10).duty);
    const [hit, miss] = [SOUTH_WEST, SOUTH_WEST - 5].map((cell) => {
      const duties = frames.map((duty) => duty[cell]!);
      return { least: Math.min(...duties), most: Math.max(...duties) };
    });
    expect(miss!.least).toBeGreaterThanOrEqual(0.002);
    expect(miss!.most / miss!.least).toBeLessThan(1.05);
    expect(hit!.least).toBeGreaterThan(miss!.most);
    expect(hit!.most).toBeGreaterThan(3 * hit!.least);
    expect(hit!.most).toBeLessThanOrEqual(0.03);
  });

  test('shows what USB reports, on every screen', () => {
    const bench = benchWith(['A']);
    const serial = SerialConsole.greeted(bench, 'A');
    const compared = new Set<string>();
    const script = ['new app', 'press button', 'fleet A1H A2H A3H', 'start them', 'fire 1 B2'];
    script.push('press push', 'answer 2 hit', 'press east', 'fire 3 E5', 'press east');
    for (const command of [...script, 'press button', 'end won']) {
      serial.run(command);
      for (let frame = 0; frame < 60; frame++) {
        const line = serial.latest('leds')!;
        // The column that is lit at a change keeps its old levels until its turn ends.
        serial.listen(3);
        const measured = glance(bench, 'A', 10);
        // A change just before the end of the frame is reported just after it.
        serial.listen(3);
        if (serial.latest('leds') !== line) continue;
        const [, digits, blue] = line.split(' ');
        const errors = [...digits!].map((digit, cell) =>
          Math.abs(parseInt(digit, 16) ** 2 * 0.0008 - measured.duty[cell]!),
        );
        expect(Math.max(...errors), line).toBeLessThan(0.0002);
        expect(measured.blue).toBe(blue === '1');
        compared.add(line);
      }
    }
    expect(compared.size).toBeGreaterThan(25);
    expect(new Set([...compared].flatMap((line) => [...line.slice(5, 40)])).size).toBe(7);
  });
});

describe('the keys', () => {
  test('reach the LEDs within 30 ms and the host within 20', () => {
    const { lightMs, lineMs } = keyLatencies(40);
    expect(Math.max(...lightMs)).toBeLessThanOrEqual(30);
    expect(Math.max(...lineMs)).toBeLessThanOrEqual(20);
  });

  test('count a bouncing press and release once, and ignore a glitch', () => {
    const bench = benchWith(['A']);
    const bounce = (): void => {
      for (const ms of [0.3, 1.1, 0.6, 2.2]) {
        hold(bench, 'A', 'north', ms);
        bench.run(2.5 - ms);
      }
    };
    hold(bench, 'A', 'north', 5);
    bench.run(30);
    expect(look(bench, 'A')).toBe(firstShipInRow(6));
    bounce();
    hold(bench, 'A', 'north', 50);
    bench.run(3);
    bounce();
    bench.run(30);
    expect(look(bench, 'A')).toBe(firstShipInRow(5));
  });

  test.each([
    [300, 1],
    [350, 2],
    [600, 4],
  ])('held for %i ms, a direction moves %i cells', (ms, cells) => {
    const bench = benchWith(['A']);
    hold(bench, 'A', 'north', ms);
    bench.run(200);
    expect(look(bench, 'A')).toBe(firstShipInRow(6 - cells));
  });

  test('place no ship when the button is held through a reset', () => {
    const bench = benchWith(['A']);
    bench.kit('A').setControl('button', true);
    bench.press('A', 'reset');
    hold(bench, 'A', 'button', 500);
    expect(look(bench, 'A')).toBe(firstShipInRow(6));
    tap(bench, 'A', 'north', 'button');
    expect(look(bench, 'A')).toBe(patternOf([30, 31, 32], [25, 26, 27, 28]));
  });

  test('light nothing by being held, though they share the columns', () => {
    const bench = benchWith(['A']);
    for (const key of ['south', 'west'] as const) bench.kit('A').setControl(key, true);
    expect(pattern(glance(bench, 'A', 200))).toBe(firstShipInRow(6));
  });
});

describe('the budget', () => {
  test('the image stays below the bootloader', () => {
    expect(readImage().length).toBeLessThanOrEqual(28_672);
  });

  test('the stack leaves 128 bytes, with USB flooded', () => {
    expect(ramUse().freeBytes).toBeGreaterThanOrEqual(128);
  });

  test('the CPU sleeps when idle', () => {
    expect(cpuLoad(benchWith(['A']), 'A', 500).awakeShare).toBeLessThan(0.12);
  });

  test('a flood in a long game leaves every tick time to end, which echo rejection needs', () => {
    const bench = benchWith(['A']);
    const serial = SerialConsole.greeted(bench, 'A');
    serial.run('new app', 'fleet A1H A2H A3H', 'start me');
    for (let move = 1; move <= 66; move++) {
      const cell = 34 - ((move - 1) >> 1);
      const name = `${'ABCDE'[cell % 5]}${Math.floor(cell / 5) + 1}`;
      const hit = move % 2 === 0 && [2, 3, 5, 6, 7, 10, 11].includes(cell);
      serial.run(`restore ${move} ${name} ${hit ? 'hit' : 'miss'}`);
    }
    serial.write('press west\npress push\nanswer 67 hit\nfire 68 B1\n');
    expect(cpuLoad(bench, 'A', 1500, () => flood(serial)).longestAwakeMs).toBeLessThan(2);
  });
});
