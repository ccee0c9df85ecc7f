import { join } from 'node:path';
import { ok, type Refusal, type Result } from '../../../common/result';
import type { DataFolder } from './data-folder';
import { readText, reviseFile } from './disk';
import { unreadable, type Flaw } from './flaws';

export interface FileFormat<Value> {
  /** The file's name in the data folder. */
  name: string;
  /** The value where there is no file. */
  empty: Value;
  make(value: Value): string;
  parse(text: string): Result<Value, Flaw>;
}

type Change<Value> = (value: Value) => Value;

/** One value in one file. Changes are laid over what the file holds, so another host's survive. */
export class SingleFile<Value> {
  private readonly path: string;
  private stored: Value;
  private readonly unwritten: Change<Value>[] = [];

  constructor(
    private readonly data: DataFolder,
    private readonly format: FileFormat<Value>,
  ) {
    this.path = join(data.path, format.name);
    this.stored = format.empty;
  }

  /** As last read or written, with any changes since. */
  get(): Value {
    return this.unwritten.reduce((value, change) => change(value), this.stored);
  }

  /** A flawed file is reported, and leaves the value as it was. */
  read(): Value {
    try {
      this.accept(readText(this.path));
    } catch (error) {
      this.data.status.setFlaw(this.path, unreadable(error));
    }
    return this.get();
  }

  /** `change` may be applied more than once, and must give the same result each time. */
  update(change: Change<Value>): Promise<void> {
    this.unwritten.push(change);
    return this.data.queue.submit(this.path, () => this.write());
  }

  async copyUnsavedTo(other: SingleFile<Value>): Promise<void> {
    if (this.unwritten.length > 0) await other.update(() => this.get());
  }

  private accept(text: string | undefined): boolean {
    const parsed = text === undefined ? ok(this.format.empty) : this.format.parse(text);
    this.data.status.setFlaw(this.path, parsed.ok ? undefined : parsed.error);
    if (parsed.ok) this.stored = parsed.value;
    return parsed.ok;
  }

  private async write(): Promise<Refusal | undefined> {
    let next = this.stored;
    let changes = 0;
    const isWritten = await reviseFile(this.data.drafts, this.path, (present) => {
      if (!this.accept(present)) return undefined;
      [next, changes] = [this.get(), this.unwritten.length];
      return this.format.make(next);
    });
    if (!isWritten) {
      const message = `A change is not saved, because ${this.path} is damaged or from a newer version and is being left as it is. The change is kept while the app stays open. Repair or delete that file, then try again.`;
      return { code: 'blocked', message };
    }
    this.stored = next;
    this.unwritten.splice(0, changes);
    return undefined;
  }
}
