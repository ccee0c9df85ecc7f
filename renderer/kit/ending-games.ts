// Whatever would end a game on a kit asks here first.
import type { KitView } from '../../common/api/views/kits';
import {
  hasUnfinishedGame,
  infraredStage,
  isInMatch,
  virtualKitsIn,
} from '../../common/kit-traits';
import { attempt } from '../state/bridge.svelte';
import { confirm } from '../state/questions.svelte';
import { session } from '../state/session.svelte';

const askToEnd = ({ name }: KitView, detail: string): Promise<boolean> =>
  confirm({ title: `End the game on ${name}?`, detail, confirm: 'End that game', danger: true });

/** Before a kit is given a game against the app. Ships that it has placed are kept. */
export const mayTakeKit = async (kit: KitView): Promise<boolean> =>
  infraredStage(kit) !== 'battle' ||
  askToEnd(kit, 'It is in the middle of a game over infrared, which cannot be resumed.');

/** Before virtual kits are given other programs, or removed. */
export async function mayEndGames(kits: (KitView | undefined)[]): Promise<boolean> {
  const playing = kits.filter((kit) => kit !== undefined).filter(hasUnfinishedGame);
  const busy = playing.find((kit) => infraredStage(kit) === 'battle') ?? playing[0];
  if (!busy) return true;
  if (infraredStage(busy) === 'battle') return mayTakeKit(busy);
  if (!isInMatch(busy)) return askToEnd(busy, 'The fleet that is placed on it will be lost.');
  return confirm({
    title: `Take ${busy.name} out of its game?`,
    detail: 'The game is kept, and waits for a kit to take the seat.',
    confirm: 'Take it out',
  });
}

/** Before a board is flashed with no further click. A match that it is in is left, and kept. */
export async function freeForFlashing(kit: KitView): Promise<boolean> {
  const { facing, kits } = session.kits;
  const faced = facing?.kitId === kit.kitId ? virtualKitsIn(kits) : [];
  const rivals = faced.filter((each) => infraredStage(each) === 'battle');
  if (!isInMatch(kit)) return mayEndGames([kit, ...rivals]);
  const mayLeave = await confirm({
    title: `Leave the game, and flash ${kit.name}?`,
    detail: 'Flashing ends the game on the board. The app keeps it in History, as unfinished.',
    confirm: 'Leave and flash',
    danger: true,
  });
  return mayLeave && (await attempt('match:leave')).ok;
}
