import { isOnlyInvitation } from '../../common/api/views/invitation';
import type { Input } from '../../common/api';
import type { MatchSetup } from '../../common/api/views/match';
import { infraredStage } from '../../common/kit-traits';
import { opponentSeesWindow, sideOfKit, type Player } from '../../common/players';
import type { Pair } from '../../common/shots';
import { mayTakeKit } from '../kit/ending-games';
import { attempt } from '../state/bridge.svelte';
import { go } from '../state/navigation.svelte';
import { confirm } from '../state/questions.svelte';
import { session } from '../state/session.svelte';
import { confirmResigning } from './resigning';

/** Asks first if a game is in progress. */
async function mayLeaveMatch(): Promise<boolean> {
  const { match } = session;
  if (!match || match.outcome) return true;
  if (isOnlyInvitation(match) && !match.draft) {
    const detail = 'No fleet is ready yet, so there is nothing to save.';
    const isUntouched = session.invitation?.guest === 'awaited';
    return isUntouched || confirm({ title: 'Leave this game?', detail, confirm: 'Leave game' });
  }
  return confirm({
    title: 'Leave the game in progress?',
    detail: session.isSaved(match.id)
      ? 'The game is saved. You can resume it from Play or History.'
      : 'The game could not be written to disk, so you can resume it only while the app stays open.',
    confirm: 'Leave game',
  });
}

async function mayTakeKits(players: Pair<Player>): Promise<boolean> {
  for (const kit of session.kits.kits) {
    if (sideOfKit(players, kit.kitId) !== undefined && !(await mayTakeKit(kit))) return false;
  }
  return true;
}

/** Ships that the other player may have watched being placed have to be placed again. */
async function mayClearShips({ players, fleets }: MatchSetup): Promise<boolean> {
  for (const kit of session.kits.kits) {
    const side = sideOfKit(players, kit.kitId);
    if (side === undefined || infraredStage(kit) === 'battle' || !kit.game?.shipsPlaced) continue;
    if (fleets[side].from !== 'seat' || !opponentSeesWindow(players, side)) continue;
    const mayClear = await confirm({
      title: `Place the ships on ${kit.name} again?`,
      detail:
        'Its display has been on this screen, so the other player may have seen them. They will be cleared, and placed again out of sight.',
      confirm: 'Clear and start',
    });
    if (!mayClear) return false;
  }
  return true;
}

export async function leaveMatch(): Promise<void> {
  if (await mayLeaveMatch()) await attempt('match:leave');
}

let isOpening = false;

/** Opening a game can take a while, and a second press meanwhile must not open another. */
async function openMatch(open: () => Promise<boolean>): Promise<boolean> {
  if (isOpening) return false;
  isOpening = true;
  const isOpen = await open().finally(() => (isOpening = false));
  if (isOpen) await go({ section: 'play' });
  return isOpen;
}

export const startMatch = (setup: MatchSetup): Promise<boolean> =>
  openMatch(
    async () =>
      (await mayLeaveMatch()) &&
      (await mayTakeKits(setup.players)) &&
      (await mayClearShips(setup)) &&
      (await attempt('match:start', setup)).ok,
  );

/** Each kit plays with the fleet that is placed on it. */
export const playTogether = (kitIds: Pair<string>): Promise<boolean> =>
  openMatch(
    async () => (await mayLeaveMatch()) && (await attempt('following:play-together', kitIds)).ok,
  );

export const restoreFollowedGame = (id: string): Promise<boolean> =>
  openMatch(async () => (await mayLeaveMatch()) && (await attempt('following:restore', id)).ok);

async function mayResume(id: string): Promise<boolean> {
  if (session.match?.id === id) return true;
  const game = await attempt('history:open', id);
  return game.ok && (await mayLeaveMatch()) && mayTakeKits(game.value.players);
}

export const resumeMatch = (id: string): Promise<boolean> =>
  openMatch(async () => (await mayResume(id)) && (await attempt('match:resume', id)).ok);

export const tryAgain = (from: Input<'history:try-again'>): Promise<boolean> =>
  openMatch(async () => (await mayLeaveMatch()) && (await attempt('history:try-again', from)).ok);

export const rematch = (players: Pair<Player>): Promise<boolean> =>
  openMatch(async () => (await mayTakeKits(players)) && (await attempt('match:rematch')).ok);

export async function resignMatch(): Promise<void> {
  if (await confirmResigning()) await attempt('match:resign');
}
