import { isRemote } from '../../players';
import type { Refusal } from '../../result';
import type { GameView } from './match';

export interface NetworkAddress {
  address: string;
  /** The system's name for the adapter, such as `Wi-Fi` or `wlan0`. */
  adapter: string;
}

export type InvitationLink =
  | { state: 'opening' }
  /** There are several addresses, and nothing listens until the host picks one. */
  | { state: 'choosing' }
  | { state: 'failed'; problem: Refusal }
  | { state: 'open'; address: string; url: string };

/** The invitation, as its host sees it. There is one for as long as the match has a guest's seat. */
export interface InvitationView {
  link: InvitationLink;
  addresses: NetworkAddress[];
  guest: 'awaited' | 'present' | 'away';
  wantsRematch: boolean;
}

/** The trouble of a guest's seat that nobody has taken. */
export const NO_GUEST: Refusal = {
  code: 'no-guest',
  message: 'Your friend has not joined. The link is under Invitation, at the top of the window.',
};

/** A guest's game in which neither fleet is ready. It is saved only if the host has placed a ship. */
export const isOnlyInvitation = ({
  players,
  fleets,
}: Pick<GameView, 'players' | 'fleets'>): boolean =>
  players.some(isRemote) && fleets.every((fleet) => fleet === 'unplaced');
