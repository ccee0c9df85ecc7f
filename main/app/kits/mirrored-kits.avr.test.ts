// Spliced programs on emulated boards, which the app takes for physical ones.
import { Worker } from 'node:worker_threads';
import { afterAll, beforeAll, expect, test, vi } from 'vitest';
import { hasLostMirror } from '../../../common/kit-traits';
import { virtualKitId } from '../../../common/kits';
import { makeHex } from '../../emulator/hex';
import { compileToHex, program, programSource } from '../../emulator/testing/programs';
import { MIRROR_SERIAL_PREFIX } from '../../funkit/mirror/commands';
import { splice } from '../../funkit/splice/splice';
import { splicedSignaller } from '../../funkit/testing/signaller';
import { WorkerBench } from '../../emulator/worker-bench';
import { bundle, type Bundle } from '../../testing/bundle';
import { SHIPPED_IMAGE } from '../../testing/firmware-image';
import { valueOf } from '../../testing/value-of';
import { AGENT } from '../splicing/testing/spliced-kit';
import { kitIdOf, PluggedKits } from '../testing/plugged-kits';
import { testApp, until } from '../testing/test-app';

const kitId = kitIdOf('A', MIRROR_SERIAL_PREFIX);

let worker: Bundle;
let signaller: Uint8Array;
beforeAll(async () => {
  worker = await bundle('main/emulator/worker.ts');
  signaller = splicedSignaller().image;
});
afterAll(() => worker.remove());

const spawnEmulator = () => new Worker(worker.path);

const spliced = (statements: string) => valueOf(splice(program(statements), AGENT, 'own')).image;

const fileOf = (bytes: Buffer) => ({
  name: 'game.hex',
  base64: bytes.toString('base64'),
  modifiedAt: 0,
  path: null,
});

async function withBoard(image: Uint8Array) {
  const ports = new PluggedKits().plug('A', { image });
  const app = await testApp({ ports, spawnEmulator, firmwarePath: SHIPPED_IMAGE });
  const board = () => app.latest('kits')?.kits.find((kit) => kit.kitId === kitId);
  await until(() => expect(board()?.mirrored).toBeTruthy());
  return { ...app, ports, board, facing: () => app.latest('kits').facing };
}

test('a mirror is called approximate while its LEDs change too fast', async () => {
  const { board } = await withBoard(
    spliced('DDRB = 0xff; for (;;) { PORTB ^= 0x80; _delay_us(20); }'),
  );
  await until(() => expect(board()?.mirrored?.approximate).toBe(true));
});

test('a mirror says when its agent falls silent, and comes back with the agent', async () => {
  const source = program(
    'sei(); while (bit_is_clear(PIND, 7)); cli(); _delay_ms(3000); sei();',
    'EMPTY_INTERRUPT(INT0_vect);',
  );
  const { board, must } = await withBoard(valueOf(splice(source, AGENT, 'own')).image);
  expect(hasLostMirror(board()!)).toBe(false);
  await must('kits:control', { kitId, control: 'button', down: true });
  await until(() => expect(hasLostMirror(board()!)).toBe(true));
  await until(() => expect(board()).toMatchObject({ mirrored: { silent: false } }));
});

test('a board whose infrared is not carried cannot face a kit', async () => {
  const { board, call, must } = await withBoard(spliced('DDRD |= _BV(3); PORTD |= _BV(3);'));
  await must('bench:load', { slots: ['A'], file: null });
  expect(board()?.mirrored?.program.infrared).toBe('not-carried');
  expect(await call('kits:face', { kitId })).toMatchObject({ error: { code: 'not-carried' } });
});

test('a board faces exactly one virtual kit, for as long as that is there', async () => {
  const { call, must, facing, latest } = await withBoard(signaller);
  const refused = { error: { code: 'no-partner' } };
  expect(await call('kits:face', { kitId })).toMatchObject(refused);
  await must('bench:load', { slots: ['A', 'B'], file: null });
  expect(await call('kits:face', { kitId })).toMatchObject(refused);

  const removeVirtualKit = () =>
    must('kits:remove', latest('kits').kits.find((kit) => kit.virtual)!.kitId);
  await removeVirtualKit();
  await must('kits:face', { kitId });
  expect(facing()).toEqual({ kitId, slot: 'A' });
  await removeVirtualKit();
  expect(facing()).toBeNull();
});

test('a board keeps its place while it is unplugged, but not once it has no infrared', async () => {
  const { must, ports, board, facing } = await withBoard(signaller);
  await must('bench:load', { slots: ['A'], file: null });
  await must('kits:face', { kitId });
  ports.unplug('A');
  await until(() => expect(board()?.runs).toBe('offline'));
  expect(facing()).toEqual({ kitId, slot: 'B' });
  ports.plug('A', { image: spliced('') });
  await until(() => expect(board()?.mirrored?.program.name).toBe('own'));
  expect(facing()).toBeNull();
});

test('a virtual kit with a spliced program is mirrored over USB, and again after a reset', async () => {
  const { must, latest, events } = await testApp({ spawnEmulator });
  const kit = () => latest('kits').kits[0]!;
  await must('bench:load', { slots: ['A'], file: fileOf(Buffer.from(makeHex(signaller))) });
  await until(() => expect(kit().mirrored?.program.name).toBe('signaller'));

  events.length = 0;
  for (const down of [true, false]) {
    await must('kits:control', { kitId: virtualKitId('A'), control: 'reset', down });
  }
  await until(() => expect(JSON.stringify(events)).toContain('"unplugged"'));
  await until(() => expect(kit().mirrored?.program.name).toBe('signaller'));
  await must('kits:control', { kitId: virtualKitId('A'), control: 'button', down: true });
  await until(() => expect(latest('frame').frame.blue).toBe(true));
});

test('the USB port of a virtual kit’s own program is never opened', async () => {
  const news: string[] = [];
  const openSerial = vi.spyOn(WorkerBench.prototype, 'openSerial');
  const { must } = await testApp({
    spawnEmulator: () => spawnEmulator().on('message', (each) => news.push(JSON.stringify(each))),
    firmwarePath: SHIPPED_IMAGE,
  });
  const echo = fileOf(compileToHex(programSource('usb-echo.c')));
  await must('bench:load', { slots: ['A'], file: echo });
  await until(() => expect(news.join()).toContain('newPort'));
  await must('bench:load', { slots: ['B'], file: null });
  await until(() => expect(openSerial).toHaveBeenCalledWith('B'));
  expect(openSerial).not.toHaveBeenCalledWith('A');
});
