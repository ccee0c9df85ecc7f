import type { ProgramFile } from '../../../common/api/files';
import type { Refusal, Result } from '../../../common/result';
import { isSameBuild, watchProgramAt } from './program-file';
import { findNewerSource } from './source-text';
import type { VirtualKits } from './virtual-kits';

const SOURCE_POLL_MS = 500;

/** Loads each new build of the kits' programs. A kit keeps its program until a whole one comes. */
export class BuildWatcher {
  /** By path, the function that stops watching it. */
  private readonly watched = new Map<string, () => void>();
  private sourceTimer: NodeJS.Timeout | undefined;

  constructor(private readonly kits: VirtualKits) {
    kits.on('programs', () => {
      const files = kits.list().flatMap(({ file }) => file ?? []);
      this.watchOnly(files.flatMap(({ path }) => path ?? []));
      clearInterval(this.sourceTimer);
      if (files.length === 0) return;
      this.sourceTimer = setInterval(() => void this.checkSources(), SOURCE_POLL_MS).unref();
    });
  }

  close(): void {
    this.watchOnly([]);
    clearInterval(this.sourceTimer);
  }

  /** A build that fails leaves the program as it was, so only its source shows that it is old. */
  private async checkSources(): Promise<void> {
    for (const kit of this.kits.list()) {
      const newerSource = kit.file && (await findNewerSource(kit.file, kit.program));
      if (newerSource !== kit.newerSource) this.kits.update([kit], { newerSource });
    }
  }

  private watchOnly(paths: string[]): void {
    for (const [path, stop] of this.watched) {
      if (paths.includes(path)) continue;
      stop();
      this.watched.delete(path);
    }
    for (const path of paths) {
      if (this.watched.has(path)) continue;
      this.watched.set(
        path,
        watchProgramAt(path, (read) => this.reload(path, read)),
      );
    }
  }

  private reload(path: string, read: Result<ProgramFile, Refusal>): void {
    const kits = this.kits.list().filter(({ file }) => file?.path === path);
    const slots = kits.map(({ slot }) => slot);
    if (!read.ok) return this.kits.update(kits, { problem: read.error.message });
    const isLoaded = kits.every(({ file }) => file && isSameBuild(file, read.value));
    const loaded = isLoaded
      ? read
      : this.kits.load(Object.fromEntries(slots.map((slot) => [slot, read.value])));
    this.kits.update(kits, { problem: loaded.ok ? null : loaded.error.message });
  }
}
