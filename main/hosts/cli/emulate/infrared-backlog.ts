import type { InfraredByte } from '../../../../common/infrared';

/** About seven minutes of one kit sending without a pause. */
export const MAX_LISTED_BYTES = 100_000;

/** Keeps the newest infrared bytes for the next `show`, and counts the rest. */
export class InfraredBacklog {
  private bytes: InfraredByte[] = [];
  private leftOut = 0;

  add(bytes: InfraredByte[]): void {
    for (const byte of bytes) this.bytes.push(byte);
    if (this.bytes.length > 2 * MAX_LISTED_BYTES) this.trim();
  }

  take(): { bytes: InfraredByte[]; leftOut: number } {
    this.trim();
    const { bytes, leftOut } = this;
    this.bytes = [];
    this.leftOut = 0;
    return { bytes: bytes.sort((a, b) => a.atMs - b.atMs), leftOut };
  }

  private trim(): void {
    // A byte is sent again under the same id when gdb has gone back.
    const bytes = [...new Map(this.bytes.map((byte) => [byte.id, byte])).values()];
    this.bytes = bytes.slice(-MAX_LISTED_BYTES);
    this.leftOut += bytes.length - this.bytes.length;
  }
}
