import { describe, expect, test, vi } from 'vitest';
import { allCells, cellName, parseCell } from '../../../common/cells';
import type { BenchSlot } from '../../../common/kits';
import { PRESETS } from '../../../common/rules';
import { DARK, GREETING, ScriptedPorts } from '../../funkit/testing/scripted-kit';
import { kitIdOf, PluggedKits } from '../testing/plugged-kits';
import { COMPUTER, person, rowsFleet, testApp, until, type TestApp } from '../testing/test-app';

const kit = (slot: BenchSlot) =>
  ({ kind: 'kit', name: slot, kitId: kitIdOf(slot), virtual: false }) as const;

const viewOfKit = (app: TestApp, slot: BenchSlot) =>
  app.latest('kits')?.kits.find(({ kitId }) => kitId === kitIdOf(slot));

const untilActivity = (app: TestApp, slot: BenchSlot, words: string) =>
  until(() => expect(viewOfKit(app, slot)?.game?.activity).toContain(words));

async function withKits(ports: PluggedKits, slots: BenchSlot[], folder?: string) {
  const app = await testApp({ ports }, folder);
  for (const slot of slots)
    await until(() => expect(viewOfKit(app, slot)?.game?.activity).toBeTruthy());
  return app;
}

/** By the board's own keys. Ships go on rows 5 to 7, as in `rowsFleet(4)`. */
function placeByHand({ bench }: PluggedKits, slot: BenchSlot): void {
  for (const key of ['north', 'north', 'button', 'north', 'button', 'button'] as const)
    bench.press(slot, key);
}

/** Lets any text finish, takes a step if asked to, and fires. */
function fireByHand({ bench }: PluggedKits, slot: BenchSlot, step?: 'north' | 'east'): void {
  bench.run(6000);
  if (step) bench.press(slot, step);
  bench.press(slot, 'push');
  bench.run(300);
}

const story = (moves: { side: number; result: string }[]) =>
  moves.map((m) => `${m.side}${m.result}`).join(' ');

