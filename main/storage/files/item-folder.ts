import { createHash, randomUUID } from 'node:crypto';
import { basename, dirname, join, sep } from 'node:path';
import { refuse, type Result } from '../../../common/result';
import type { DataFolder } from './data-folder';
import { listFolder, readText, removeFile, reviseFile } from './disk';
import { unreadable, type Flaw } from './flaws';
import { fileNameOf, identify, isId } from './file-names';
import { inSlices, isUnchangedSince, readHead } from './reading';

export interface ItemFormat<Item, Row> {
  make(item: Item): string;
  parse(id: string, text: string): Result<Item, Flaw>;
  /** What a list shows of an item. */
  row(item: Item): Row;
  /** Checks too slow for a long list, made when one item is opened. */
  audit?(item: Item): Flaw | undefined;
  /** Whether `next` was made from `stored`, so that replacing it loses nobody's work. */
  continues(next: Item, stored: Item): boolean;
  /** The item as it is kept when its own file must not be replaced. */
  copy(item: Item, id: string): Item;
}

/** Lets an index follow the files. `item` is null for a removal. */
export type WriteWrapper<Item> = (
  id: string,
  item: Item | null,
  write: () => Promise<boolean>,
) => Promise<boolean>;

export const fingerprint = (text: string): string =>
  createHash('sha256').update(text).digest('base64');

/** A folder with a file for each item. */
export class ItemFolder<Item extends { id: string; revision?: string }, Row> {
  /** Changes not yet on disk. Null is a removal. */
  private readonly unwritten = new Map<string, Item | null>();
  /** By id, fingerprints of what this host wrote, which it may always replace. */
  private readonly written = new Map<string, string[]>();
  /** By item and revision, the id of the copy that this host saved after a conflict. */
  private readonly copyIds = new Map<string, string>();
  /** Rows already listed, so that the next list need not open their files again. */
  private readonly rows = new Map<string, { row: Row; readAt: number }>();
  private otherNames = new Map<string, string>();
  private readonly folder: string;

  constructor(
    private readonly data: DataFolder,
    name: string,
    private readonly format: ItemFormat<Item, Row>,
    private readonly aroundWrite: WriteWrapper<Item> = (_id, _item, write) => write(),
  ) {
    this.folder = join(data.path, name);
  }

  get(id: string): Item | undefined {
    if (this.unwritten.has(id)) return this.unwritten.get(id) ?? undefined;
    return isId(id) ? this.read(id, true) : undefined;
  }

  /** Only rows are remembered, so that a long history is never in memory whole. */
  row(id: string): Row | undefined {
    if (!this.isSettled(id)) {
      const item = this.get(id);
      return item && this.format.row(item);
    }
    const listed = this.rows.get(id);
    if (listed && isUnchangedSince(this.pathOf(id), listed.readAt)) return listed.row;
    const readAt = Date.now();
    const item = this.read(id, false);
    const row = item && this.format.row(item);
    if (row) this.rows.set(id, { row, readAt });
    return row;
  }

  /** The first few lines of an item's file, which cost far less than its row. */
  head(id: string): string {
    return readHead(this.pathOf(id));
  }

  /** The item has no change waiting to be written, and its file no known flaw. */
  isSettled(id: string): boolean {
    return !this.unwritten.has(id) && !this.data.status.isFlawed(this.pathOf(id));
  }

  /** The name of the item's file, if the app did not choose it. */
  otherName(id: string): string | undefined {
    return this.otherNames.get(id);
  }

  unwrittenItems(): Item[] {
    return [...this.unwritten.values()].filter((item) => item !== null);
  }

