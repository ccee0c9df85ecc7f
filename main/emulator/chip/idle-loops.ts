import { SREG } from '../../../common/atmega32u2';
import type { Clock } from './clock';

/** The 32 bits that hold the stack pointer and the status register. */
const STATUS_WORD = SREG >> 2;
const JOURNAL_SIZE = 32;
/** How long a quiet loop is given to come round before another is watched in its place. */
const PATIENCE_CYCLES = 256;

/**
 * Skips the turns of a loop that is only waiting. If one turn leaves every register and every byte
 * of memory as it found them, and has no side effect, then so will the next, until something that
 * it reads changes or an alarm rings. Whole turns up to that moment are counted but not run.
 */
export class IdleLoops {
  private readonly words: Int32Array;
  private readonly saved = new Int32Array(STATUS_WORD + 1);
  /** Writes since the turn began, each as address × 256 + the value that it replaced. */
  private readonly journal = new Int32Array(JOURNAL_SIZE);
  private writes = 0;
  private head = -1;
  private turnStart = 0;

  constructor(
    private readonly data: Uint8Array,
    private readonly clock: Clock,
  ) {
    this.words = new Int32Array(data.buffer);
  }

  /** Changes a byte of plain memory. */
  write(address: number, value: number): void {
    const old = this.data[address]!;
    if (old === value) return;
    if (this.writes < JOURNAL_SIZE) this.journal[this.writes++] = (address << 8) | old;
    else this.clock.disturb();
    this.data[address] = value;
  }

  /** Called after each backward jump. Returns the cycle count, moved on by any turns skipped. */
  jumpedBack(pc: number, cycles: number): number {
    const { clock } = this;
    const quiet = clock.stableUntil > cycles;
    const period = cycles - this.turnStart;
    if (quiet && pc !== this.head && period < PATIENCE_CYCLES) return cycles;

    const changes = this.saveRegisters();
    if (quiet && pc === this.head && changes === 0 && this.memoryIsUnchanged()) {
      const spare = Math.min(clock.stableUntil, clock.limit) - cycles;
      if (spare > 0) cycles += Math.floor(spare / period) * period;
    }
    this.head = pc;
    this.turnStart = cycles;
    this.writes = 0;
    clock.stableUntil = Infinity;
    return cycles;
  }

  /** Returns 0 if they are as they were. Unrolled, since it runs at every turn of every loop. */
  private saveRegisters(): number {
    const low = this.save(0) | this.save(1) | this.save(2) | this.save(3);
    const high = this.save(4) | this.save(5) | this.save(6) | this.save(7);
    return low | high | this.save(STATUS_WORD);
  }

  private save(word: number): number {
    const value = this.words[word]!;
    const changes = this.saved[word]! ^ value;
    this.saved[word] = value;
    return changes;
  }

  /** Calls reuse the stack, so a byte may change and change back. Its first entry is what counts. */
  private memoryIsUnchanged(): boolean {
    const { journal, data } = this;
    for (let index = 0; index < this.writes; index++) {
      const address = journal[index]! >> 8;
      let first = 0;
      while (journal[first]! >> 8 !== address) first++;
      if (data[address] !== (journal[first]! & 0xff)) return false;
    }
    return true;
  }
}
