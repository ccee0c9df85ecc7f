/** The computer's levels, weakest first. */
export const LEVELS = ['cadet', 'lieutenant', 'captain', 'admiral'] as const;
export type Level = (typeof LEVELS)[number];

export const LEVEL_NAMES: Record<Level, string> = {
  cadet: 'Cadet',
  lieutenant: 'Lieutenant',
  captain: 'Captain',
  admiral: 'Admiral',
};

export const MAX_NAME_LENGTH = 60;

export type Player = { name: string } & (
  | { kind: 'person' }
  | { kind: 'computer'; level: Level }
  /** A funkit that the app plays against. `kitId` is its serial number, or a virtual kit's slot. */
  | { kind: 'kit'; kitId: string; virtual: boolean }
  /** One end of a game over infrared, which the app only follows. */
  | { kind: 'infrared' }
);

export const DEFAULT_PLAYER_NAME = 'Player 1';
