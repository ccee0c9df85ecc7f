// Two physical kits play over infrared by random keys, and every display that the window is sent is
// judged against the fleets that they turn out to have placed.
import { expect } from 'vitest';
import type { AppEvent } from '../../../common/api';
import { cellIndex } from '../../../common/cells';
import { BENCH_SLOTS, KIT_KEYS, type LedFrame } from '../../../common/kits';
import { PRESETS } from '../../../common/rules';
import { shipCells, type Fleet } from '../../../common/ships';
import { pick, seededRandom } from '../../engine/random';
import { PluggedKits } from './plugged-kits';
import { testApp, until } from './test-app';

function framesIn(event: AppEvent): { kitId: string; frame: LedFrame | null }[] {
  if (event.name === 'kits') return event.data.kits;
  return event.name === 'frame' ? [event.data] : [];
}

/** Its lit cells are the first one, two or three ships, as they are while those are placed. */
function showsShipsOf(fleet: Fleet, { duty }: LedFrame): boolean {
  const lit = duty.flatMap((share, led) => (share > 0 ? led : [])).join();
  return fleet.some((_, last) => {
    const cells = fleet.slice(0, last + 1).flatMap(shipCells);
    const leds = cells.map((cell) => cellIndex(PRESETS.funkit, cell));
    return leds.sort((a, b) => a - b).join() === lit;
  });
}

/** Counts the displays that the window was sent before and after it chose Show fleets. */
export async function followCarelessly(seed: number) {
  const random = seededRandom(seed);
  const ports = new PluggedKits().plug('A').plug('B');
  const app = await testApp({ ports });
  const stages = () => app.latest('kits')?.kits.map(({ game }) => game?.stage);
  await until(() => expect(stages()).toEqual(['placing', 'placing']));

  async function press(slot: 'A' | 'B', key: (typeof KIT_KEYS)[number]): Promise<void> {
    ports.bench.press(slot, key);
    await ports.nextSlice();
  }

  for (const [side, slot] of BENCH_SLOTS.entries()) {
    while (stages()[side] === 'placing') await press(slot, pick(random, [...KIT_KEYS, 'button']));
  }
  await until(() => expect(stages()).toEqual(['battle', 'battle']));
  // The button calls up a fleet in battle, once it has skipped any text.
  const callUpFleets = async () => {
    for (let round = 0; round < 4; round++)
      for (const slot of BENCH_SLOTS) await press(slot, 'button');
  };
  await callUpFleets();
  const unasked = app.events.splice(0).flatMap(framesIn);
  await app.must('kits:show-fleets', true);
  await callUpFleets();
  const asked = app.events.flatMap(framesIn);

  const { fleets, players } = app.latest('kits').followed[0]!;
  const fleetOn = (kitId: string) =>
    fleets[players.findIndex(({ name }) => name.endsWith(kitId.slice(-4)))] as Fleet;
  const count = (sent: typeof asked) => {
    const frames = sent.flatMap(({ kitId, frame }) => (frame ? { kitId, frame } : []));
    const withShips = frames.filter(({ kitId, frame }) => showsShipsOf(fleetOn(kitId), frame));
    return { withShips: withShips.length, others: frames.length - withShips.length };
  };
  return { unasked: count(unasked), asked: count(asked) };
}
