import { otherSide, SIDES, type Pair, type Side } from './shots';

/** The computer's levels, weakest first. */
export const LEVELS = ['cadet', 'lieutenant', 'captain', 'admiral', 'fleet-admiral'] as const;
export type Level = (typeof LEVELS)[number];

export const LEVEL_NAMES: Record<Level, string> = {
  cadet: 'Cadet',
  lieutenant: 'Lieutenant',
  captain: 'Captain',
  admiral: 'Admiral',
  'fleet-admiral': 'Fleet Admiral',
};

export const MAX_NAME_LENGTH = 60;

export type Player = { name: string } & (
  | { kind: 'person' }
  /** Someone on their own screen, who has come by an invitation. */
  | { kind: 'guest' }
  | { kind: 'computer'; level: Level }
  /** A funkit that the app plays against. `kitId` is its serial number, or a virtual kit's slot. */
  | { kind: 'kit'; kitId: string; virtual: boolean }
  /** One end of a game over infrared, which the app only follows. */
  | { kind: 'infrared' }
);

export const DEFAULT_PLAYER_NAME = 'Player 1';

/** A guest's seat, until someone takes it and gives their name. */
export const UNNAMED_GUEST: Player = { kind: 'guest', name: 'Guest' };

export type PlayerOf<Kind extends Player['kind']> = Extract<Player, { kind: Kind }>;

/** What the rest of the app asks of a seat, so that it never asks which kind it is. */
export interface SeatTraits {
  /** Where its player sees their own fleet. A program has no display. */
  display: 'window' | 'kit' | 'remote' | 'none';
  /** The seat's fleet and shots come from the window's commands. */
  playsOnScreen: boolean;
  /** The funkit that the seat needs. */
  kitId: string | null;
  /** The seat's game is run by the kits, and the app only records it. */
  followed: boolean;
}

const USUAL = { playsOnScreen: false, kitId: null, followed: false };

export function traitsOf(player: Player): SeatTraits {
  switch (player.kind) {
    case 'person':
      return { ...USUAL, display: 'window', playsOnScreen: true };
    case 'guest':
      return { ...USUAL, display: 'remote' };
    case 'computer':
      return { ...USUAL, display: 'none' };
    case 'kit':
      return { ...USUAL, display: player.virtual ? 'window' : 'kit', kitId: player.kitId };
    case 'infrared':
      return { ...USUAL, display: 'kit', followed: true };
  }
}

export const isHuman = (player: Player): boolean => traitsOf(player).display !== 'none';

export const isRemote = (player: Player): boolean => traitsOf(player).display === 'remote';

/** Whether this player can see the window, even if they do not play on it. */
export const isAtWindow = (player: Player): boolean => isHuman(player) && !isRemote(player);

/** Whether this side's opponent can have seen whatever the window has shown. */
export const opponentSeesWindow = (players: Pair<Player>, side: Side): boolean =>
  isAtWindow(players[otherSide(side)]);

export const sideOfKit = (players: Pair<Player>, kitId: string): Side | undefined =>
  SIDES.find((side) => traitsOf(players[side]).kitId === kitId);

/** Names that differ only in case, or in how an accent is encoded, are one player's. */
export const nameKey = (name: string): string => name.normalize().toLowerCase();

export const sameName = (a: string, b: string): boolean => nameKey(a) === nameKey(b);
