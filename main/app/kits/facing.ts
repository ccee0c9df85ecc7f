import { EventEmitter } from 'node:events';
import type { FacingView } from '../../../common/api/views/kits';
import { BENCH_SLOTS, virtualKitId, type BenchSlot } from '../../../common/kits';
import { done, refuse, type Refusal, type Result } from '../../../common/result';
import type { VirtualKits } from '../workbench/virtual-kits';
import type { AttachedKits } from './attached-kits';

const NOT_CARRIED: Refusal = {
  code: 'not-carried',
  message:
    'Only a board that runs a spliced program, whose infrared is carried, can face a virtual kit.',
};

const NO_PARTNER: Refusal = {
  code: 'no-partner',
  message: 'A board faces exactly one virtual kit. Add one, or remove one of the pair.',
};

/** Stands a physical board in the bench's empty slot, and carries infrared bytes both ways. */
export class Facing extends EventEmitter<{ changed: [] }> {
  current: FacingView | null = null;

  constructor(
    private readonly kits: AttachedKits,
    private readonly bench: VirtualKits,
  ) {
    super();
    kits.on('infrared', (kitId, byte) => {
      if (kitId === this.current?.kitId) bench.relayInfrared(Uint8Array.of(byte));
    });
    bench.on('relayed', (bytes) => {
      const link = this.current && kits.find(this.current.kitId)?.link;
      for (const byte of bytes) link?.sendInfrared(byte);
    });
    kits.on('changed', () => {
      if (this.current && !this.mayYetHear(this.current.kitId)) this.turnAway();
      else this.relay();
    });
    bench.on('programs', () => {
      if (this.current && this.current.slot !== this.emptySlot()) this.turnAway();
    });
  }

  face(kitId: string): Result<void, Refusal> {
    if (!this.isCarried(kitId)) return refuse(NOT_CARRIED);
    const slot = this.emptySlot();
    if (!slot) return refuse(NO_PARTNER);
    this.set({ kitId, slot });
    return done;
  }

  turnAway(): void {
    this.set(null);
  }

  private set(facing: FacingView | null): void {
    this.current = facing;
    this.relay();
    this.emit('changed');
  }

  /** While the board cannot hear, the log should say that no kit is there. */
  private relay(): void {
    const slot = this.current && this.isCarried(this.current.kitId) ? this.current.slot : null;
    if (slot !== this.bench.settings.relay) this.bench.configure({ relay: slot });
  }

  private isCarried(kitId: string): boolean {
    const kit = this.kits.find(kitId);
    return !kit?.virtual && kit?.link?.mirrored?.program.infrared === 'carried';
  }

  /** A board that is unplugged or being flashed keeps its place. */
  private mayYetHear(kitId: string): boolean {
    const link = this.kits.find(kitId)?.link;
    return link !== undefined && (link.status.state !== 'connected' || this.isCarried(kitId));
  }

  /** Undefined unless there is exactly one virtual kit. */
  private emptySlot(): BenchSlot | undefined {
    const empty = BENCH_SLOTS.filter((slot) => !this.kits.find(virtualKitId(slot)));
    return empty.length === 1 ? empty[0] : undefined;
  }
}
