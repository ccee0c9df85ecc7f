import type { InfraredByte } from '../../../common/infrared';
import { FateChanges } from '../infrared/fate-changes';

/** Twice what both kits can send at 2400 baud. The log drops the excess; the link does not. */
const LOGGED_BYTES_PER_MS = 1;
const MAX_WAITING_BYTES = 256;

/** The rows of the app's infrared log, at a rate that it can bear. */
export class InfraredFeed {
  private unsent: InfraredByte[] = [];
  private allowance = MAX_WAITING_BYTES;
  private changes = new FateChanges();

  add(bytes: InfraredByte[], elapsedMs: number): void {
    this.allowance = Math.min(
      this.allowance + elapsedMs * LOGGED_BYTES_PER_MS,
      MAX_WAITING_BYTES - this.unsent.length,
    );
    const logged = bytes.slice(0, Math.max(0, this.allowance));
    this.allowance -= logged.length;
    this.unsent.push(...logged);
  }

  /** Rows whose fate has changed, then new ones. */
  take(): InfraredByte[] {
    const rows = [...this.changes.take(), ...this.unsent];
    this.changes.follow(this.unsent);
    this.unsent = [];
    return rows.map((row) => ({ ...row }));
  }

  /** Stops following the bench's bytes, whose fates a seek would change back. */
  detach(): void {
    this.unsent = this.take();
    this.changes = new FateChanges();
  }

  /** Follows a run that goes on from this moment, at which these bytes are waiting. */
  resumeFrom(ms: number, waiting: InfraredByte[]): void {
    this.unsent = [...this.unsent.filter(({ atMs }) => atMs < ms), ...waiting];
  }
}
