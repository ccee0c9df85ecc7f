import type { Core } from '../chip/core';

/** A general-purpose register, so writing to it does nothing on a real kit. */
const GPIOR2 = 0x4b;
const MAX_UNREAD_BYTES = 65_536;

/** Anything that could drive a terminal. */
const CONTROLS = /[^\P{Cc}\n\t]/gu;

/** Collects the bytes that a program writes to GPIOR2, as UTF-8 text. */
export class ProgramConsole {
  private readonly decoder = new TextDecoder();
  private unread: number[] = [];
  private dropped = 0;

  constructor(core: Core) {
    core.afterWrite(GPIOR2, (byte) => {
      if (this.unread.length < MAX_UNREAD_BYTES) this.unread.push(byte);
      else this.dropped++;
    });
  }

  /** What has been printed since this was last called. */
  take(): string {
    if (this.unread.length === 0) return '';
    const text = this.decoder.decode(Uint8Array.from(this.unread), { stream: true });
    const gap = this.dropped > 0 ? `\n[${this.dropped} more bytes were left out]\n` : '';
    this.unread = [];
    this.dropped = 0;
    return text.replaceAll('\r', '').replace(CONTROLS, '\ufffd') + gap;
  }
}
