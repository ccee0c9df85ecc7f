import { createHash } from 'node:crypto';
import { appendFile, mkdir, readFile } from 'node:fs/promises';
import { dirname, join } from 'node:path';
import type { Layout } from '../../common/api/views/library';
import { fleetKey } from '../../common/ships';

/** Change the number whenever ratings change, such as when a level shoots differently. */
const FILE = join('cache', 'ratings-1.txt');
const LINE = /^([\w-]{22}) (\d+\.\d\d)$/gm;

type Rated = Pick<Layout, 'rules' | 'fleet'>;

function keyOf({ rules, fleet }: Rated): string {
  const { columns, rows, announceSunk, shipsMayTouch } = rules;
  const text = [columns, rows, announceSunk, shipsMayTouch, fleetKey(fleet)].join();
  return createHash('sha256').update(text).digest('base64url').slice(0, 22);
}

/**
 * The ratings of layouts, by their ships and rules. They can be worked out again, so unlike the
 * stores this never reports a file that cannot be read or written.
 */
export class RatingCache {
  private readonly path: string;
  private loading: Promise<Map<string, number>> | undefined;

  constructor(folder: string) {
    this.path = join(folder, FILE);
  }

  /** Each layout's rating in shots, where it is known. */
  async lookUp(layouts: Rated[]): Promise<(number | undefined)[]> {
    const ratings = await this.load();
    return layouts.map((layout) => ratings.get(keyOf(layout)));
  }

  async keep(layout: Rated, shots: number): Promise<void> {
    const [ratings, key] = [await this.load(), keyOf(layout)];
    if (ratings.has(key)) return;
    ratings.set(key, shots);
    await mkdir(dirname(this.path), { recursive: true })
      // The line break comes first, so that a line cut short by a crash spoils no other.
      .then(() => appendFile(this.path, `\n${key} ${shots.toFixed(2)}`))
      .catch(() => undefined);
  }

  private load(): Promise<Map<string, number>> {
    return (this.loading ??= readFile(this.path, 'utf8')
      .catch(() => '')
      .then(
        (text) =>
          new Map([...text.matchAll(LINE)].map(([, key = '', shots]) => [key, Number(shots)])),
      ));
  }
}
