import type { FileData, ProgramFile } from '../../common/api/files';
import type { Layout } from '../../common/api/views/library';
import type { Rules } from '../../common/rules';
import type { Fleet } from '../../common/ships';
import { confirm } from './questions.svelte';

export const SECTIONS = ['play', 'layouts', 'funkits', 'history'] as const;

export const HELP_TOPICS = ['rules', 'funkit-help', 'keys', 'manual', 'about'] as const;
export type HelpTopic = (typeof HELP_TOPICS)[number];

/** Who is already seated when the set-up opens. */
export interface NewGameSeats {
  friend?: boolean;
  guest?: boolean;
  kitId?: string;
}

/** The list, one player's page, or a game opened from either. */
export interface HistoryPlace {
  section: 'history';
  player?: string;
  gameId?: string;
  review?: boolean;
}

export type Place =
  | { section: 'play'; newGame?: NewGameSeats }
  | { section: 'layouts'; design?: Layout | 'new' }
  | { section: 'funkits' }
  | HistoryPlace;

export type Overlay =
  | { kind: 'settings' }
  | { kind: 'invitation'; withSetup?: boolean }
  | { kind: 'help'; topic: HelpTopic }
  | { kind: 'import'; file?: FileData; pasted?: string };

/** What is already chosen when the dialog for flashing opens. */
export interface FlashWish {
  kitId?: string;
  file?: ProgramFile;
  /** Flashes without a further click, and closes if all goes well. */
  atOnce?: boolean;
}

/** A screen that wants dropped fleet files for itself, instead of their going to the library. */
export interface FleetTaker {
  rules: Rules;
  take(fleet: Fleet): void;
}

class Navigation {
  place: Place = $state.raw({ section: 'play' });
  overlay: Overlay | null = $state.raw(null);
  fleetTaker: FleetTaker | null = $state.raw(null);
  /** The screen holds work that leaving it would lose. */
  hasUnsavedWork = $state(false);
  flashWish: FlashWish | null = $state.raw(null);
  /** Counts changes to the library made outside its own screen. */
  libraryChanges = $state(0);
}

export const navigation = new Navigation();

export async function go(place: Place): Promise<boolean> {
  if (JSON.stringify(place) === JSON.stringify(navigation.place)) return true;
  const mayLeave =
    !navigation.hasUnsavedWork ||
    (await confirm({
      title: 'Discard your changes?',
      detail: 'This layout has changes that are not saved.',
      confirm: 'Discard',
      danger: true,
    }));
  if (mayLeave) navigation.place = place;
  return mayLeave;
}
