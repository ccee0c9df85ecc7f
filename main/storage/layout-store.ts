import type { Layout } from '../../common/api/views/library';
import { freeName } from '../../common/names';
import type { DataFolder } from './files/data-folder';
import { layoutFormat } from './documents/layout-format';
import { newestFirst } from './newest-first';
import { ItemFolder } from './files/item-folder';

export interface LayoutStore {
  /** Newest first. */
  list(): Promise<Layout[]>;
  get(id: string): Promise<Layout | undefined>;
  /** Resolves to the layout as it was kept: a copy, if another host has changed it meanwhile. */
  save(layout: Layout): Promise<Layout>;
  /** Like `save`, but a new name that another layout has is given a number: `Corners 2`. */
  saveWithFreeName(layout: Layout): Promise<Layout>;
  remove(id: string): Promise<void>;
  unsaved(): Layout[];
}

export function openLayoutStore(data: DataFolder): LayoutStore {
  const files = new ItemFolder(data, 'layouts', layoutFormat);
  /** One at a time, so that two saves cannot both take the same free name. */
  let lastSave: Promise<unknown> = Promise.resolve();

  async function saveWithFreeName(layout: Layout): Promise<Layout> {
    if (files.get(layout.id)?.name === layout.name) return files.save(layout);
    const taken = (await files.list()).flatMap(({ id, name }) => (id === layout.id ? [] : name));
    return files.save({ ...layout, name: freeName(layout.name, taken) });
  }

  return {
    list: async () => newestFirst(await files.list(), ({ savedAt }) => Date.parse(savedAt)),
    get: async (id) => files.get(id),
    save: (layout) => files.save(layout),
    saveWithFreeName(layout) {
      const saved = lastSave.then(() => saveWithFreeName(layout));
      lastSave = saved.catch(() => undefined);
      return saved;
    },
    remove: (id) => files.remove(id),
    unsaved: () => files.unwrittenItems(),
  };
}