describe('a kit as a seat', () => {
  test('stays hidden from a person at the window until the game ends', async () => {
    const ports = new PluggedKits().plug('A');
    const app = await withKits(ports, ['A']);
    await app.start({
      players: [person('Ada'), kit('A')],
      fleets: [{ from: 'random' }, { from: 'seat' }],
    });
    app.events.length = 0;

    placeByHand(ports, 'A');
    await until(() => expect(app.latest('match').turn).toBe(0));
    await app.must('match:fire', [parseCell('A5')]);
    await untilActivity(app, 'A', 'Aiming');
    fireByHand(ports, 'A');
    await until(() => expect(app.latest('match').moves).toHaveLength(2));

    const kitId = kitIdOf('A');
    for (const reply of [
      await app.call('kits:save-fleet', { kitId, name: 'Stolen' }),
      await app.call('kits:control', { kitId, control: 'button', down: true }),
    ]) {
      expect(reply).toMatchObject({ error: { code: 'secret' } });
    }
    expect(JSON.stringify(app.events)).not.toContain('duty');
    expect(app.latest('match').fleets[1]).toBe('hidden');

    await app.must('match:resign');
    await untilActivity(app, 'A', 'Won');
    expect(app.latest('match').fleets[1]).toEqual(rowsFleet(4));
    expect(viewOfKit(app, 'A')?.frame?.duty).toHaveLength(35);
  });

  test.each([
    ['places again a fleet that its opponent could have watched', person('Ada'), 'unplaced'],
    ['keeps that fleet against the computer', COMPUTER, rowsFleet(4)],
  ])('%s', async (_name, opponent, fleet) => {
    const ports = new PluggedKits().plug('A');
    const app = await withKits(ports, ['A']);
    placeByHand(ports, 'A');
    await until(() => expect(viewOfKit(app, 'A')?.game?.shipsPlaced).toBe(3));
    await app.start({
      players: [opponent, kit('A')],
      fleets: [{ from: 'random' }, { from: 'seat' }],
    });
    await untilActivity(app, 'A', fleet === 'unplaced' ? 'Placing' : 'Aiming');
    expect((await app.storage.games.get(app.latest('match').id))?.game.fleets[1]).toEqual(fleet);
  });

  test('is given its game back after a power cut, on another port', async () => {
    const ports = new PluggedKits().plug('A');
    const app = await withKits(ports, ['A']);
    await app.start({ players: [kit('A'), COMPUTER] });
    await untilActivity(app, 'A', 'Aiming');
    fireByHand(ports, 'A');
    await until(() => expect(app.latest('match').moves).toHaveLength(2));

    ports.unplug('A');
    await until(() => expect(app.latest('match').trouble?.code).toBe('kit-absent'));
    ports.plug('A');
    await until(() => expect(app.latest('match').trouble).toBeNull());
    await untilActivity(app, 'A', 'Aiming');
    fireByHand(ports, 'A', 'north');
    await until(() => expect(app.latest('match').moves).toHaveLength(4));
    expect(app.latest('match').moves[2]!.cell).toEqual(parseCell('A6'));

    await app.must('match:leave');
    await untilActivity(app, 'A', 'Placing');
  });

  test('does not resign a game that is resumed as soon as it is left', async () => {
    const app = await withKits(new PluggedKits().plug('A'), ['A']);
    await app.start({ players: [kit('A'), COMPUTER] });
    await untilActivity(app, 'A', 'Aiming');
    const { id } = app.latest('match');
    app.events.length = 0;
    await app.must('match:leave');
    await app.must('match:resume', id);
    await until(() => expect(JSON.stringify(app.events)).toContain('Placing'));
    await untilActivity(app, 'A', 'Aiming');
    expect(app.latest('match').outcome).toBeNull();
  });

  test('resigns when its button is held', async () => {
    const ports = new PluggedKits().plug('A');
    const app = await withKits(ports, ['A']);
    await app.start({ players: [kit('A'), COMPUTER] });
    await untilActivity(app, 'A', 'Aiming');
    ports.bench.kit('A').setControl('button', true);
    await until(() => expect(app.latest('match').outcome).toMatchObject({ winner: 1 }));
    await untilActivity(app, 'A', 'Placing');
  });

  test('gives its seat to another kit, which takes up the game', async () => {
    const ports = new PluggedKits().plug('A').plug('B');
    const app = await withKits(ports, ['A', 'B']);
    await app.start({ players: [{ ...kit('A'), name: 'Funkit 000A' }, COMPUTER] });
    await untilActivity(app, 'A', 'Aiming');
    fireByHand(ports, 'A');
    await until(() => expect(app.latest('match').moves).toHaveLength(2));
    const change = { side: 0, kitId: kitIdOf('B'), mayShowFleet: false } as const;
    expect(await app.call('match:seat-kit', change)).toMatchObject({
      error: { code: 'seat-taken' },
    });

    ports.unplug('A');
    await until(() => expect(app.latest('match').trouble?.code).toBe('kit-absent'));
    await app.must('match:seat-kit', change);
    await untilActivity(app, 'B', 'Aiming shot 2');
    fireByHand(ports, 'B', 'north');
    await until(() => expect(app.latest('match').moves).toHaveLength(4));
    const { players } = (await app.storage.games.get(app.latest('match').id))!;
    expect(players[0]).toMatchObject({ kitId: kitIdOf('B'), name: 'Funkit 000B' });
  });

  test('plays another kit through the app, and whoever places first starts', async () => {
    const ports = new PluggedKits().plug('A').plug('B');
    ports.bench.setFaults({ blocked: true });
    const app = await withKits(ports, ['A', 'B']);
    await app.start({
      players: [kit('A'), kit('B')],
      fleets: [{ from: 'seat' }, { from: 'seat' }],
      first: 'first-ready',
    });
    placeByHand(ports, 'B');
    await until(() => expect(app.latest('match').fleets).toEqual(['unplaced', 'hidden']));
    placeByHand(ports, 'A');
    for (const slot of ['B', 'A'] as const) {
      await untilActivity(app, slot, 'Aiming');
      fireByHand(ports, slot);
    }
    await until(() => expect(story(app.latest('match').moves)).toBe('1hit 0hit'));
    expect(app.latest('match').fleets).toEqual(['hidden', 'hidden']);
    await app.must('match:show-fleets', true);
    expect(app.latest('match').fleets).toEqual([rowsFleet(4), rowsFleet(4)]);
  });

  test('is named as faulty if it rewrites the game, which is kept', async () => {
    const ports = new ScriptedPorts();
    ports.answerToHello = [GREETING, DARK, 'fleet A1H A2H A3H', 'game 1 aiming app me 0'];
    const app = await testApp({ ports });
    const layout = await app.must('layouts:save', {
      name: 'Rows',
      rules: PRESETS.funkit,
      fleet: rowsFleet(),
    });
    await app.start({
      players: [kit('A'), COMPUTER],
      fleets: [{ from: 'layout', id: layout.id }, { from: 'random' }],
    });

    ports.plug('/dev/kit', kitIdOf('A'));
    await untilActivity(app, 'A', 'Aiming');
    ports.kitAt('/dev/kit').say('shot 1 me E7 hit', 'game 1 waiting app me 1');
    await until(() => expect(app.latest('match').trouble?.code).toBe('kit-faulty'));
    expect(app.latest('match').moves).toEqual([]);
    expect((await app.must('history:list', { onlyResumable: true, count: 9 })).games).toHaveLength(
      1,
    );
  });

  test('shows nothing of a game that it still holds from before a crash', async () => {
    const ports = new ScriptedPorts();
    ports.answerToHello = [GREETING, DARK, 'fleet A1H A2H A3H', 'game 1 aiming app me 0'];
    ports.plug('/dev/kit', kitIdOf('A'));
    const app = await testApp({ ports });
    await until(() => expect(ports.kitAt('/dev/kit').commands).toEqual(['new ir']));
    expect(JSON.stringify(app.events)).not.toContain('duty');
    ports.kitAt('/dev/kit').say('fleet - - -', 'game 2 placing ir - 0', 'ok');
    await until(() =>
      expect(viewOfKit(app, 'A')).toMatchObject({ standing: 'free', game: { stage: 'placing' } }),
    );
  });

  test('is refused other rules', async () => {
    const { start } = await testApp();
    expect(await start({ rules: PRESETS.classic, players: [kit('A'), COMPUTER] })).toMatchObject({
      error: { code: 'kit-rules' },
    });
  });
});

