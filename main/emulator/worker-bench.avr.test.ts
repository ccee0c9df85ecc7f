import { once } from 'node:events';
import { Worker } from 'node:worker_threads';
import { afterAll, afterEach, beforeAll, beforeEach, describe, expect, it, vi } from 'vitest';
import type { KitStatus } from '../../common/debugging';
import type { InfraredByte } from '../../common/infrared';
import type { BenchSlot, LedFrame } from '../../common/kits';
import { bundle, type Bundle } from '../testing/bundle';
import type { Program } from './program/program';
import { compileWithSymbols, program, programSource } from './testing/programs';
import { WorkerBench } from './worker-bench';

const until = (condition: () => unknown): Promise<unknown> =>
  vi.waitUntil(condition, { timeout: 120_000, interval: 5 });

describe('the worker bench', () => {
  let script: Bundle;
  let game: Program;
  let echo: Program;

  let bench: WorkerBench;
  let spawn: () => Worker;
  let workers: Worker[];
  let frames: Partial<Record<BenchSlot, LedFrame>>;
  let infrared: InfraredByte[];
  let notices: string[];
  let heard: { status?: KitStatus; text: string; hz?: number | null };
  let ports: (string | null)[];

  beforeAll(async () => {
    script = await bundle('main/emulator/worker.ts');
    game = compileWithSymbols(programSource('busy-game.c'));
    echo = compileWithSymbols(programSource('usb-echo.c'));
  });
  afterAll(() => script.remove());

  beforeEach(() => {
    [workers, frames, infrared, notices, ports] = [[], {}, [], [], []];
    heard = { text: '' };
    spawn = () => new Worker(script.path);
    bench = new WorkerBench(
      () => workers[workers.push(spawn()) - 1]!,
      (news) => {
        infrared.push(...(news.infrared ?? []));
        for (const [slot, kit] of Object.entries(news.kits)) {
          if (kit.frame) frames[slot] = kit.frame;
          if (kit.notices) notices = kit.notices.map(({ message }) => `${slot}: ${message}`);
          if (kit.portGone) ports.push(null);
          if (kit.newPort) ports.push(kit.newPort);
          heard.status = kit.status ?? heard.status;
          heard.text = kit.printed?.at(-1).text ?? heard.text;
          if (kit.tone !== undefined) heard.hz = kit.tone;
        }
      },
    );
  });
  afterEach(() => bench.close());

  it('starts two kits together, and carries a tap on one to the display of the other', async () => {
    bench.load({ A: game, B: game });
    void bench.call('setControl', 'A', 'south', true);
    void bench.call('setControl', 'A', 'south', false);
    await until(() => frames.A?.duty[5] && frames.B?.duty[5]);
    expect(infrared[0]!.atMs).toBeCloseTo(infrared[1]!.atMs, -1);
  });

  it('lets no time pass while paused, and keeps faults that were set before it started', async () => {
    bench.configure({ paused: true });
    bench.configure({ faults: { blocked: true, loss: 0, flip: 0, echo: false } });
    bench.load({ A: game });
    await until(() => frames.A);
    bench.load({ B: game });
    await until(() => frames.B);
    expect(frames.A!.duty).toEqual(Array(35).fill(0));
    bench.configure({ paused: false });
    await until(() => infrared.length >= 2);
    expect(infrared[0]).toMatchObject({
      atMs: expect.closeTo(infrared[1]!.atMs, -1),
      arrived: null,
    });
  });

  it('has a worker only while there is a kit', async () => {
    bench.configure({ paused: false });
    expect(workers).toHaveLength(0);
    bench.load({ A: game, B: game });
    bench.remove('A');
    await until(() => frames.B);
    bench.remove('B');
    await once(workers[0]!, 'exit');
    expect([workers.length, notices, frames.A]).toEqual([1, [], undefined]);
  });

  it('passes on a notice', async () => {
    bench.load({ B: { image: program('asm volatile("jmp 0x7000");'), symbols: null } });
    await until(() => notices.length);
    expect(notices).toEqual([expect.stringMatching(/^B: .*bootloader/)]);
  });

  it('tells of the console and the piezo, and shows a paused program in silence', async () => {
    const beep = 'DDRD = 0x40; GPIOR2 = letter; for (;;) { _delay_us(500); PIND = 0x40; }';
    const source = `char letter = 'k'; int main(void) { full_speed(); ${beep} }`;
    bench.load({ A: compileWithSymbols(source) });
    await until(() => heard.hz && heard.text);
    expect(heard).toMatchObject({
      hz: expect.closeTo(1000, -1),
      text: 'k',
      status: { inspection: null },
    });
    bench.configure({ paused: true });
    await until(() => heard.status?.inspection && heard.hz === null);
    expect(heard.status!.inspection).toMatchObject({
      stack: [{ function: 'main' }],
      globals: [{ name: 'letter', value: "107 'k'" }],
    });
    bench.configure({ paused: false });
    await until(() => heard.hz);
  });

  it('answers a call, and gives no answer from a worker that ends first', async () => {
    bench.configure({ paused: true });
    bench.load({ A: game });
    expect(await bench.call('record', 'now')).toMatchObject({
      script: expect.stringMatching(/^expect A /m),
    });
    const unanswered = bench.call('record', 'now');
    bench.remove('A');
    expect(await unanswered).toBeUndefined();
  });

  it('carries a serial stream through back-pressure, and closes it on a reset', async () => {
    bench.load({ A: echo });
    await until(() => ports.length);
    const stream = bench.openSerial('A');
    const sent = Buffer.from(
      Array.from({ length: stream.readableHighWaterMark + 10_000 }, (_, index) => index % 251),
    );
    stream.write(sent);
    await until(() => stream.readableLength >= stream.readableHighWaterMark);
    const chunks: Buffer[] = [];
    stream.on('data', (chunk: Buffer) => chunks.push(chunk));
    await until(() => Buffer.concat(chunks).equals(sent));

    void bench.call('setControl', 'A', 'reset', true);
    void bench.call('setControl', 'A', 'reset', false);
    await until(() => ports.length === 3);
    expect([stream.closed, ports]).toEqual([true, ['VIRTUAL--A', null, 'VIRTUAL--A']]);
  });

  it('closes a stream at once if there is no port', async () => {
    await once(bench.openSerial('A'), 'close');
  });

  it('starts its kits again when the worker dies', async () => {
    bench.load({ A: echo });
    await until(() => ports.length);
    const stream = bench.openSerial('A');
    await workers[0]!.terminate();
    await until(() => ports.length === 3);
    expect([stream.closed, workers.length]).toEqual([true, 2]);
    expect(notices).toEqual([expect.stringMatching(/^A: .*started again/)]);
  });

  it('gives up on a worker that keeps dying, until the next load', async () => {
    spawn = () => new Worker('throw new Error("broken")', { eval: true });
    bench.load({ A: game });
    await until(() => notices.at(-1)?.includes('keeps crashing (broken)'));
    expect(workers).toHaveLength(4);
    spawn = () => new Worker(script.path);
    bench.load({ B: game });
    await until(() => frames.A && frames.B);
  });
});
