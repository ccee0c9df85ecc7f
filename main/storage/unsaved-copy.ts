import { mkdtemp, rm } from 'node:fs/promises';
import { join } from 'node:path';
import { ok, refuse, type Refusal, type Result } from '../../common/result';
import { dataFolderAt, type DataFolder } from './files/data-folder';
import { openStores, type Stores } from './stores';

const PREFIX = 'funkit-battleships-unsaved-';

type Copy = Stores & Pick<DataFolder, 'status'>;

function openCopy(folder: string): Copy {
  const data = dataFolderAt(folder);
  return { ...openStores(data), status: data.status };
}

/** A second data folder, made on demand, for the work that the first refuses. */
export class UnsavedCopy {
  private copy: Copy | undefined;
  private writing: Promise<unknown> = Promise.resolve();

  /** The folder is made in the first of `places` that takes it. */
  constructor(
    private readonly original: Stores,
    private readonly places: string[],
  ) {}

  /** One at a time, or two requests would each make a folder. */
  write(): Promise<Result<string, Refusal>> {
    const written = this.writing.then(() => this.writeNow());
    this.writing = written.catch(() => undefined);
    return written;
  }

  private async writeNow(): Promise<Result<string, Refusal>> {
    if (this.copy && (await this.copyInto(this.copy))) return ok(this.directions(this.copy));
    for (const place of this.places) {
      const copy = await mkdtemp(join(place, PREFIX)).then(openCopy, () => undefined);
      if (!copy) continue;
      if (await this.copyInto(copy)) return ok(this.directions((this.copy = copy)));
      await rm(copy.folder, { recursive: true }).catch(() => undefined);
    }
    const message = `No copy could be written in ${this.places.join(' or ')} either.`;
    return refuse({ code: 'no-copy', message });
  }

  private async copyInto(copy: Copy): Promise<boolean> {
    const { games, layouts, settings, forgotten, workbench } = this.original;
    await Promise.all([
      ...games.unsaved().map((game) => copy.games.save(game)),
      ...layouts.unsaved().map((layout) => copy.layouts.save(layout)),
      settings.file.copyUnsavedTo(copy.settings.file),
      forgotten.file.copyUnsavedTo(copy.forgotten.file),
      workbench.copyUnsavedTo(copy.workbench),
    ]);
    return copy.status.get().unsaved === null;
  }

  private directions({ folder }: Copy): string {
    return `A copy of the unsaved work is in ${folder}. To get it back, copy that folder’s contents into ${this.original.folder} once you can write there again.`;
  }
}
