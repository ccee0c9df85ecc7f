import { EventEmitter } from 'node:events';
import type { FlashOrder } from '../../../common/api/commands/flash';
import {
  isSpliceRefusal,
  type FlashStage,
  type FlashView,
  type Requirement,
} from '../../../common/api/views/flash';
import { refuse, type Refusal, type Result } from '../../../common/result';
import type { AttachedKits } from '../kits/attached-kits';

type Flash = (onStage: (stage: FlashStage) => void) => Promise<Result<void, Refusal>>;

const BUSY: Refusal = {
  code: 'flashing',
  message: 'A board is being flashed. Wait for it to finish.',
};

/** Allows one flash at a time, and keeps how it is going, which outlives a reload of the window. */
export class FlashStatus extends EventEmitter<{ changed: [] }> {
  current: FlashView | null = null;

  private lastCheck: Promise<Requirement[]> = Promise.resolve([]);

  constructor(
    kits: AttachedKits,
    private readonly checkRequirements: () => Promise<Requirement[]>,
  ) {
    super();
    kits.on('report', ({ kitId }, { status }) => {
      const isBack = status.state === 'connected' && kitId === this.current?.kitId;
      if (isBack && this.current?.state === 'done') this.set(null);
    });
  }

  /** A check can open the bootloader, so a check and a flash never run together. */
  requirements(): Promise<Requirement[]> {
    if (this.current?.state !== 'running') this.lastCheck = this.checkRequirements();
    return this.lastCheck;
  }

  async track({ kitId, file }: FlashOrder, flash: Flash): Promise<Result<void, Refusal>> {
    if (this.current?.state === 'running') return refuse(BUSY);
    const onStage = (stage: FlashStage): void =>
      this.set({ kitId, state: 'running', stage, fileName: file?.name ?? null });
    onStage('check');
    await Promise.allSettled([this.lastCheck]);
    const flashed = await flash(onStage).catch((error: unknown) => {
      const message = 'Something went wrong. The log, under Help, has the details.';
      this.set({ kitId, state: 'failed', problem: { code: 'internal', message } });
      throw error;
    });
    if (flashed.ok) this.set({ kitId, state: 'done' });
    // The board has not been touched, and the window offers to flash the program plain.
    else if (isSpliceRefusal(flashed.error)) this.set(null);
    else this.set({ kitId, state: 'failed', problem: flashed.error });
    return flashed;
  }

  dismiss(): void {
    if (this.current?.state === 'failed') this.set(null);
  }

  private set(view: FlashView | null): void {
    this.current = view;
    this.emit('changed');
  }
}
