import type { KitKey } from '../../../common/kits';
import { KeyPressQueue } from '../../../common/live/key-press-queue';
import { Bench } from '../../emulator/bench';
import { SignalTap } from '../../emulator/live/signal-tap';
import type { Program } from '../../emulator/program/program';
import { Original } from './original';

/** A program that is taken for the original, alone on an emulator that runs only when asked. */
export class EmulatedOriginal {
  readonly original: Original;
  private readonly bench = new Bench();
  private readonly tap: SignalTap;
  private readonly keys = new Map<KitKey, KeyPressQueue>();

  constructor(program: Program) {
    this.bench.load('A', program);
    this.tap = new SignalTap(this.bench, 'A');
    this.original = new Original({
      setKey: (key, down) => this.queueOf(key).set(down),
      sendInfrared: (byte) => this.tap.sendInfrared(byte),
    });
  }

  /** False if the time ran out first. */
  runUntil(isDone: () => boolean, limitMs: number): boolean {
    for (let ms = 0; ms < limitMs && !isDone(); ms++) {
      for (const queue of this.keys.values()) queue.tick();
      this.bench.run(1);
      this.tap.afterMillisecond(this.bench.takeInfrared());
      for (const signal of this.tap.take()) this.original.receive(signal);
    }
    return isDone();
  }

  private queueOf(key: KitKey): KeyPressQueue {
    const queue =
      this.keys.get(key) ?? new KeyPressQueue((down) => this.bench.setControl('A', key, down));
    this.keys.set(key, queue);
    return queue;
  }
}
