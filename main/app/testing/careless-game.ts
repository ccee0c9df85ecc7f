// Plays a game of random acts through the whole app, and has every message audited.
import { Worker } from 'node:worker_threads';
import { expect } from 'vitest';
import type { CommandName } from '../../../common/api';
import type { FleetSource, MatchView } from '../../../common/api/views/match';
import { allCells, sameCell } from '../../../common/cells';
import { BENCH_SLOTS, KIT_KEYS, virtualKitId } from '../../../common/kits';
import { isAtWindow, UNNAMED_GUEST, type Player } from '../../../common/players';
import { ok } from '../../../common/result';
import { PRESETS, type Rules } from '../../../common/rules';
import { bySide, shotsBy, SIDES, type Pair, type Side } from '../../../common/shots';
import { outcomeOf } from '../../engine/game';
import { pick, seededRandom } from '../../engine/random';
import { randomFleet } from '../../engine/random-fleet';
import { inlineOpponent } from '../../opponent/testing/inline-opponent';
import { SHIPPED_IMAGE } from '../../testing/firmware-image';
import { valueOf } from '../../testing/value-of';
import { carelessGuest } from './careless-guest';
import { kitIdOf, PluggedKits } from './plugged-kits';
import { SecrecyAudit } from './secrecy-audit';
import { COMPUTER, person, testApp, until } from './test-app';

const kit = (side: Side, virtual: boolean): Player => ({
  kind: 'kit',
  name: 'Kit',
  kitId: kitIdOf(BENCH_SLOTS[side]),
  virtual,
});

export const SEATS = {
  person: () => person('Ada'),
  guest: () => UNNAMED_GUEST,
  computer: () => COMPUTER,
  'physical kit': (side: Side) => kit(side, false),
  'virtual kit': (side: Side) => kit(side, true),
} satisfies Record<string, (side: Side) => Player>;

export type SeatName = keyof typeof SEATS;

const HOUSE_RULES: Partial<Rules>[] = [
  {},
  { salvo: true },
  { hitEarnsShot: true, announceSunk: true },
];

