import { EventEmitter } from 'node:events';
import type { FacingView } from '../../../common/api/views/kits';
import { canFaceVirtualKit } from '../../../common/kit-traits';
import { BENCH_SLOTS, virtualKitId, type BenchSlot } from '../../../common/kits';
import { done, refuse, type Refusal, type Result } from '../../../common/result';
import type { VirtualKits } from '../workbench/virtual-kits';
import type { AttachedKits } from './attached-kits';
import { softwareOf } from './kit';

const NOT_CARRIED: Refusal = {
  code: 'not-carried',
  message:
    'This board’s infrared can’t be sent to a virtual kit. That needs a mirrored program which uses ir_uart.',
};

const NO_PARTNER: Refusal = {
  code: 'no-partner',
  message: 'A board faces exactly one virtual kit. Add one, or remove one of the pair.',
};

/** Stands a physical board in the bench's empty slot, and forwards infrared bytes both ways. */
export class Facing extends EventEmitter<{ changed: [] }> {
  current: FacingView | null = null;

  constructor(
    private readonly kits: AttachedKits,
    private readonly bench: VirtualKits,
  ) {
    super();
    kits.on('signal', ({ kitId }, signal) => {
      if (signal.kind !== 'sent' || kitId !== this.current?.kitId) return;
      bench.relayInfrared(Uint8Array.of(signal.byte));
    });
    bench.on('relayed', (bytes) => {
      const link = this.current && kits.find(this.current.kitId)?.link;
      for (const byte of bytes) link?.sendInfrared(byte);
    });
    kits.on('changed', () => {
      if (this.current && !this.keepsItsPlace(this.current.kitId)) this.turnAway();
      else this.relay();
    });
    bench.on('programs', () => {
      if (this.current && this.current.slot !== this.emptySlot()) this.turnAway();
    });
  }

  face(kitId: string): Result<void, Refusal> {
    if (!this.canFace(kitId)) return refuse(NOT_CARRIED);
    const slot = this.emptySlot();
    if (!slot) return refuse(NO_PARTNER);
    this.set({ kitId, slot });
    return done;
  }

  turnAway(): void {
    this.set(null);
  }

  /** The id of the kit that this one faces, on the bench or through the app. */
  partnerOf(kitId: string): string | undefined {
    const pair = this.kits
      .list()
      .filter((kit) => kit.kind === 'virtual' || kit.kitId === this.current?.kitId)
      .map((kit) => kit.kitId);
    return pair.includes(kitId) ? pair.find((other) => other !== kitId) : undefined;
  }

  private set(facing: FacingView | null): void {
    this.current = facing;
    this.relay();
    this.emit('changed');
  }

  /** While the board cannot hear, the log should say that no kit is there. */
  private relay(): void {
    const slot = this.current && this.canFace(this.current.kitId) ? this.current.slot : null;
    if (slot !== this.bench.settings.relay) this.bench.configure({ relay: slot });
  }

  private canFace(kitId: string): boolean {
    const kit = this.kits.find(kitId);
    return kit !== undefined && canFaceVirtualKit({ kind: kit.kind, ...softwareOf(kit) });
  }

  /** A board that is unplugged or being flashed keeps its place. */
  private keepsItsPlace(kitId: string): boolean {
    const link = this.kits.find(kitId)?.link;
    return link !== undefined && (link.status.state !== 'connected' || this.canFace(kitId));
  }

  /** Undefined unless there is exactly one virtual kit. */
  private emptySlot(): BenchSlot | undefined {
    const empty = BENCH_SLOTS.filter((slot) => !this.kits.find(virtualKitId(slot)));
    return empty.length === 1 ? empty[0] : undefined;
  }
}
