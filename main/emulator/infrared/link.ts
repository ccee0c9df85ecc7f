import { CLEAN_LINK, type BenchSlot, type InfraredByte } from '../../../common/kits';
import { deriveSeed, randomBelow, seededRandom, type Random } from '../../engine/random';
import type { Board } from '../board/board';
import { TICKS_PER_MS } from '../chip/clock';
import { CarrierDetector } from './carrier-detector';
import { arrivalOf, type Fate, type Medium } from './medium';
import { PulsePath } from './pulse-path';
import { SerialPath } from './serial-path';

const OPPOSITE = { A: 'B', B: 'A' } as const;

/** The air between the two slots. */
export class InfraredLink {
  faults = CLEAN_LINK;
  private log: InfraredByte[] = [];
  /** One stream each way, so that neither kit's luck depends on when the other speaks. */
  private readonly random: Record<BenchSlot, Random>;

  constructor(
    seed: number,
    private readonly boards: ReadonlyMap<BenchSlot, Board>,
  ) {
    this.random = { A: seededRandom(deriveSeed(seed, 0)), B: seededRandom(deriveSeed(seed, 1)) };
  }

  connect(slot: BenchSlot, board: Board): void {
    const { core, usart } = board.chip;
    const medium: Medium = {
      drawFate: (dataBits) => this.drawFate(this.random[slot], dataBits),
      carry: (lit) => this.shineAcross(slot, lit, core.clock.now),
      log: (time, byte, fate) =>
        this.log.push({
          atMs: time / TICKS_PER_MS,
          from: slot,
          byte,
          arrived: arrivalOf(byte, fate),
        }),
    };
    const serial = new SerialPath(core, medium);
    const pulses = new PulsePath(core.clock, medium);
    usart.onFrameStart = (frame) => serial.startFrame(frame);
    new CarrierDetector(board.chip, (emitting) => {
      board.infrared.shine('echo', emitting && this.faults.echo, core.clock.now);
      if (serial.isSending) serial.setEmitting(emitting);
      pulses.setEmitting(emitting && !serial.isSending);
    });
  }

  shineAcross(from: BenchSlot, lit: boolean, time: number): void {
    this.boards.get(OPPOSITE[from])?.infrared.shine('peer', lit, time);
  }

  takeLog(): InfraredByte[] {
    const bytes = this.log.sort((a, b) => a.atMs - b.atMs);
    this.log = [];
    return bytes;
  }

  private drawFate(random: Random, dataBits: number): Fate {
    const { blocked, loss, flip } = this.faults;
    const lost = random() < loss || blocked;
    const flipped = random() < flip && !lost;
    const bit = randomBelow(random, dataBits);
    return { lost, flippedBit: flipped ? bit : null };
  }
}
