// What each kind of kit can do, and what its program is called. Screens and handlers ask here.
import type { KitOfKind, KitSoftware, KitsView, KitView } from './api/views/kits';

export const FIRMWARE_NAME = 'Battleships firmware';

export const virtualKitsIn = (kits: KitView[]): KitOfKind<'virtual'>[] =>
  kits.filter((kit) => kit.kind === 'virtual');

/** Undefined for a board that is offline, and was not running our firmware. */
export function programName(kit: KitView): string | undefined {
  if (kit.kind === 'virtual') return kit.virtual.program?.name ?? FIRMWARE_NAME;
  if (kit.runs === 'mirrored') return kit.mirrored.program.name;
  return hasFirmware(kit) ? FIRMWARE_NAME : undefined;
}

/** It runs our firmware, or did until it went offline. */
export const hasFirmware = (kit: KitSoftware): boolean =>
  kit.runs === 'firmware' || (kit.runs === 'offline' && kit.hadFirmware);

/** It runs a Battleships that the app can play against, or did until it went offline. */
export const runsGame = (kit: KitSoftware): boolean =>
  kit.runs === 'offline' ? kit.hadFirmware : kit.game !== null;

/** A virtual kit goes offline while it is paused, and a game on it ends the pause. */
export const canTakeSeat = (kit: KitView): boolean =>
  kit.kind === 'virtual' ? runsGame(kit) : kit.game !== null;

export const isInMatch = ({ standing }: KitView): boolean =>
  standing === 'seated' || standing === 'secret';

export const isDisplayHidden = ({ standing }: KitView): boolean =>
  standing === 'secret' || standing === 'covered';

/** A board has power, as far as is known, but is not reporting its LEDs. */
export function hasLostMirror(kit: KitView): boolean {
  if (kit.kind === 'virtual') return false;
  if (kit.runs === 'mirrored') return kit.mirrored.silent;
  return kit.runs === 'offline' && ['silent', 'no-greeting'].includes(kit.problem?.code ?? '');
}

/** The window can press its keys. A virtual kit's are pressed at its pins. */
export function takesKeys(kit: KitView): boolean {
  if (kit.standing === 'secret') return false;
  if (kit.kind === 'virtual' || kit.runs === 'firmware') return true;
  return kit.runs === 'mirrored' && kit.mirrored.program.keys !== 'not-carried';
}

/** The app can forward this board's infrared to a virtual kit. */
export const canFaceVirtualKit = (kit: KitSoftware & Pick<KitView, 'kind'>): boolean =>
  kit.kind === 'physical' && kit.runs === 'mirrored' && kit.mirrored.program.infrared === 'carried';

/** The board was flashed before the app looked for the original, and the app can work it as one. */
export const mayBeDeclaredOriginal = (kit: KitSoftware & Pick<KitView, 'kind'>): boolean =>
  kit.runs === 'mirrored' &&
  kit.mirrored.isOldAgent &&
  kit.mirrored.program.keys === 'carried' &&
  canFaceVirtualKit(kit);

/** A physical and a virtual kit share no air, unless the app forwards their infrared. */
export const canHearEachOther = (pair: KitView[], facing: KitsView['facing']): boolean =>
  pair[0]?.kind === pair[1]?.kind || pair.some(({ kitId }) => kitId === facing?.kitId);

export const hasFleet = ({ game }: KitView): boolean => game !== null && game.stage !== 'placing';

export const hasUnfinishedGame = ({ game }: KitView): boolean =>
  game?.stage === 'ready' || game?.stage === 'battle';

/** `ready` has yet to hear another kit, and `battle` is playing one. */
export const infraredStage = ({ game }: KitView): 'placing' | 'ready' | 'battle' | 'over' | null =>
  game?.opponent === 'ir' ? game.stage : null;
