import type { DataFolder } from './files/data-folder';
import { openForgottenStore, type ForgottenStore } from './forgotten-store';
import { GameStore } from './game-store';
import { openLayoutStore, type LayoutStore } from './layout-store';
import { RatingCache } from './rating-cache';
import { openSettingsStore, type SettingsStore } from './settings-store';
import { openWorkbenchStore, type WorkbenchStore } from './workbench-store';

/** Everything that a data folder holds. */
export interface Stores {
  folder: string;
  settings: SettingsStore;
  layouts: LayoutStore;
  games: GameStore;
  workbench: WorkbenchStore;
  forgotten: ForgottenStore;
  ratings: RatingCache;
}

export const openStores = (data: DataFolder): Stores => ({
  folder: data.path,
  settings: openSettingsStore(data),
  layouts: openLayoutStore(data),
  games: new GameStore(data),
  workbench: openWorkbenchStore(data),
  forgotten: openForgottenStore(data),
  ratings: new RatingCache(data.path),
});
