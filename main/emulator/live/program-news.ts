import type { EmulatedKit } from '../kit/emulated-kit';
import type { KitNews } from './messages';

/** RAM and the console are for reading, so they need not keep up with the display. */
const READING_INTERVAL_MS = 50;
const MAX_CONSOLE_CHARACTERS = 4096;
/** A sixth of a semitone. */
const AUDIBLE_CHANGE = 0.01;

/** Tells a program's author what has changed: notices, status, console text and the piezo's note. */
export class ProgramNews {
  private noticesGiven = 0;
  private lastReadingMs = -Infinity;
  private lastStatus = '';
  private hz: number | null = null;

  constructor(private readonly kit: EmulatedKit) {}

  take(nowMs: number, paused: boolean): KitNews[] {
    const notices = this.kit.diagnostics.notices.slice(this.noticesGiven);
    this.noticesGiven += notices.length;
    const news = notices.map((notice): KitNews => ({ type: 'notice', notice }));
    if (paused || notices.length > 0 || nowMs - this.lastReadingMs >= READING_INTERVAL_MS) {
      this.lastReadingMs = nowMs;
      news.unshift(...this.consoleNews());
      news.push(...this.statusNews(paused));
    }
    return [...news, ...this.toneNews(paused)];
  }

  private consoleNews(): KitNews[] {
    const text = this.kit.console.take();
    if (text === '') return [];
    const isCut = text.length > MAX_CONSOLE_CHARACTERS;
    const shown = isCut
      ? `\n[Too fast to show it all]\n${text.slice(-MAX_CONSOLE_CHARACTERS)}`
      : text;
    return [{ type: 'console', text: shown }];
  }

  private statusNews(paused: boolean): KitNews[] {
    const { diagnostics } = this.kit;
    const { stop, ram } = diagnostics;
    const status = { stop, ram, inspection: paused || stop ? diagnostics.inspect() : null };
    const text = JSON.stringify(status);
    if (text === this.lastStatus) return [];
    this.lastStatus = text;
    return [{ type: 'status', status }];
  }

  private toneNews(paused: boolean): KitNews[] {
    const hz = paused ? null : this.kit.piezo.hz;
    const isSame = hz && this.hz ? Math.abs(hz / this.hz - 1) < AUDIBLE_CHANGE : hz === this.hz;
    if (isSame) return [];
    this.hz = hz;
    return [{ type: 'tone', hz }];
  }
}