  /** Includes the ids of flawed files, so that a flawed file that was deleted stops being reported. */
  async ids(): Promise<string[]> {
    const { status } = this.data;
    // Taken first: an item that is written while the folder is read must be in one or the other.
    const unwritten = [...this.unwritten.keys()];
    try {
      const names = await listFolder(this.folder);
      status.setFlaw(this.folder, undefined);
      const flawed = status.get().problems.filter(({ path }) => dirname(path) === this.folder);
      const found = identify(
        this.folder,
        new Set([...names, ...flawed.map(({ path }) => basename(path))]),
      );
      this.otherNames = found.otherNames;
      return [...new Set([...found.ids, ...unwritten])];
    } catch (error) {
      status.setFlaw(this.folder, unreadable(error));
      return unwritten;
    }
  }

  list(): Promise<Row[]> {
    return this.data.status.gather(async () => inSlices(await this.ids(), (id) => this.row(id)));
  }

  /** Resolves to the item as it was kept: itself, or its copy after a conflict. */
  async save(item: Item): Promise<Item> {
    if (!isId(item.id)) throw new RangeError('An id must be a UUID');
    let kept = item;
    await this.change(item.id, item, async () => void (kept = await this.write(item)));
    return kept;
  }

  async remove(id: string): Promise<void> {
    if (isId(id)) await this.change(id, null, () => this.erase(id));
  }

  private pathOf(id: string): string {
    // Not `join`, which would take a tenth of the time of a long list.
    return this.folder + sep + (this.otherName(id) ?? fileNameOf(id));
  }

  /** Reports a flawed file, or withdraws the report. */
  private accept(id: string, text: string | undefined, audited: boolean): Item | undefined {
    let parsed = text === undefined ? undefined : this.format.parse(id, text);
    const flaw = parsed?.ok && audited ? this.format.audit?.(parsed.value) : undefined;
    if (flaw) parsed = refuse(flaw);
    this.data.status.setFlaw(this.pathOf(id), parsed?.ok === false ? parsed.error : undefined);
    return parsed?.ok ? parsed.value : undefined;
  }

  private read(id: string, audited: boolean): Item | undefined {
    let text: string | undefined;
    try {
      text = readText(this.pathOf(id));
    } catch (error) {
      this.data.status.setFlaw(this.pathOf(id), unreadable(error));
      return undefined;
    }
    return this.accept(id, text, audited);
  }

  private change(id: string, item: Item | null, write: () => Promise<void>): Promise<void> {
    this.unwritten.set(id, item);
    this.rows.delete(id);
    const writeAndSettle = async (): Promise<undefined> => {
      await write();
      if (this.unwritten.get(id) === item) this.unwritten.delete(id);
    };
    return this.data.queue.submit(this.pathOf(id), writeAndSettle, id);
  }

  private mayReplace(present: string | undefined, item: Item): boolean {
    if (present === undefined) return true;
    if (this.written.get(item.id)?.includes(fingerprint(present))) return true;
    const stored = this.accept(item.id, present, true);
    return stored !== undefined && this.format.continues(item, stored);
  }

  /** A file that is flawed, or holds another host's work, stays: the item is saved beside it. */
  private async write(item: Item, original: Item = item): Promise<Item> {
    const { id } = item;
    const text = this.format.make(item);
    const print = fingerprint(text);
    // Noted beforehand, since a write that reports a failure may have happened all the same.
    this.written.set(id, [...new Set(this.written.get(id)).add(print)]);
    const isWritten = await this.aroundWrite(id, item, () =>
      reviseFile(this.data.drafts, this.pathOf(id), (present) =>
        this.mayReplace(present, item) ? text : undefined,
      ),
    );
    if (isWritten) {
      this.written.set(id, [print]);
      this.data.status.setFlaw(this.pathOf(id), undefined);
      return item;
    }
    const conflict = `${id} ${item.revision}`;
    const copyId = this.copyIds.get(conflict) ?? randomUUID();
    this.copyIds.set(conflict, copyId);
    return this.write(this.format.copy(original, copyId), original);
  }

  private async erase(id: string): Promise<void> {
    await this.aroundWrite(id, null, async () => {
      const text = readText(this.pathOf(id));
      if (!this.accept(id, text, true) && text !== undefined) return false;
      await removeFile(this.pathOf(id));
      return true;
    });
  }
}
