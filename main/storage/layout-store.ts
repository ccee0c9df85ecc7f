import type { Layout } from '../../common/library';
import type { DataFolder } from './data-folder';
import { layoutFormat } from './layout-format';
import { newestFirst } from './newest-first';
import { Shelf } from './shelf';

export interface LayoutStore {
  /** Newest first. */
  list(): Promise<Layout[]>;
  get(id: string): Promise<Layout | undefined>;
  save(layout: Layout): Promise<void>;
  remove(id: string): Promise<void>;
}

export function openLayoutStore(data: DataFolder): LayoutStore {
  const shelf = new Shelf(data, 'layouts', layoutFormat);
  return {
    list: async () => newestFirst(await shelf.list(), (row) => row.savedAt),
    get: (id) => shelf.get(id),
    save: (layout) => shelf.save(layout),
    remove: (id) => shelf.remove(id),
  };
}