describe('following a game over infrared', () => {
  const followed = (app: TestApp) => app.latest('kits').followed.map(({ moves }) => story(moves));

  function playThreeMoves(ports: PluggedKits): void {
    placeByHand(ports, 'A');
    placeByHand(ports, 'B');
    fireByHand(ports, 'A');
    fireByHand(ports, 'B', 'east');
    fireByHand(ports, 'A', 'north');
  }

  test('joins in mid-game with one kit attached, and hides its fleet until asked', async () => {
    const ports = new PluggedKits().plug('A', { unseen: true }).plug('B');
    playThreeMoves(ports);
    const app = await withKits(ports, ['B']);
    await until(() => expect(followed(app)).toEqual(['1hit 0hit 1hit']));
    const [game] = app.latest('kits').followed;
    expect(game!.fleets).toEqual(['hidden', 'unknown']);
    await app.must('kits:show-fleets', true);
    expect(app.latest('kits').followed[0]!.fleets).toEqual([rowsFleet(4), 'unknown']);
    expect((await app.must('history:list', { onlyResumable: true, count: 9 })).games).toEqual([]);
  });

  test('does not bring back a running game that is deleted', async () => {
    const ports = new PluggedKits().plug('A').plug('B');
    playThreeMoves(ports);
    const app = await withKits(ports, ['A', 'B']);
    await until(() => expect(followed(app)).toEqual(['0hit 1hit 0hit']));
    const { id } = app.latest('kits').followed[0]!;
    await app.must('history:delete', id);
    fireByHand(ports, 'B', 'east');
    await until(() => expect(followed(app)).toEqual(['0hit 1hit 0hit 1miss']));
    expect(await app.storage.games.list()).toEqual([]);
  });

  test('is abandoned when a kit is taken for another game, but not when one is disconnected', async () => {
    const ports = new PluggedKits().plug('A').plug('B');
    playThreeMoves(ports);
    ports.bench.setFaults({ blocked: true });
    const app = await withKits(ports, ['A', 'B']);
    const games = () => app.latest('kits').followed;
    await until(() => expect(games()[0]?.kitIds).toHaveLength(2));
    const { port } = viewOfKit(app, 'A')!;
    await app.must('kits:remove', kitIdOf('A'));
    expect(games()).toMatchObject([{ abandoned: false, kitIds: [kitIdOf('B')] }]);
    await app.must('kits:connect', port);
    await until(() => expect(games()).toMatchObject([{ kitIds: { length: 2 } }]));

    await app.start({ players: [kit('A'), COMPUTER] });
    await until(() => expect(games()).toMatchObject([{ abandoned: true }]));
  });

  test('saves a burst of reports once, and not one by one', async () => {
    const ports = new ScriptedPorts();
    ports.plug('/dev/kit', kitIdOf('A'));
    const app = await testApp({ ports });
    await untilActivity(app, 'A', 'Placing');
    const save = vi.spyOn(app.storage.games, 'save');
    const reports = Array.from({ length: 30 }, (_, index) => [
      `shot 1 me ${cellName(allCells(PRESETS.funkit)[index]!)} miss`,
      'game 1 waiting ir me 1',
    ]);
    ports.kitAt('/dev/kit').say('fleet A1H A2H A3H', ...reports.flat());
    await until(() =>
      expect(app.latest('kits').followed[0]?.moves[0]?.cell).toEqual(parseCell('E6')),
    );
    expect(save).toHaveBeenCalledOnce();
  });

  test('keeps one record of two kits’ game, across a restart of the app', async () => {
    const ports = new PluggedKits().plug('A');
    const first = await withKits(ports, ['A']);
    ports.plug('B');
    playThreeMoves(ports);
    await until(() => expect(first.latest('kits').followed[0]?.players[1].name).toMatch(/^Funkit/));
    const { id } = first.latest('kits').followed[0]!;
    await first.app.close();

    fireByHand(ports, 'B', 'east');
    ports.unplug('A');
    const second = await withKits(ports, ['B'], first.folder);
    await until(() => expect(followed(second)).toEqual(['0hit 1hit 0hit 1miss']));
    expect((await second.must('history:list', { count: 9 })).games).toMatchObject([
      { id, shots: [2, 2] },
    ]);
    expect((await second.storage.games.get(id))!.game.fleets).toEqual([rowsFleet(4), rowsFleet(4)]);
  });
});
