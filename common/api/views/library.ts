import type { Refusal } from '../../result';
import { sameBoardAndShips, type Rules } from '../../rules';
import { fleetProblems, type Fleet } from '../../ships';

/** A saved fleet. The app gives each a different name, but files from elsewhere may share one. */
export interface Layout {
  id: string;
  name: string;
  rules: Rules;
  fleet: Fleet;
  /** ISO 8601 */
  savedAt: string;
  /** Which version of the file this came from. A save must name it in order to replace it. */
  revision?: string;
}

export interface ListedLayout extends Layout {
  /** Its rating, if that has been worked out. */
  shots?: number;
}

/** How a layout has done in finished games. */
export interface LayoutRecord {
  games: number;
  wins: number;
  /** The enemy's shots in the latest game in which it was sunk. */
  lastSunkIn?: number;
  /** The Fleet Admiral remembers it, from a game of the player named in the settings. */
  isSeen: boolean;
}

export type LayoutName = Pick<Layout, 'id' | 'name'>;

export const fitsRules = (layout: Layout, rules: Rules): boolean =>
  sameBoardAndShips(layout.rules, rules) && fleetProblems(rules, layout.fleet).length === 0;

/** A stored file that is not in use. It is left as it was. */
export interface StorageProblem {
  code: 'damaged' | 'newer-version' | 'unreadable' | 'unused';
  path: string;
  message: string;
}

/** Why some work is held only in memory. */
export interface Unsaved extends Refusal {
  /** The games and layouts among it. */
  ids: string[];
}

export interface StorageStatus {
  problems: StorageProblem[];
  unsaved: Unsaved | null;
}
