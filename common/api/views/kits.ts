import type { BenchSlot, InfraredFaults, LedFrame } from '../../kits';
import type { VirtualKitView } from './bench';
import type { FlashView } from './flash';
import type { GameView } from './match';
import type { Mirrored } from '../../mirror';
import type { Refusal } from '../../result';
import type { GdbState } from '../../timeline';

/** A game of Battleships on a kit, without its ships. */
export interface KitGameView {
  /** `ready` has its fleet placed, and no opponent yet. */
  stage: 'placing' | 'ready' | 'battle' | 'over';
  opponent: 'ir' | 'app';
  shipsPlaced: number;
  /** What the game is doing, in words. */
  activity: string;
}

export type KitHardware =
  { kind: 'physical'; port: string } | { kind: 'virtual'; virtual: VirtualKitView };

/** What runs on a kit. `game` is null unless that is a Battleships which the app can follow. */
export type KitSoftware =
  | { runs: 'firmware'; game: KitGameView }
  /** A program with the mirror agent spliced in. */
  | { runs: 'mirrored'; mirrored: Mirrored; game: KitGameView | null }
  /** A program that offers no port of ours, on a virtual kit. */
  | { runs: 'plain'; game: KitGameView | null }
  /** It is not connected. `problem` is null while it is connecting. */
  | { runs: 'offline'; hadFirmware: boolean; problem: Refusal | null; game: null };

/**
 * - `seated`: it is playing in the current match, on show.
 * - `secret`: its display, keys and fleet are withheld, since its opponent is at the window.
 * - `covered`: its display shows ships that another attached kit's player must not see.
 */
export type KitStanding = 'free' | 'seated' | 'secret' | 'covered';

/** `common/kit-traits.ts` says what each kind can do. */
export type KitView = KitHardware &
  KitSoftware & {
    /** Its serial number, the path of a port that lists none, or a virtual kit's slot. */
    kitId: string;
    name: string;
    standing: KitStanding;
    frame: LedFrame | null;
  };

export type KitOfKind<Kind extends KitView['kind']> = Extract<KitView, { kind: Kind }>;

export interface FollowedView extends GameView {
  /** One of its kits was reset, or began another game. */
  abandoned: boolean;
  /** Why it cannot go on, as a sentence. */
  stall: string | null;
  /** The attached kits that were in it when last heard. */
  kitIds: string[];
}

/** A physical board that stands in an empty slot of the virtual bench. */
export interface FacingView {
  kitId: string;
  slot: BenchSlot;
}

export interface KitsView {
  kits: KitView[];
  /** Serial ports that are not opened unasked. */
  otherPorts: { path: string; label: string }[];
  listProblem: Refusal | null;
  paused: boolean;
  faults: InfraredFaults;
  gdb: GdbState | null;
  facing: FacingView | null;
  flash: FlashView | null;
  /** Show fleets has been chosen, for the games over infrared. */
  showsFleets: boolean;
  /** Games that attached kits are playing over infrared. */
  followed: FollowedView[];
}
