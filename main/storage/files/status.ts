import { isDeepStrictEqual } from 'node:util';
import type { StorageStatus, Unsaved } from '../../../common/api/views/library';
import type { Flaw } from './flaws';

/** What is wrong at present. Listeners hear only of real changes. */
export class StatusTracker {
  private readonly flaws = new Map<string, Flaw>();
  private readonly listeners = new Set<() => void>();
  private unsaved: Unsaved | null = null;
  private heldBack = 0;
  private hasNews = false;

  get(): StorageStatus {
    const problems = [...this.flaws].map(([path, flaw]) => ({ ...flaw, path }));
    return { problems, unsaved: this.unsaved };
  }

  subscribe(listener: () => void): () => void {
    this.listeners.add(listener);
    return () => void this.listeners.delete(listener);
  }

  isFlawed(path: string): boolean {
    return this.flaws.has(path);
  }

  setFlaw(path: string, flaw: Flaw | undefined): void {
    if (isDeepStrictEqual(flaw, this.flaws.get(path))) return;
    if (flaw) this.flaws.set(path, flaw);
    else this.flaws.delete(path);
    this.announce();
  }

  setUnsaved(unsaved: Unsaved | null): void {
    if (isDeepStrictEqual(unsaved, this.unsaved)) return;
    this.unsaved = unsaved;
    // Never held back: the window must know before it is told that the save has ended.
    this.listeners.forEach((listener) => listener());
  }

  /** Tells listeners once, after `work`, however many flawed files it meets. */
  async gather<T>(work: () => Promise<T>): Promise<T> {
    this.heldBack++;
    try {
      return await work();
    } finally {
      this.heldBack--;
      if (this.hasNews) this.announce();
    }
  }

  private announce(): void {
    this.hasNews = this.heldBack > 0;
    if (!this.hasNews) this.listeners.forEach((listener) => listener());
  }
}
