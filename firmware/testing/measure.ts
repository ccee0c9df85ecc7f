import { RAM_END, RAM_START } from '../../common/atmega32u2';
import type { BenchSlot, KitKey } from '../../common/kits';
import { Bench } from '../../main/emulator/bench';
import { seededRandom } from '../../main/engine/random';
import { readImage } from '../../main/testing/firmware-image';
import { benchWith, waitFor } from './bench';
import { SOUTH_WEST } from './display';
import { Player, playOut } from './player';
import { SerialConsole } from './serial-console';

const PAINT = 0xa5;
const PROBE_MS = 0.02;

export interface CpuLoad {
  awakeShare: number;
  longestAwakeMs: number;
}

/** Samples whether the CPU sleeps. `each` is called about once a millisecond. */
export function cpuLoad(bench: Bench, slot: BenchSlot, ms: number, each = () => {}): CpuLoad {
  const { core } = bench.kit(slot).chip;
  const probes = Math.round(ms / PROBE_MS);
  let [awake, stretch, longest] = [0, 0, 0];
  for (let probe = 0; probe < probes; probe++) {
    if (probe % 50 === 0) each();
    bench.run(PROBE_MS);
    stretch = core.state === 'sleeping' ? 0 : stretch + 1;
    if (stretch > 0) awake++;
    longest = Math.max(longest, stretch);
  }
  return { awakeShare: awake / probes, longestAwakeMs: longest * PROBE_MS };
}

/** Times from a key going down, at every point of the scan, to the LEDs and to the host. */
export function keyLatencies(presses: number): { lightMs: number[]; lineMs: number[] } {
  const bench = benchWith(['A']);
  const serial = SerialConsole.greeted(bench, 'A');
  const kit = bench.kit('A');
  const result = { lightMs: [] as number[], lineMs: [] as number[] };
  for (let press = 0; press < presses; press++) {
    const [key, newlyLit]: [KitKey, number] =
      press % 2 ? ['west', SOUTH_WEST] : ['east', SOUTH_WEST + 4];
    const pressedAt = bench.nowMs;
    const litBefore = kit.leds.read().lit[newlyLit]!;
    let lightMs: number | undefined;
    let lineMs: number | undefined;
    kit.setControl(key, true);
    waitFor(bench, 'response', () => {
      const lines = serial.listen(0.1);
      if (lines.some((line) => line.startsWith('leds'))) lineMs ??= bench.nowMs - pressedAt;
      if (kit.leds.read().lit[newlyLit]! > litBefore) lightMs ??= bench.nowMs - pressedAt;
      return lightMs !== undefined && lineMs !== undefined;
    });
    kit.setControl(key, false);
    serial.listen(20 + ((press * 0.37) % 10));
    result.lightMs.push(lightMs!);
    result.lineMs.push(lineMs!);
  }
  return result;
}

const FLOOD = 'sync\nfleet A1H A2H A3H\nhello\nrestore 1 A1 hit\n' + `${'x'.repeat(70)}\nup push\n`;

/** Keeps a kit's port as busy as it can be, with commands that leave its game alone. */
export function flood(serial: SerialConsole): void {
  if (serial.usb.backlog < 10_000) serial.write(FLOOD.repeat(100));
}

export interface RamUse {
  staticBytes: number;
  stackPeakBytes: number;
  freeBytes: number;
}

/** Over enumeration, a game on the infrared with the port flooded, and a game against the app. */
export function ramUse(): RamUse {
  const bench = new Bench();
  const kit = bench.load('A', readImage());
  kit.memory.fill(PAINT, RAM_START, RAM_END + 1);
  bench.load('B', readImage());
  const serial = SerialConsole.greeted(bench, 'A');

  const [a, b] = [new Player(bench, 'A', seededRandom(1)), new Player(bench, 'B', seededRandom(2))];
  a.placeFleet();
  flood(serial);
  b.placeFleet();
  playOut(a, b);

  serial.usb.close();
  serial.usb.open();
  serial.exchange('hello');
  serial.run('new app', 'press push', 'press button', 'fleet A1H A2H A3H', 'start them');
  serial.run('restore 1 A1 hit', 'down push', 'answer 2 hit', 'fire 3 B1', 'end won', 'sync');

  // The variables end where the paint begins.
  const staticEnd = Buffer.from(kit.memory).indexOf(Buffer.alloc(32, PAINT), RAM_START);
  if (staticEnd < 0) throw new Error('The stack has met the variables');
  return {
    staticBytes: staticEnd - RAM_START,
    stackPeakBytes: RAM_END - kit.lowestStackPointer,
    freeBytes: kit.lowestStackPointer + 1 - staticEnd,
  };
}
