import type { KitNotice } from '../../../../common/debugging';
import type { BenchSlot, LedFrame } from '../../../../common/kits';
import type { EmulatedKit } from '../../../emulator/kit/emulated-kit';
import { noticeAsText, type KitSnapshot } from './output';

/** A program that prints for ever and never ends a line must not fill the memory. */
const MAX_HELD_CHARACTERS = 1_000_000;

/** Passes on what one kit has to say: notices at once, and console text by lines or in the JSON. */
export class KitOutput {
  private noticesPrinted = 0;
  private noticesShown = 0;
  private text = '';

  constructor(
    readonly slot: BenchSlot,
    private readonly kit: EmulatedKit,
    private readonly json: boolean,
  ) {}

  get notices(): KitNotice[] {
    return this.kit.diagnostics.notices;
  }

  /** Called whenever time has passed. */
  update(): void {
    this.text += this.kit.console.take();
    if (this.text.length > MAX_HELD_CHARACTERS) this.flush();
    else if (!this.json) this.print(this.text.lastIndexOf('\n') + 1);
    for (const notice of this.notices.slice(this.noticesPrinted)) {
      console.error(noticeAsText(this.slot, notice));
    }
    this.noticesPrinted = this.notices.length;
  }

  /** Prints the text that is left: an unfinished line, or what no `show` has taken into the JSON. */
  flush(): void {
    this.print(this.text.length);
  }

  snapshot(frame: LedFrame): KitSnapshot {
    const { slot, text } = this;
    const { piezo, diagnostics } = this.kit;
    const notices = this.notices.slice(this.noticesShown);
    this.noticesShown = this.notices.length;
    if (this.json) this.text = '';
    return {
      slot,
      frame,
      piezo: piezo.hz && Math.round(piezo.hz),
      console: text,
      notices,
      stopped: diagnostics.stop,
      ram: diagnostics.ram,
    };
  }

  private print(length: number): void {
    if (length === 0) return;
    const lines = this.text.slice(0, length).replace(/\n$/, '').split('\n');
    this.text = this.text.slice(length);
    (this.json ? console.error : console.log)(
      lines.map((line) => `${this.slot}> ${line}`).join('\n'),
    );
  }
}
