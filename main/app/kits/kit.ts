// The kinds of kit, and what the app makes of each.
import type { VirtualKitView } from '../../../common/api/views/bench';
import type { KitGameView, KitHardware, KitSoftware } from '../../../common/api/views/kits';
import { allCells, cellIndex } from '../../../common/cells';
import { BENCH_SLOTS, virtualKitId, type KitControl, type LedFrame } from '../../../common/kits';
import { PRESETS } from '../../../common/rules';
import { isComplete, shipAt } from '../../../common/ships';
import type { Program } from '../../emulator/program/program';
import type { KitGame, KitLink, KitPhase } from '../../funkit/kit-link';
import { speakerOf } from '../../funkit/ports/serial-numbers';
import { originalGameView, originalShowsShips } from '../original/describe';
import type { Original } from '../original/original';
import { PHASES_IN_PLAY, type PhaseView } from './phases';

export interface PhysicalKit {
  kind: 'physical';
  kitId: string;
  name: string;
  link: KitLink;
  /** Present while it runs the original Battleships. */
  original?: Original;
}

/** A kit on the emulator, whose pins the app can reach. */
export interface BenchKit {
  kind: 'virtual';
  kitId: string;
  name: string;
  /** There is none until its program offers a serial port of ours. */
  link?: KitLink;
  original?: Original;
  program: Program;
  describe(): VirtualKitView;
  setControl(control: KitControl, down: boolean): void;
  sendInfrared(byte: number): void;
  switchOff(): void;
}

export type Kit = PhysicalKit | BenchKit;

/** What a kit is called, whether or not it is attached. A port's path gives no number. */
export function kitName(kitId: string): string {
  const slot = BENCH_SLOTS.find((each) => virtualKitId(each) === kitId);
  if (slot) return `Virtual kit ${slot}`;
  return speakerOf(kitId) ? `Funkit ${kitId.slice(-4)}` : 'Funkit';
}

const PHASES: Record<KitPhase, PhaseView> = {
  ...PHASES_IN_PLAY,
  won: { stage: 'over', activity: 'Won. Its button starts a new game' },
  lost: { stage: 'over', activity: 'Lost. Its button starts a new game' },
  abandoned: { stage: 'over', activity: 'The other kit has left. Its button starts a new game' },
};

function gameView({ phase, opponent, fleet, moves }: KitGame): KitGameView {
  const { stage, activity } = PHASES[phase];
  const shot = moves.filter(({ by }) => by === 'me').length + 1;
  return {
    stage,
    opponent,
    shipsPlaced: fleet.filter(Boolean).length,
    activity: phase === 'aiming' ? `${activity} shot ${shot}` : activity,
  };
}

/** The original ends each game by returning from `main`, which is then no fault to report. */
function virtualView(kit: BenchKit): VirtualKitView {
  const view = kit.describe();
  const phase = kit.original?.game.phase;
  if (view.status?.stop?.code !== 'main-returned' || (phase !== 'won' && phase !== 'lost'))
    return view;
  return { ...view, status: { ...view.status, stop: null } };
}

export const hardwareOf = (kit: Kit): KitHardware =>
  kit.kind === 'virtual'
    ? { kind: 'virtual', virtual: virtualView(kit) }
    : { kind: 'physical', port: kit.link.path };

export function softwareOf(kit: Kit): KitSoftware {
  const { link } = kit;
  if (link?.game) return { runs: 'firmware', game: gameView(link.game) };
  const game = kit.original ? originalGameView(kit.original) : null;
  if (link?.mirrored) return { runs: 'mirrored', mirrored: link.mirrored, game };
  // The bundled firmware is taken on trust until it has offered its port.
  const isBundled = kit.kind === 'virtual' && kit.describe().program === null;
  if (game || (!link && !isBundled)) return { runs: 'plain', game };
  return {
    runs: 'offline',
    hadFirmware: link ? link.speaker === 'game' : isBundled,
    problem: link?.status.state === 'down' ? link.status.problem : null,
    game: null,
  };
}

/**
 * Whether a frame of this kit's display gives ships away. In battle the button calls the fleet up,
 * which the firmware does not report, so that picture is known by its lit cells.
 */
export function showsShips(kit: Kit, { duty }: LedFrame): boolean {
  if (kit.original) return originalShowsShips(kit.original, duty);
  const stage = softwareOf(kit).game?.stage;
  if (stage !== 'battle') return stage === 'placing' || stage === 'ready';
  const fleet = kit.link?.game?.fleet;
  if (!fleet || !isComplete(fleet)) return true;
  return allCells(PRESETS.funkit).every(
    (cell) => (duty[cellIndex(PRESETS.funkit, cell)] !== 0) === shipAt(fleet, cell) >= 0,
  );
}