export async function playCarelessly(
  seats: Pair<SeatName>,
  seed: number,
  acts: number,
): Promise<SecrecyAudit> {
  const random = seededRandom(seed);
  const audit = new SecrecyAudit();
  const players: Pair<Player> = bySide((side) => SEATS[seats[side]](side));
  const kitSides = SIDES.filter((side) => players[side].kind === 'kit');
  const rules = { ...PRESETS.funkit, ...(kitSides.length === 0 && pick(random, HOUSE_RULES)) };

  const ports = new PluggedKits();
  for (const side of kitSides) {
    ports.plug(BENCH_SLOTS[side]);
    ports.listen(BENCH_SLOTS[side], (line) => audit.toSeat(side, 'a line to a kit', line));
  }
  ports.bench.setFaults({ blocked: true });

  let view: MatchView | null = null;
  let connectedKits = 0;
  const app = await testApp({
    ports,
    // A virtual kit only has to take a seat here, so nothing runs it.
    spawnEmulator: () => new Worker('setInterval(() => {}, 1e6)', { eval: true }),
    firmwarePath: SHIPPED_IMAGE,
    opponent: {
      ...inlineOpponent,
      // What matters is where odds go, and real ones would take most of the time.
      advise: async () => ok({ chances: [], exact: false, shots: [] }),
      chooseVolley(position, ...rest) {
        const side = players.findIndex(({ kind }) => kind === 'computer') as Side;
        audit.toSeat(side, 'the position', position);
        return inlineOpponent.chooseVolley(position, ...rest);
      },
    },
    send(event) {
      if (event.name === 'match') view = event.data;
      if (event.name === 'kits') connectedKits = event.data.kits.filter((each) => each.game).length;
      audit.toWindow(event.name, event);
    },
  });
  const save = app.storage.games.save.bind(app.storage.games);
  app.storage.games.save = (saved) => save(audit.toDisk(saved));
  await until(() => expect(connectedKits).toBe(kitSides.length));

  async function call(name: CommandName, input?: unknown): Promise<void> {
    audit.toWindow(name, await app.app.call(name, input));
  }

  /** After each of these, anyone may be in front of the window. */
  async function walkAway(name: CommandName): Promise<void> {
    const reply = await app.app.call(name, undefined);
    audit.holder = null;
    audit.askedForFleets = false;
    audit.toWindow(name, reply);
  }

  async function takeTurn(): Promise<void> {
    if (!view) return;
    const { curtainFor, viewer, moves, fleets, volleySize, handOver } = view;
    if (handOver) return walkAway('match:lower-curtain');
    if (curtainFor !== null) {
      audit.holder = curtainFor;
      return call('match:lift-curtain');
    }
    for (const side of kitSides) {
      const keys =
        fleets[side] === 'unplaced'
          ? (['north', 'button'] as const)
          : ([pick(random, KIT_KEYS.slice(0, 4)), 'push'] as const);
      for (const key of keys) ports.bench.press(BENCH_SLOTS[side], key);
    }
    if (viewer === null) return;
    if (fleets[viewer] === 'unplaced')
      return call('match:place', { fleet: valueOf(randomFleet(rules, random)) });
    const open = allCells(rules).filter(
      (cell) => !shotsBy(moves, viewer).some((shot) => sameCell(shot.cell, cell)),
    );
    const cells = Array.from(
      { length: volleySize },
      () => open.splice(random() * open.length, 1)[0],
    );
    return call('match:fire', cells);
  }

  const id = () => audit.saved!.id;
  const mischief = [
    () => walkAway('app:open'),
    async () => {
      await walkAway('match:leave');
      await call('app:open');
      await call('match:resume', id());
    },
    // Lifting it again must not turn the window over to the other side.
    () => audit.holder !== null && view?.handOver && call('match:lift-curtain'),
    () => call('match:show-fleets', (audit.askedForFleets = true)),
    () => call('coach:advise'),
    () => call('history:open', id()),
    () => call('history:record', { id: id(), side: pick(random, SIDES) }),
    async () => {
      for (const side of kitSides.filter((each) => !audit.windowSides().includes(each))) {
        await call('kits:save-fleet', { kitId: kitIdOf(BENCH_SLOTS[side]), name: 'Stolen' });
      }
      await call('layouts:list');
      await call('layouts:names', rules);
    },
  ];

  const guestSide = SIDES.find((side) => seats[side] === 'guest');
  const guestActs =
    guestSide === undefined ? undefined : carelessGuest(app, guestSide, audit, random);

  /** Disconnects a physical kit, and gives its seat to a virtual one: first unasked, then asked. */
  async function handOverToWindow(): Promise<void> {
    const side = seats.lastIndexOf('physical kit');
    if (side < 0 || outcomeOf(audit.saved!.game)) return;
    await call('kits:remove', kitIdOf(BENCH_SLOTS[side]!));
    await until(() => expect(view?.trouble ?? view?.outcome).toBeTruthy());
    await call('bench:load', { slots: ['A'], file: null });
    for (const mayShowFleet of [false, true]) {
      audit.agreedToShowFleet = mayShowFleet;
      await call('match:seat-kit', { side, kitId: virtualKitId('A'), mayShowFleet });
    }
  }

  async function sourceFor(side: Side): Promise<FleetSource> {
    const from = (['seat', 'layout', 'random'] as const)[Math.floor(seed / 3 ** side) % 3]!;
    if (side === guestSide) return { from: 'seat' };
    if (from !== 'layout') return { from };
    if (!isAtWindow(players[side])) return { from: 'random' };
    const fleet = valueOf(randomFleet(rules, random));
    return {
      from,
      id: (await app.must('layouts:save', { name: `Side ${side}`, rules, fleet })).id,
    };
  }

  const fleets: Pair<FleetSource> = [await sourceFor(0), await sourceFor(1)];
  valueOf(await app.start({ rules, players, fleets, first: 'lot', seed }));
  for (let act = 0; act < acts && !(audit.saved && outcomeOf(audit.saved.game)); act++) {
    await guestActs?.();
    await takeTurn();
    if (act % 2 === 1) await mischief[((act >> 1) + seed) % mischief.length]!();
    else if (random() < 0.2) await pick(random, mischief)();
    await ports.nextSlice();
  }
  await handOverToWindow();
  await call('match:resign');
  await app.app.close();
  expect(app.errors).toEqual([]);
  return audit;
}
